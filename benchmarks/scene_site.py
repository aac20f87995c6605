"""A real site with a tutorial for each scene of `scenes.py`, for the player's benchmarks."""

import gzip
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "tests"))  # For `support`, here and in all that import this.

from support.browser import launch, serving, watch  # noqa: E402

__all__ = ["build", "build_site", "gzipped", "launch", "report", "serving", "verdict", "watch"]

_CONFIG = "site_name: Scenes\ntheme: {name: material, font: false}\n"
_TUTORIAL = '''\
"""The {name}

One of the benchmark scenes.
"""

import mujoco
from scenes import FPS, SCENES, STEPS_PER_FRAME

from replay import Recorder

xml, seconds = SCENES["{name}"]()
model = mujoco.MjModel.from_xml_string(xml)
data = mujoco.MjData(model)

rec = Recorder(fps=FPS)
run = rec.variant("default", model)
for _ in range(round(seconds * FPS)):
    run.frame(data)
    mujoco.mj_step(model, data, nstep=STEPS_PER_FRAME)
rec.save()
'''


def build_site(root: Path, text: str = "", *, plugin: bool = True, strict: bool = True) -> Path:
    """Write a Material project in `root`, record and build it, and return its site folder."""
    (root / "docs").mkdir(parents=True, exist_ok=True)
    (root / "mkdocs.yml").write_text(_CONFIG + f"plugins: [{'replay' if plugin else ''}]\n")
    (root / "docs/index.md").write_text(f"# Home\n\n{text}")
    command = [sys.executable, "-m", "mkdocs", "build", "--quiet", *["--strict"] * strict]
    subprocess.run(command, cwd=root, env=os.environ | {"NO_MKDOCS_2_WARNING": "1"}, check=True)
    return root / "site"


def build(root: Path, names: Iterable[str]) -> Path:
    """The same, with a tutorial for each of these scenes."""
    (root / "tutorials").mkdir(parents=True)
    shutil.copy(HERE / "scenes.py", root / "tutorials")
    for name in names:
        (root / f"tutorials/{name}.py").write_text(_TUTORIAL.format(name=name))
    return build_site(root)


def gzipped(content: bytes) -> int:
    """Its size at gzip's default level, which is what most servers use."""
    return len(gzip.compress(content, 6))


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def report(targets: dict[str, bool]) -> None:
    """Print whether each target is met, and exit with 1 if one is not."""
    for text, met in targets.items():
        print(f"{text}: {verdict(met)}")
    sys.exit(not all(targets.values()))
