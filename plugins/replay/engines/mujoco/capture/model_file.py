"""Letting a model file run, with no script at all."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from replay.capture.state import CaptureState
from replay.core.errors import ReplayError
from replay.core.files import read_bytes
from replay.data.header import Note
from replay.models.extras import require_mujoco
from replay.models.names import key_index, no_keyframe
from replay.record.session import Session


def _load(path: Path) -> tuple[Any, tuple[Note, ...]]:
    """The model, and what the reader must know of how it differs from its file."""
    from replay.models.loading import load_model, on_floor
    from replay.models.urdf.repairs import as_notes

    if path.suffix.lower() != ".mjb":
        loaded = on_floor(load_model(path))
        return loaded.model, as_notes(loaded.source.repairs)
    mujoco = require_mujoco()
    try:
        return mujoco.MjModel.from_binary_path("model.mjb", {"model.mjb": read_bytes(path)}), ()
    except (ValueError, mujoco.FatalError):
        raise ReplayError(
            f"{path}: MuJoCo {mujoco.__version__} cannot open this. A .mjb opens only in the "
            "version that saved it; use the XML that it was compiled from."
        ) from None


def _key_index(model: Any, keyframe: int | str, path: Path) -> int:
    names = [model.key(index).name for index in range(model.nkey)]
    if (index := key_index(names, keyframe)) is None:
        raise ReplayError(f"{path.name}: the model {no_keyframe(names, keyframe)}")
    return index


def run_model(path: Path, keyframe: int | str | None, session: Session) -> None:
    """Run an MJCF, URDF or MJB from `keyframe`, else from its first, and save the recording."""
    mujoco = require_mujoco()
    from replay.engines.mujoco.capture.step_recorder import StepRecorder
    from replay.engines.mujoco.capture.window import let_run

    model, notes = _load(path)
    data = mujoco.MjData(model)
    if keyframe is not None or model.nkey:
        mujoco.mj_resetDataKeyframe(model, data, _key_index(model, keyframe or 0, path))
    capture = CaptureState(session, will_record=False)
    try:
        let_run(StepRecorder(capture), model, data)
    except mujoco.FatalError as error:
        raise ReplayError(f"{path.name}: MuJoCo cannot run the model: {error}") from None
    capture.check_mocap()
    if (recording := capture.cut()) is not None:
        session.save(replace(recording, notes=(*notes, *recording.notes)))
