"""One notebook in Sphinx: its page beside nbsphinx with viser, and a rebuild beside Sphinx alone.

    python benchmarks/notebook_page.py

The weight is all that Chromium loads until the scene plays, gzipped, the theme included. The other
side is set up as Newton's docs are: a saved output frames viser's client, which plays a recording.
The scripts that nbsphinx would add from other hosts are turned off, which favours that side.
"""

import json
import resource
import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import viser_page
from recording_site import python
from scene_site import gzipped, report, serving, watch
from scenes import FPS, SCENES, STEPS_PER_FRAME, simulate

from replay.export.browser import chromium

THEMES = ("alabaster", "furo", "pydata_sphinx_theme")
WEIGHT_TARGET, REBUILD_TARGET = 0.25, 1.10
ROUNDS = 5

_XML, _SECONDS = SCENES["chain"]()
_CODE = f"""\
import mujoco

model = mujoco.MjModel.from_xml_string({_XML!r})
data = mujoco.MjData(model)
for _ in range({round(_SECONDS * FPS)}):
    mujoco.mj_step(model, data, nstep={STEPS_PER_FRAME})
"""
_FRAME = (
    '<iframe src="../_static/viser/index.html?playbackPath=scene.viser" width="100%" height="400">'
    "</iframe>"
)
_INDEX = "Home\n====\n\n.. toctree::\n\n   tutorials/chain\n"


def _notebook(title: dict, outputs: list) -> str:
    code = {"cell_type": "code", "source": _CODE, "outputs": outputs, "execution_count": 1}
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    top = {"nbformat": 4, "nbformat_minor": 4, "metadata": {"kernelspec": kernel}}
    return json.dumps(top | {"cells": [title, code | {"metadata": {}}]})


def _projects(root: Path) -> None:
    heading = {"cell_type": "markdown", "source": "# Chain", "metadata": {}}
    # As reStructuredText, nbsphinx needs no pandoc.
    raw = {"cell_type": "raw", "source": "Chain\n=====\n"}
    raw |= {"metadata": {"raw_mimetype": "text/restructuredtext"}}
    frame = {"output_type": "display_data", "data": {"text/html": _FRAME}, "metadata": {}}
    files = {
        "ours/conf.py": "extensions = ['sphinx_replay']",
        "ours/tutorials/chain.ipynb": _notebook(heading, []),
        "theirs/conf.py": "extensions = ['nbsphinx']\nhtml_static_path = ['_static']\n"
        "nbsphinx_requirejs_path = ''\nnbsphinx_assume_equations = False",
        "theirs/tutorials/chain.ipynb": _notebook(raw, [frame]),
        "alone/conf.py": "",
        "alone/tutorials/chain.rst": "Chain\n=====\n\n::\n\n  " + _CODE.replace("\n", "\n  "),
    }
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
        (root / name.partition("/")[0] / "index.rst").write_text(_INDEX)
    viser_page.export(root / "theirs/_static/viser", *simulate(SCENES["chain"]()), FPS)


def _build(root: Path, side: str, theme: str) -> float:
    """The CPU seconds that it takes."""
    bytecode = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(root / "bytecode")}
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    python(root, "-m", "sphinx", "-q", f"-Dhtml_theme={theme}", side, f"out/{side}", **bytecode)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _weight(browser, folder: Path, last: str) -> int:
    """`last` ends the name of the recording, which is loaded after all that plays it."""
    page, paths = browser.new_page(), set()
    watch(page)
    page.on("request", lambda request: paths.add(urlsplit(request.url).path.lstrip("/")))
    with serving(folder) as url:
        with page.expect_response(lambda r: urlsplit(r.url).path.endswith(last), timeout=120_000):
            page.goto(f"{url}tutorials/chain.html", wait_until="commit")
        page.wait_for_load_state("networkidle")
        page.close()
    return sum(gzipped((folder / p).read_bytes()) for p in paths if (folder / p).is_file())


def main() -> None:
    targets = {}
    with TemporaryDirectory() as folder, chromium() as browser:
        _projects(root := Path(folder))
        for theme in THEMES:
            shutil.rmtree(root / "out", ignore_errors=True)
            for side in ("ours", "ours", "theirs", "alone", "alone"):
                _build(root, side, theme)
            ours = _weight(browser, root / "out/ours", ".json")
            theirs = _weight(browser, root / "out/theirs", "scene.viser")
            said = f"{theme}: {ours:,} bytes beside {theirs:,}, a ratio of {ours / theirs:.2f}"
            targets[f"{said}, target at most {WEIGHT_TARGET}"] = ours / theirs <= WEIGHT_TARGET
            pairs = [[_build(root, s, theme) for s in ("ours", "alone")] for _ in range(ROUNDS)]
            with_us, alone = map(median, zip(*pairs, strict=True))
            said = f"{theme}: a rebuild takes {with_us:.2f} s beside {alone:.2f} s"
            text = f"{said}, a ratio of {with_us / alone:.2f}, target at most {REBUILD_TARGET}"
            targets[text] = with_us / alone <= REBUILD_TARGET
    report(targets)


if __name__ == "__main__":
    main()
