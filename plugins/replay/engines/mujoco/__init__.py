"""MuJoCo, MuJoCo Warp and MJX, whose states the same adapter reads."""

import os
import re
import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from replay.record.engine import Engine

if TYPE_CHECKING:
    from replay.capture.state import CaptureState
    from replay.data.header import Note
    from replay.record.adapter import Adapter, Options
    from replay.record.session import Session


class Mujoco(Engine):
    name = extra = "mujoco"
    title = "MuJoCo"
    distributions = ("mujoco", "mujoco-core")
    imported_by = ("gymnasium", "dm_control", "robosuite", "mink")
    models = ("mujoco.MjModel",)
    advice = {
        "mujoco.MjData": "Give the MjModel to rec.variant(), and the MjData to run.frame().",
        "mujoco.MjSpec": "Pass spec.compile().",
    }
    preloads = opens_models = files_are_seen = True
    variables = ("MUJOCO_", "PYOPENGL_")
    starter = Path(__file__).parent

    def parts(self, source: str) -> list[str]:
        return ["mjx"] if re.search(r"\bimport .*\bmjx\b|\bmujoco\.mjx\b", source) else []

    def adapt(self, model: Any, options: "Options") -> "Adapter | None":
        from replay.engines.mujoco.adapter import MujocoAdapter

        is_ours = isinstance(model, sys.modules["mujoco"].MjModel)
        return MujocoAdapter(model, options) if is_ours else None

    def check(self, solver: Any) -> "Iterable[Note]":
        from replay.engines.mujoco.health import data_notes

        return data_notes(solver)

    def prepare(self, capture: "CaptureState") -> None:
        from replay.engines.mujoco.capture import no_display

        no_display.prepare(capture)

    def capture(self, capture: "CaptureState") -> None:
        from replay.engines.mujoco.capture import hooks

        hooks.install(capture)

    def watch_files(self, tracer: Any) -> None:
        mujoco = import_module("mujoco")

        def load(name: Any) -> None:
            tracer.unseen("models")
            tracer.read(name)
            for path in mujoco.mju_getXMLDependencies(os.fsdecode(name)):
                tracer.read(path)

        def parse(text: Any) -> None:
            if not isinstance(text, str) or "file" in text:
                tracer.unseen("models")

        for name in ("from_xml_path", "from_binary_path"):
            tracer.precede(mujoco.MjModel, name, load)
        tracer.precede(mujoco.MjSpec, "from_file", load)
        tracer.precede(mujoco.MjModel, "from_xml_string", parse)
        tracer.precede(mujoco.MjSpec, "compile", parse)

    def silence(self) -> None:
        # As MuJoCo does, but with no MUJOCO_LOG.TXT left among the author's files.
        import_module("mujoco").set_mju_user_warning(lambda text: print(f"WARNING: {text}\n"))

    def run_model(self, path: Path, keyframe: int | str | None, session: "Session") -> None:
        from replay.engines.mujoco.capture.model_file import run_model

        run_model(path, keyframe, session)


class MujocoWarp(Engine):
    name = "mujoco_warp"
    title = "MuJoCo Warp"
    extra = "newton"
    needs = ("mujoco", "warp")
    advice = {
        "mujoco_warp.Model": "Pass the mujoco.MjModel that put_model() was given.",
        "mujoco_warp.Data": "Give the MjModel to rec.variant(), and the Data to run.frame().",
    }
    uses_gpu = preloads = True
    distributions = ("mujoco-warp",)
    revision = 1

    def watch(self) -> None:
        from replay.engines.mujoco import warp_models

        warp_models.watch(sys.modules["mujoco_warp"])

    def capture(self, capture: "CaptureState") -> None:
        from replay.engines.mujoco.capture import warp_steps

        warp_steps.install(capture)


class Mjx(Engine):
    name = extra = "mjx"
    module = "mujoco.mjx"
    title = "MJX"
    distributions = ("mujoco-mjx",)
    needs = ("mujoco",)
    models = ("mjx.Model",)
    advice = {"mujoco.Data": "Give the Model to rec.variant(), and the Data to run.frame()."}
    chatter = r"Failed to import (?:mujoco_)?warp: .*\n"
    uses_gpu = True

    def adapt(self, model: Any, options: "Options") -> "Adapter | None":
        if not isinstance(model, sys.modules[self.module].Model):
            return None
        from replay.engines.mujoco.adapter import MujocoAdapter
        from replay.engines.mujoco.mjx_models import as_mujoco

        source, changes = as_mujoco(model)
        return MujocoAdapter(source, options, changes)

    def watch(self) -> None:
        from replay.engines.mujoco import mjx_models

        mjx_models.watch(sys.modules[self.module])

    def capture(self, capture: "CaptureState") -> None:
        from replay.engines.mujoco.capture import mjx_steps

        mjx_steps.install(capture)
