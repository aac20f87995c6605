"""A classic recording that stands in for a run of its script."""

import hashlib
import re
from dataclasses import replace

from replay.core.files import read_bytes
from replay.site.plan import Plan
from replay.site.recordings.stored_run import StoredRun
from replay.site.source.file_ref import ReplayFileRef

_LICENCE_LINE = b"# SPDX-"


def _hashes(content: bytes) -> set[str]:
    """Of the whole file, and of it less its licence lines: the classic helper has used both."""
    lines = re.sub(rb"\r\n?", b"\n", content).splitlines(keepends=True)
    first = last = int(content.startswith(b"#!"))
    while last < len(lines) and lines[last].startswith(_LICENCE_LINE):
        last += 1
    last += last > first and lines[last : last + 1] == [b"\n"]
    forms = (content, b"".join(lines), b"".join(lines[:first] + lines[last:]))
    return {hashlib.sha256(form).hexdigest() for form in forms}


def as_stand_in(run: StoredRun, replay: ReplayFileRef, plan: Plan) -> StoredRun:
    """The run, marked as imported, and as stale if it names another version of the script."""
    if replay.script is None or run.summary is None:
        return run
    source, recorded = plan.settings.name_of(replay.script), run.summary.header.sources.values()
    run = replace(run, source=source, imported=True)
    if not recorded or not _hashes(read_bytes(replay.script)).isdisjoint(recorded):
        return run
    message = (
        f"{replay.origin}: {source} has changed since {replay.given} was recorded. Record it on a "
        'GPU, or remove "recording" to record it here.'
    )
    return replace(run, state="stale", reasons=(f"{source} changed",), message=message)
