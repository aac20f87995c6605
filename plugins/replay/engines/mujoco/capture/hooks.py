"""Wrapping MuJoCo's functions. Each wrapper calls the real one, with the script's own data."""

import sys
from collections.abc import Callable
from functools import partial, update_wrapper
from typing import Any

import mujoco

from replay.capture.state import CaptureState
from replay.engines.mujoco.capture import dm_control, glfw_windows, rollouts, viewer
from replay.engines.mujoco.capture.patching import set_in_mujoco
from replay.engines.mujoco.capture.step_recorder import StepRecorder
from replay.engines.mujoco.capture.view import View

_Call = Callable[..., Any]


def _follows(stepper: StepRecorder, model: Any, data: Any) -> bool:
    """Wrong arguments go straight to MuJoCo, for its own error."""
    wanted = bool(stepper.windows) or not stepper.capture.stands_back()
    return (
        wanted
        and not stepper.paused
        and isinstance(model, mujoco.MjModel)
        and isinstance(data, mujoco.MjData)
    )


def _step(stepper: StepRecorder, real: _Call, m: Any, d: Any, nstep: Any = 1) -> None:
    if stepper.capture.session.recorders and not stepper.windows:
        real(m, d, nstep)
    elif _follows(stepper, m, d) and hasattr(nstep, "__index__") and nstep > 0:
        stepper.step(m, d, lambda count: real(m, d, count), int(nstep))
    else:
        real(m, d, nstep)


def _integrate(stepper: StepRecorder, real: _Call, m: Any, d: Any, *args: Any, **keys: Any) -> None:
    if _follows(stepper, m, d):
        stepper.step(m, d, lambda _: real(m, d, *args, **keys))
    else:
        real(m, d, *args, **keys)


def _reset(stepper: StepRecorder, real: _Call, m: Any, d: Any, *args: Any, **keys: Any) -> None:
    # A script that poses its model may reset it for each pose.
    if (episode := stepper.episode_of(d)) and episode.stepped:
        stepper.end(d)
    real(m, d, *args, **keys)


def _update_scene(
    stepper: StepRecorder, real: _Call,
    m: Any, d: Any, opt: Any, pert: Any, cam: Any, catmask: Any, scn: Any,
) -> None:  # fmt: skip
    real(m, d, opt, pert, cam, catmask, scn)
    ours = str(sys._getframe(1).f_globals.get("__name__")).startswith("replay.")
    if not ours and _follows(stepper, m, d):
        stepper.show(m, d, View(cam, opt, scn, scn.ngeom))


def _render(stepper: StepRecorder, real: _Call, viewport: Any, scn: Any, con: Any) -> None:
    real(viewport, scn, con)
    stepper.redraw(scn)  # A script adds its geoms between updating and rendering.


_WRAPPERS: dict[str, _Call] = {
    "mj_step": _step,
    **dict.fromkeys(("mj_step2", "mj_Euler", "mj_RungeKutta", "mj_implicit"), _integrate),
    **dict.fromkeys(("mj_resetData", "mj_resetDataKeyframe"), _reset),
    "mjv_updateScene": _update_scene,
    "mjr_render": _render,
}


def install(capture: CaptureState) -> None:
    """Hook MuJoCo, and whatever the script goes on to import beside it."""
    stepper, patches = capture.shared(StepRecorder), capture.patches
    for name, around in _WRAPPERS.items():
        if real := getattr(mujoco, name, None):
            set_in_mujoco(patches, name, update_wrapper(partial(around, stepper, real), real))
    patches.stand_in("mujoco.viewer", viewer.members(stepper))
    patches.when_imported("glfw", partial(glfw_windows.install, stepper))
    patches.when_imported("mujoco._rollout", partial(rollouts.install, capture))
    dm_control.install(stepper)

    def missed(real: _Call, *args: Any, **keys: Any) -> Any:
        capture.miss("mujoco.batch")
        return real(*args, **keys)

    def watch_batch(module: Any) -> None:
        for method in ("step", "rollout"):
            patches.wrap(module.Batch, method, missed)

    patches.when_imported("mujoco.batch", watch_batch)
