"""Which engines are here, and in which version, found without importing any."""

import re
import sys
from importlib import metadata
from typing import TypeVar

from msgspec.structs import replace

from replay.core import git
from replay.core.distributions import find, origin_of
from replay.core.installing import install_command
from replay.data.header import Header
from replay.record import registry
from replay.record.devices import gpu_in_use

_Header = TypeVar("_Header", bound=Header)


def _distribution(engine: str) -> metadata.Distribution | None:
    known = registry.engines().get(engine)
    return find(*known.distributions) if known else None


def installed_version(engine: str) -> str | None:
    """The engine's version, or None where it is not installed."""
    return found.version if (found := _distribution(engine)) else None


def release(version: str | None) -> str:
    """A version without the hardware that it was built for: 1.20.1+cu12 is 1.20.1."""
    return re.sub(r"\+(cpu|(cu|cuda|rocm)[\d.]+)$", "", version or "")


def pinned_commit(engine: str) -> str | None:
    """The commit that the engine was installed from, if that was a git URL."""
    return origin_of(_distribution(engine)).commit or None


def installed_commit(engine: str) -> str | None:
    """The commit of a development build: from a git URL, an editable checkout, or a nightly."""
    origin = origin_of(_distribution(engine))
    checked_out = origin.editable and origin.path and git.answer(origin.path, "rev-parse", "HEAD")
    own = (each.commit() for each in registry.imported() if each.name == engine)
    return origin.commit or checked_out or next(own, None)


def install_advice(module: str | None) -> str | None:
    """The command that installs the engine with this module. None if no engine has it."""
    for engine in registry.engines().values():
        if engine.module == module:
            by_name = f"pip install {engine.distributions[0]}"
            return install_command(engine.extra, public=True) if engine.extra else by_name
    return None


def with_software(recording: _Header) -> _Header:
    """The recording, with the engines that this process has imported and the GPU that it used."""
    versions, commits = {}, {}
    for engine in registry.imported():
        stated = str(getattr(sys.modules[engine.module], "__version__", "unknown"))
        versions[engine.name] = installed_version(engine.name) or stated
        if commit := installed_commit(engine.name):
            commits[engine.name] = commit
    device = recording.device if recording.device != "cpu" else gpu_in_use() or "cpu"
    return replace(recording, engines=versions, commits=commits, device=device)
