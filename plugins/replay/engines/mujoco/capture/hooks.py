"""Wrapping MuJoCo's functions. Each wrapper calls the real one, with the script's own data."""

import sys
from collections.abc import Callable
from typing import Any

import mujoco

from replay.capture.patches import Patches
from replay.capture.state import CaptureState
from replay.engines.mujoco.capture import glfw_windows, viewer
from replay.engines.mujoco.capture.patching import set_in_mujoco
from replay.engines.mujoco.capture.step_recorder import StepRecorder
from replay.engines.mujoco.capture.view import View

_Call = Callable[..., Any]
_INTEGRATORS = ("mj_step2", "mj_Euler", "mj_RungeKutta", "mj_implicit")
_RESETS = ("mj_resetData", "mj_resetDataKeyframe")
# A module, a class in it and a method that steps where no wrapper sees.
_NATIVE_LOOPS = (
    ("mujoco.rollout", "Rollout", "rollout"),
    ("mujoco.batch", "Batch", "step"),
    ("mujoco.batch", "Batch", "rollout"),
)


def _follows(stepper: StepRecorder, model: Any, data: Any) -> bool:
    """Wrong arguments go straight to MuJoCo, for its own error."""
    wanted = bool(stepper.windows) or not stepper.capture.stands_back()
    return wanted and isinstance(model, mujoco.MjModel) and isinstance(data, mujoco.MjData)


def _stepping(stepper: StepRecorder, real: _Call) -> _Call:
    recorders, windows = stepper.capture.session.recorders, stepper.windows

    def mj_step(m: Any, d: Any, nstep: Any = 1) -> None:
        if recorders and not windows:
            real(m, d, nstep)
        elif _follows(stepper, m, d) and hasattr(nstep, "__index__") and nstep > 0:
            stepper.step(m, d, lambda count: real(m, d, count), int(nstep))
        else:
            real(m, d, nstep)

    return mj_step


def _integrating(stepper: StepRecorder, real: _Call) -> _Call:
    def integrate(m: Any, d: Any, *args: Any, **kwargs: Any) -> None:
        if _follows(stepper, m, d):
            stepper.step(m, d, lambda _: real(m, d, *args, **kwargs))
        else:
            real(m, d, *args, **kwargs)

    return integrate


def _resetting(stepper: StepRecorder, real: _Call) -> _Call:
    def reset(m: Any, d: Any, *args: Any, **kwargs: Any) -> None:
        # A script that poses its model may reset it for each pose.
        if (episode := stepper.episode_of(d)) and episode.stepped:
            stepper.end(d)
        real(m, d, *args, **kwargs)

    return reset


def _showing(stepper: StepRecorder, real: _Call) -> _Call:
    def update_scene(m: Any, d: Any, opt: Any, pert: Any, cam: Any, catmask: Any, scn: Any) -> None:
        real(m, d, opt, pert, cam, catmask, scn)
        ours = str(sys._getframe(1).f_globals.get("__name__")).startswith("replay.")
        if not ours and _follows(stepper, m, d):
            stepper.show(m, d, View(cam, opt, scn, scn.ngeom))

    return update_scene


def _rendering(stepper: StepRecorder, real: _Call) -> _Call:
    def render(viewport: Any, scn: Any, con: Any) -> None:
        real(viewport, scn, con)
        stepper.redraw(scn)  # A script adds its geoms between updating and rendering.

    return render


def _watch_native_loop(capture: CaptureState, patches: Patches, path: tuple[str, str, str]) -> None:
    def change(module: Any) -> None:
        owner = getattr(module, path[1], None)
        if real := getattr(owner, path[2], None):

            def noted(*args: Any, **kwargs: Any) -> Any:
                capture.miss(path[0])
                return real(*args, **kwargs)

            patches.set(owner, path[2], noted)

    patches.when_imported(path[0], change)


def install(capture: CaptureState) -> None:
    """Hook MuJoCo, and whatever the script goes on to import beside it."""
    stepper, patches = capture.shared(StepRecorder), capture.patches
    wrappers = {"mj_step": _stepping, "mjv_updateScene": _showing, "mjr_render": _rendering}
    wrappers |= dict.fromkeys(_INTEGRATORS, _integrating) | dict.fromkeys(_RESETS, _resetting)
    for name, wrap in wrappers.items():
        if real := getattr(mujoco, name, None):
            set_in_mujoco(patches, name, wrap(stepper, real))
    patches.stand_in("mujoco.viewer", viewer.members(stepper))
    patches.when_imported("glfw", lambda glfw: glfw_windows.install(stepper, glfw))
    for path in _NATIVE_LOOPS:
        _watch_native_loop(capture, patches, path)
