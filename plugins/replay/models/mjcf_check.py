"""An `mjcf` block's job. MuJoCo gets the model untouched, so its words and lines are a reader's."""

import sys
from pathlib import Path

import mujoco

from replay.core.paths import resolve
from replay.models.jobs.reports import Verdict
from replay.models.loading import caught_warnings
from replay.record.results import save_result


def run(given: str, text: str | None = None) -> None:
    try:
        with caught_warnings() as said:
            if text is None:
                mujoco.MjModel.from_xml_path(str(resolve(Path.cwd(), given)))
            else:
                mujoco.MjModel.from_xml_string(text)
        save_result(Verdict(warnings=tuple(dict.fromkeys(" ".join(w.split()) for w in said))))
    except (ValueError, mujoco.FatalError) as error:
        save_result(Verdict(refusal=str(error).strip() or "It gave no reason."))


if __name__ == "__main__":
    run(*sys.argv[2:])
