"""From navigation to the first drawn frame of the chain, beside viser.

Ours is a whole tutorial page in Material; viser's is its client alone, with the same size of
picture. Each visit is a new browser, with no cache of files or shaders.

    python benchmarks/first_frame.py
"""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import viser_page
from scene_site import HERE, build, report, serving, watch
from scenes import FPS, SCENES, simulate

from replay.export.browser import chromium

TARGET = 0.45
VISITS = 7
_WINDOW = {"width": 1280, "height": 800}
_CANVAS = """() => {
    const root = document.querySelector("replay-player")?.shadowRoot ?? document;
    const { clientWidth: width, clientHeight: height } = root.querySelector("canvas");
    return { width, height };
}"""


def visit(url: str, window: dict, enough: tuple[int, int]) -> tuple[float, dict]:
    """The milliseconds until `enough` instances and corners are drawn, and the canvas's size."""
    probe = (HERE / "first_frame.js").read_text().strip().removesuffix(";")
    with chromium() as browser:
        page = browser.new_page(viewport=window)
        watch(page)
        page.add_init_script(f"({probe}){enough}")
        page.goto(url, wait_until="commit")
        milliseconds = page.wait_for_function("window.firstFrame", polling=100, timeout=120_000)
        return milliseconds.json_value(), page.evaluate(_CANVAS)


def main() -> None:
    model, poses = simulate(SCENES["chain"]())
    links = poses.shape[1], 0
    ours, theirs = [], []
    with TemporaryDirectory() as folder:
        root = Path(folder)
        build(root, ["chain"])
        viser_page.export(root / "viser", model, poses, FPS)
        with serving(root) as url:
            for _ in range(VISITS):
                time, canvas = visit(f"{url}site/tutorials/chain/", _WINDOW, links)
                ours.append(time)
                address = f"{url}viser/?playbackPath={url}viser/scene.viser"
                theirs.append(visit(address, canvas, links)[0])
    for name, times in (("replay", ours), ("viser", theirs)):
        spread = f"{min(times):.0f} to {max(times):.0f}"
        print(f"{name:7}{median(times):6.0f} ms, median of {VISITS} ({spread})")
    ratio = median(ours) / median(theirs)
    report({f"Ratio {ratio:.2f}, target at most {TARGET}": ratio <= TARGET})


if __name__ == "__main__":
    main()
