"""Which engines are here, and in which version, found without importing any."""

import json
import re
import sys
from importlib import metadata
from pathlib import Path
from typing import Any
from urllib.parse import urlparse

from replay.core import git
from replay.core.installing import install_command
from replay.record import registry


def _distribution(engine: str) -> metadata.Distribution | None:
    known = registry.engines().get(engine)
    for name in known.distributions if known else ():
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


def release(version: str | None) -> str:
    """A version without the hardware that it was built for: 1.20.1+cu12 is 1.20.1."""
    return re.sub(r"\+(cpu|(cu|cuda|rocm)[\d.]+)$", "", version or "")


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
    own = (each.commit() for each in registry.imported() if each.name == engine)
    return pinned_commit(engine) or _checkout_commit(engine) or next(own, None)


def install_advice(module: str | None) -> str | None:
    """The command that installs the engine with this module. None if no engine has it."""
    for engine in registry.engines().values():
        if engine.module == module:
            by_name = f"pip install {engine.distributions[0]}"
            return install_command(engine.extra, public=True) if engine.extra else by_name
    return None


def in_use() -> tuple[dict[str, str], dict[str, str]]:
    """The versions of the imported engines, and the commits of those that have one."""
    versions, commits = {}, {}
    for engine in registry.imported():
        stated = str(getattr(sys.modules[engine.module], "__version__", "unknown"))
        versions[engine.name] = installed_version(engine.name) or stated
        if commit := installed_commit(engine.name):
            commits[engine.name] = commit
    return versions, commits
