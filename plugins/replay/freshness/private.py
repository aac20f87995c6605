"""Inputs that must not leave the machine: values from the shell, and files outside the project.

Their hashes are kept in the cache, under the hash of the recording that they belong to.
"""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from replay.core.errors import ReplayError
from replay.core.files import write_atomic
from replay.core.paths import Resolver, native
from replay.data.header import Header, RunSpec
from replay.freshness.hashes import Hashes
from replay.freshness.lookups import short_hash
from replay.record.job import Project

PRIVATE = "private"
"""Stands among a recording's sources in place of the hash of a file of secrets."""
_HASHED = "hash:"


def without_secrets(spec: RunSpec) -> RunSpec:
    """The spec as a recording keeps it, with a hash in place of each value under `env`."""
    env = {name: _HASHED + short_hash([spec.source, name, v]) for name, v in spec.env.items()}
    return msgspec.structs.replace(spec, env=env)


def has_secrets(spec: RunSpec) -> bool:
    """Whether a recording's spec holds values under `env` as they were written."""
    return not all(value.startswith(_HASHED) for value in spec.env.values())


def state_of(key: str, hashes: Hashes) -> str:
    """A hash of how "$VARIABLE", a "/folder/" or a "/file" stands now. Empty if it is not there."""
    if key.startswith("$"):
        value = os.environ.get(key[1:])
        return "" if value is None else short_hash([os.path.expanduser("~"), key, value])  # noqa: PTH111
    path = Path(native(key))
    if key.endswith("/"):
        with suppress(OSError):
            return short_hash(sorted(entry.name for entry in path.iterdir()))
    return hashes.source(path) or "folder" * os.path.isdir(path)  # noqa: PTH112


def _file(project: Project, recording: Path, hashes: Hashes) -> Path:
    return project.cache / "private" / f"{(hashes.content(recording) or '')[:32]}.json"


def keep(
    project: Project, recording: Path, header: Header, outside: Mapping[str, str], hashes: Hashes
) -> None:
    """Note the private inputs of a recording that has just been made on this machine."""
    secrets = (Resolver(project.root).find(n) for n, h in header.sources.items() if h == PRIVATE)
    keys = [str(path) for path in secrets if path]
    keys += [f"${name}" for name in (header.lookups.variables if header.lookups else ())]
    states = {**outside, **{key: state_of(key, hashes) for key in keys}}
    with suppress(ReplayError, OSError):  # Without it, the recording is only made again.
        if states:
            write_atomic(_file(project, recording, hashes), msgspec.json.encode(states))
        else:
            _file(project, recording, hashes).unlink()


def kept(project: Project, recording: Path, hashes: Hashes) -> dict[str, str]:
    """What `keep` noted. Empty if the recording was made elsewhere."""
    try:
        content = _file(project, recording, hashes).read_bytes()
        return msgspec.json.decode(content, type=dict[str, str])
    except (OSError, ValueError):
        return {}
