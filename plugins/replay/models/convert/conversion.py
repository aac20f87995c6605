"""One conversion, from a model's files to the output's."""

import os
from collections.abc import Mapping
from pathlib import Path

from replay.core.errors import ReplayError, did_you_mean
from replay.core.files import shown
from replay.core.own_output import refuse_foreign, sign
from replay.core.paths import INSTALLED, resolve
from replay.models.convert.report import FORMATS, Report
from replay.models.convert.saving import refuse_inputs, save
from replay.models.extras import require, require_mujoco
from replay.models.mesh_files import as_bytes


def convert(
    source: str | os.PathLike[str],
    target: str | os.PathLike[str],
    *,
    physics: bool = False,
    free_base: bool = False,
    packages: Mapping[str, str | os.PathLike[str]] | None = None,
    force: bool = False,
) -> Report:
    """Convert a model file, and report all that was lost, changed or added.

    Meshes and textures go into a folder beside the output.

    Args:
        source: An MJCF, a URDF or xacro. It may be named by `package://` or `menagerie://`.
        target: The file to write. Its extension picks the format: `.xml` or `.mjcf`, `.urdf`,
            `.sdf`, or `.usda`, `.usdc` or `.usd`.
        physics: Add a floor and a light. For MJCF output.
        free_base: Give the base a free joint.
        packages: The folder of each `package://NAME` that is not found by itself.
        force: Also replace files that the converter did not write, or that were edited since.

    Raises:
        ReplayError: If the model cannot be read, or the output would replace one of its files,
            or without `force` any but an untouched earlier output. Nothing is written then.
    """
    target = Path(target).absolute()
    _check_target(target.name, physics)
    given = os.fspath(source)
    source = resolve(Path.cwd(), given) if given.startswith(INSTALLED) else Path(given).absolute()
    if FORMATS.get(source.suffix.lower()) in ("SDF", "USD"):
        raise ReplayError(f"{shown(source)}: only MJCF and URDF can be converted from.")
    refuse_inputs([target], [source])
    require_mujoco()
    from replay.models.convert.translation import translate
    from replay.models.loading import load_model

    folders = {name: Path(folder) for name, folder in (packages or {}).items()}
    loaded = load_model(source, folders)
    refuse_inputs([target], loaded.source.files)
    result = translate(loaded, target.name, physics=physics, free_base=free_base)
    refuse_inputs((target.parent / name for name in result.files), loaded.source.files)
    if not force:
        refuse_foreign(target.parent / name for name in result.files)
    save(target.parent, {name: sign(as_bytes(each)) for name, each in result.files.items()})
    return result.report


def _check_target(name: str, physics: bool) -> None:
    suffix = Path(name).suffix.lower()
    if suffix not in FORMATS:
        raise ReplayError(
            f"{name}: the output's extension picks its format, and this one names none. "
            + did_you_mean(suffix, FORMATS)
        )
    if physics and FORMATS[suffix] != "MJCF":
        raise ReplayError(f"{name}: --physics adds a floor and a light to MJCF only. Leave it out.")
    if FORMATS[suffix] == "USD":
        require("pxr.UsdPhysics", "usd", "Writing USD")
