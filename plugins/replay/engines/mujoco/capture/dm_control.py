"""dm_control's environments, and its viewer with no window."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from replay.engines.mujoco.capture.step_recorder import StepRecorder
from replay.engines.mujoco.capture.window import Window


def _resting_action(spec: Any) -> Any:
    """What the viewer applies with no policy: the middle of each range, or zero within it."""
    if isinstance(spec, list | tuple):
        return type(spec)(map(_resting_action, spec))
    if isinstance(spec, dict):
        return type(spec)((name, _resting_action(each)) for name, each in spec.items())
    low, high = getattr(spec, "minimum", -np.inf), getattr(spec, "maximum", np.inf)
    bounded = np.isfinite(low) & np.isfinite(high)
    middle = (np.where(bounded, low, 0) + np.where(bounded, high, 0)) / 2
    middle = np.where(
        bounded, middle, np.where(np.isfinite(low), low, np.where(np.isfinite(high), high, 0))
    )
    return np.broadcast_to(middle, spec.shape).astype(spec.dtype)


def _launch(
    stepper: StepRecorder, environment_loader: Any, policy: Any = None, *args: Any, **window: Any
) -> None:
    """Play one episode, as pressing the space bar would."""
    environment = environment_loader() if callable(environment_loader) else environment_loader
    step, resting = environment.reset(), _resting_action(environment.action_spec())
    shown = Window(stepper, environment.physics.model.ptr, environment.physics.data.ptr)
    while not (step.last() or shown.is_over()):
        step = environment.step(policy(step) if policy else resting)
    shown.close()
    stepper.capture.closes_window(endless=True)


def install(stepper: StepRecorder) -> None:
    """Hook dm_control, if the script goes on to import it."""
    patches = stepper.capture.patches

    def unseen(real: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        """Many tasks step to find a first pose, which is no run."""
        stepper.paused += 1
        try:
            return real(*args, **kwargs)
        finally:
            stepper.paused -= 1

    def hook(module: Any) -> None:
        for name in ("__init__", "reset"):
            patches.wrap(module.Environment, name, unseen)

    for module in ("dm_control.rl.control", "dm_control.composer.environment"):
        patches.when_imported(module, hook)
    patches.stand_in("dm_control.viewer", {"launch": partial(_launch, stepper)})
