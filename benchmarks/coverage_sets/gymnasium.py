"""Gymnasium's model files."""

from coverage_checks import folder_of, model_items

NEEDS, TARGET = "mujoco", 0.95


def items():
    return model_items(folder_of("gymnasium") / "envs/mujoco/assets")
