"""Hashes of what a run found out besides the content of files, worked out alike on any machine."""

import hashlib
import os
from collections.abc import Collection, Iterable, Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from unicodedata import normalize

from replay.core import git, paths
from replay.data.header import Lookups
from replay.freshness.hashes import Hashes
from replay.freshness.tracing.journal import CODE, DATA
from replay.record.job import Project

MODEL_SUFFIXES = (
    *(".xml", ".mjcf", ".mjb", ".urdf", ".xacro", ".sdf", ".stl", ".obj", ".mtl"),
    *(".msh", ".dae", ".ply", ".glb", ".gltf", ".usd", ".usda", ".usdc", ".usdz"),
)
_TEXTURES = (".png", ".ktx", ".skn", ".bin")
_NOT_DATA = (*CODE, ".md", ".egg-info")
_NOT_ENTRIES = ("__pycache__", "Thumbs.db", "desktop.ini", "node_modules")


def short_hash(parts: Iterable[str]) -> str:
    """Sixteen hex digits for these strings."""
    return hashlib.sha256("\0".join(parts).encode("utf-8", "surrogatepass")).hexdigest()[:16]


def _is_built(project: Project, path: Path) -> bool:
    """Whether a build or an installer makes this folder, so that machines differ in having it."""
    built = (project.replays, project.root / "site", project.root / "_build")
    return path in built or os.path.exists(path / "pyvenv.cfg")  # noqa: PTH110


def listing(
    project: Project, key: str, names: Iterable[str] | None, outputs: Collection[str]
) -> str:
    """The hash of a folder's `names`, or of those in it now, that match a glob such as "data/*"."""
    folder, slash, pattern = key.rpartition("/")
    if names is None:
        path = paths.Resolver(project.root).find(folder or ".")
        names = os.listdir(path) if path and path.is_dir() else []  # noqa: PTH208
    found = []
    for name in (normalize("NFC", paths.portable(name)) for name in names):
        whole, hidden = folder + slash + name, name[0] == "." and pattern[0] != "."
        matches = not name.endswith(_NOT_DATA) if pattern == DATA else fnmatchcase(name, pattern)
        if hidden or name in _NOT_ENTRIES or not matches:
            continue
        own = any(f"{output}/".startswith(f"{whole}/") for output in outputs)
        if not (own or paths.is_ignored(whole, project.ignore)):
            found += [] if _is_built(project, project.root / whole) else [name]
    return short_hash(sorted(set(found)))


def link(project: Project, path: Path) -> str:
    """The hash of where a symbolic link points, wherever the checkout lies."""
    try:
        target = path.readlink()
    except OSError:
        return ""
    if target.is_absolute() and target.resolve().is_relative_to(project.root.resolve()):
        return short_hash([paths.relative(target.resolve(), project.root.resolve())])
    return short_hash([target.as_posix()])


def _files(project: Project) -> Iterator[str]:
    if listed := git.answer(project.root, "ls-files", "-z", "-co", "--exclude-standard"):
        yield from listed.strip("\0").split("\0")
        return
    for top, folders, names in os.walk(project.root):
        kept = (name for name in folders if name[0] != "." and name not in _NOT_ENTRIES)
        folders[:] = [name for name in kept if not _is_built(project, Path(top, name))]
        yield from (paths.relative(Path(top, name), project.root) for name in names)


def unseen(project: Project, kind: str, outputs: Collection[str], hashes: Hashes) -> str:
    """One hash of the project's "models", or its "data", or "all" but its pages."""
    found, config = [], paths.config_in(project.root)
    for name in sorted(set(_files(project)) - set(outputs)):
        path = project.root / paths.native(name)
        suffix, top = path.suffix.lower(), project.root / name.partition("/")[0]
        wanted = {
            "models": suffix in MODEL_SUFFIXES + _TEXTURES,
            "data": suffix not in (".md", ".rst", ".ipynb", ".py", ".pyc"),
        }.get(kind, suffix not in (".md", ".rst", ".ipynb", ".pyc"))
        own = path == config or path.is_relative_to(project.replays) or _is_built(project, top)
        if wanted and not (own or "/." in f"/{name}" or paths.is_ignored(name, project.ignore)):
            found += [name, digest] if (digest := hashes.source(path)) else []
    return f"{kind}:{short_hash(found)}"


def joined(each: Iterable[Lookups | None]) -> Lookups | None:
    """What any run of a sweep found out."""
    given = [lookups for lookups in each if lookups]
    kinds = ("", "models", "data", "all")
    return (
        Lookups(
            missing=tuple(sorted({name for one in given for name in one.missing})),
            folders=tuple(sorted({name for one in given for name in one.folders})),
            unseen=max((one.unseen for one in given), key=lambda u: kinds.index(u.split(":")[0])),
            **{
                field: dict(sorted(pair for one in given for pair in getattr(one, field).items()))
                for field in ("listings", "links", "rewritten", "variables")
            },
        )
        if given
        else None
    )
