"""Which engines are here, and in which version, found without importing any."""

import json
import sys
from importlib import metadata
from pathlib import Path
from typing import Any
from urllib.parse import urlparse

from replay.core import git

# Each engine's module, and the distributions that may provide it.
DISTRIBUTIONS = {
    "mujoco": ("mujoco", "mujoco-core"),
    "mujoco_warp": ("mujoco-warp",),
    "newton": ("newton",),
    "warp": ("warp-lang",),
}
EXTRAS = {"mujoco": "mujoco", "mujoco_warp": "newton", "newton": "newton", "warp": "newton"}
"""The extra of mkdocs-replay that installs each engine."""


def _distribution(engine: str) -> metadata.Distribution | None:
    for name in DISTRIBUTIONS.get(engine, ()):
        try:
            return metadata.distribution(name)
        except metadata.PackageNotFoundError:
            continue
    return None


def _origin(engine: str) -> dict[str, Any]:
    distribution = _distribution(engine)
    try:
        return dict(json.loads((distribution and distribution.read_text("direct_url.json")) or ""))
    except ValueError:
        return {}


def installed_version(engine: str) -> str | None:
    """The engine's version, or None where it is not installed."""
    distribution = _distribution(engine)
    return distribution.version if distribution else None


def pinned_commit(engine: str) -> str | None:
    """The commit that the engine was installed from, if that was a git URL."""
    commit: str | None = _origin(engine).get("vcs_info", {}).get("commit_id")
    return commit


def _checkout_commit(engine: str) -> str | None:
    origin = _origin(engine)
    if not origin.get("dir_info", {}).get("editable"):
        return None
    from urllib.request import url2pathname  # It is slow to import, and seldom needed.

    folder = url2pathname(urlparse(origin.get("url", "")).path)
    return git.answer(Path(folder), "rev-parse", "HEAD") or None


def installed_commit(engine: str) -> str | None:
    """The commit of a development build: from a git URL, an editable checkout, or a nightly."""
    # Warp's nightly wheels come from an index, and know their commit themselves.
    nightly = getattr(sys.modules.get(f"{engine}.config"), "_git_commit_hash", None)
    if nightly and "dev" not in (installed_version(engine) or ""):
        nightly = None
    return pinned_commit(engine) or _checkout_commit(engine) or nightly


def imported_engines() -> list[str]:
    """The engines that this process has imported."""
    return [engine for engine in DISTRIBUTIONS if sys.modules.get(engine) is not None]


def in_use() -> tuple[dict[str, str], dict[str, str]]:
    """The versions of the imported engines, and the commits of those that have one."""
    found = {engine: installed_version(engine) for engine in imported_engines()}
    commits = {engine: installed_commit(engine) for engine in found}
    return (
        {e: v or str(getattr(sys.modules[e], "__version__", "unknown")) for e, v in found.items()},
        {engine: commit for engine, commit in commits.items() if commit},
    )
