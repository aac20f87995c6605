"""Our messages in Sphinx's log."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sphinx.util import logging

from replay.core.errors import ReplayError

log = logging.getLogger("sphinx_replay")

_PLACE = re.compile(r"(?P<file>[^\s:][^:\n]*)(?P<rest>(:docstring of [\w.]+|:cell \d+)?(:\d+)?): ")


def warn(messages: Iterable[str], root: Path) -> None:
    """Give each mistake as a warning at its file and line. Messages name those from `root`."""
    for message in messages:
        if failed := re.match(
            r"(.+) failed:\n", message
        ):  # At the last of the script's own frames.
            lines = re.findall(
                rf'File "(?:.*/)?{re.escape(Path(failed[1]).name)}", line (\d+)', message
            )
            message = (
                f"{':'.join([failed[1], *lines[-1:]])}: the run failed.\n{message[failed.end() :]}"
            )
        found: list[tuple[str | None, list[str]]] = []
        for line in message.split("\n"):
            place = _PLACE.match(line)
            if place and os.path.isfile(path := os.path.normpath(root / place["file"])):  # noqa: PTH113
                found.append((f"{path}{place['rest'] or ':'}", [line[place.end() :]]))
            elif found:
                found[-1][1].append(line)
            else:
                found.append((None, [line]))
        for location, lines in found:
            log.warning("%s", "\n".join(lines), location=location, type="replay")


@contextmanager
def stopping() -> Iterator[None]:
    """End the build with a mistake's message. For an exception, Sphinx would print a bug report."""
    try:
        yield
    except ReplayError as error:
        log.error("%s", error)
        raise SystemExit(2) from None
