"""The typed result of a job of our own, such as a model's report, and the files that go with it."""

from collections.abc import Mapping

import msgspec

from replay.data.geometry import Mesh
from replay.data.recording import Recording
from replay.record import session


def save_result(
    result: msgspec.Struct,
    scene: Recording | None = None,
    attachments: Mapping[str, bytes | Mesh] = {},
) -> None:
    """End a job that a build runs. `StoredRun.result` reads the result back."""
    assert session.active is not None
    stored = {"result": msgspec.to_builtins(result), "attachments": dict(attachments)}
    session.active.save(msgspec.structs.replace(scene or Recording(fps=30), **stored))
