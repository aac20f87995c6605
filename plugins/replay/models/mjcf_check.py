"""The job behind an `mjcf` block: it compiles the text or file, and prints MuJoCo's verdict.

MuJoCo is handed the model untouched, so that its words and lines are those a reader will get.
The arguments are the verdict's version, and a path or INLINE with the XML.
"""

import sys
from pathlib import Path

import msgspec

from replay.core.paths import resolve
from replay.models.extras import require_mujoco

VERSION = "1"
"""Part of each job, since our own code is no input of a run. Raise it when this file changes."""


class Verdict(msgspec.Struct, frozen=True, omit_defaults=True):
    """MuJoCo's own words. A model that compiles has no `refusal`."""

    refusal: str = ""
    warnings: tuple[str, ...] = ()


def verdict_on(given: str, text: str | None = None) -> Verdict:
    from replay.models.loading import caught_warnings

    mujoco = require_mujoco()
    try:
        with caught_warnings() as said:
            if text is None:
                mujoco.MjModel.from_xml_path(str(resolve(Path.cwd(), given)))
            else:
                mujoco.MjModel.from_xml_string(text)
    except (ValueError, mujoco.FatalError) as error:
        return Verdict(refusal=str(error).strip() or "It gave no reason.")
    return Verdict(warnings=tuple(dict.fromkeys(" ".join(each.split()) for each in said)))


if __name__ == "__main__":
    sys.stdout.buffer.write(msgspec.json.encode(verdict_on(*sys.argv[2:])))
