"""The TypeScript types of the format and of the elements' options are Python's."""

import subprocess
import sys
from pathlib import Path

import pytest

PLAYER = Path(__file__).parents[3] / "plugins" / "player"


@pytest.mark.slow
def test_the_generated_types_are_current():
    command = ["node", "types.mjs", sys.executable, "--check"]
    done = subprocess.run(command, cwd=PLAYER, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
