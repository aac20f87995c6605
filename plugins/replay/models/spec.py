"""The importer, for a script of the author's."""

import os
import warnings
from pathlib import Path
from typing import Any

from replay.core.paths import INSTALLED, resolve
from replay.models.extras import require_mujoco
from replay.record import session


def load_spec(path: str | os.PathLike[str]) -> Any:
    """Open an MJCF, a URDF or xacro as pages do, and return its `mujoco.MjSpec` to add to.

    A repair that changes the dynamics is named on the page, or else in a warning.

    Args:
        path: A file, `package://PKG/path` or `menagerie://NAME`.

    Raises:
        ReplayError: If the model cannot be read, or does not compile.
    """
    require_mujoco()
    from replay.models.loading import load_model
    from replay.models.urdf.repairs import as_notes

    given = os.fspath(path)
    loaded = load_model(resolve(Path.cwd(), given) if given.startswith(INSTALLED) else Path(given))
    for note in as_notes(loaded.source.repairs):
        if session.active and session.active.notes is not None:
            session.active.notes.append(note)
        else:
            warnings.warn(f"{given}: {note}", stacklevel=2)
    return loaded.spec
