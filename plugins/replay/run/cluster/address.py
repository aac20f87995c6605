"""Where a scheduler is. Checking that needs no Dask."""

import json
import re
from pathlib import Path

from replay.core.errors import ReplayError

LOCAL = "local"

_ADDRESS = re.compile(r"(?:(?:tcp|tls|ucx|ws|wss)://)?(?:[\w.-]+|\[[\w:.%]+\]):([0-9]{1,5})")


def _is_address(text: str) -> bool:
    found = _ADDRESS.fullmatch(text)
    return found is not None and 0 < int(found[1]) < 2**16


def check_scheduler(given: str, folder: Path, what: str) -> str | None:
    """An address, the whole path of a scheduler file in `folder`, or None for this machine."""
    text = given.strip()
    if text.lower() == LOCAL:
        return None
    if text.lower().endswith(".json"):
        return str(folder / Path(text).expanduser())
    if not _is_address(text.removesuffix("/")):
        raise ReplayError(
            f'{what}: "{given}" is not a scheduler. Give its address, as in tcp://HOST:8786, '
            f"its scheduler file (.json), or {LOCAL}."
        )
    return text.removesuffix("/")


def address_of(scheduler: str) -> str:
    """The address itself. Dask would wait for ever for a scheduler file that is not there."""
    if not scheduler.lower().endswith(".json"):
        return scheduler
    try:
        address = str(json.loads(Path(scheduler).read_bytes())["address"])
    except OSError as error:
        raise ReplayError(
            f"{scheduler}: cannot be read: {error.strerror}. Start the scheduler with "
            "--scheduler-file, or record here with `replay record --scheduler local`."
        ) from None
    except (ValueError, LookupError, TypeError):
        address = ""
    if not _is_address(address):
        raise ReplayError(f"{scheduler}: this is not a Dask scheduler file. Check the path.")
    return address
