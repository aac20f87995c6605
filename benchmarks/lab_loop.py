"""The stepping loop of the two-ball lab, beside a bare WebAssembly loop on the same model.

The lab is the lesson's own, with a later `stopAt`, told to run faster than it can. Its time is
from `play()` to the event `ended`, so it holds the pacing, the samples of the plot, the readouts,
the contacts and the messages to the page. The bare loop calls `mj_step` and nothing else.

    python benchmarks/lab_loop.py
"""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright
from scene_site import HERE, launch, serving, verdict, watch

# isort: split
# Importing scene_site has put the tests' helpers on the path.
from support.lab import Lab, lesson_lab, next_event
from support.site_builds import build
from support.sites import Site

TARGET = 1.25
STEPS, TIMESTEP = 300_000, 0.001
ROUNDS = 7
_MODEL = HERE.parent / "tutorials/models/two_balls.xml"
_RUN = f"""
    const began = performance.now();
    player.playbackRate = 1e6;
    player.play();
    await {next_event("ended")};
    return [performance.now() - began, player.currentTime];
"""


def measure(lab: Lab) -> list[tuple[float, float]]:
    """The milliseconds of the lab and of the bare loop, by turns, after a round to warm up."""
    engine = lab.element.get_attribute("engine")
    bare = (HERE / "lab_loop.js").read_text().strip().removesuffix(";")
    given = {
        "loader": f"{engine}mujoco.js.gz",
        "wasm": f"{engine}mujoco.wasm.gz",
        "xml": _MODEL.read_text(),
        "steps": STEPS,
        "ratio": lab["values"]["damping-ratio"],
    }
    rounds = []
    for _ in range(ROUNDS + 1):
        lab.act("player.reset()")
        ours, theirs = lab.run(_RUN), lab.page.evaluate(bare, given)
        if abs(ours[1] - theirs[1]) > TIMESTEP / 2:
            sys.exit(f"The lab ran for {ours[1]} s, and the bare loop for {theirs[1]} s.")
        rounds.append((ours[0], theirs[0]))
    return rounds[1:]


def main() -> bool:
    # The plot keeps the lesson's window, and so is sampled as often as it is there.
    block = lesson_lab("newton-euler").replace("stopAt: 1\n", f"stopAt: {STEPS * TIMESTEP}\n")
    block = block.replace("    traces:\n", "    window: 1\n    traces:\n")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Site(Path(folder))
        site.write("mkdocs.yml", "site_name: Lab\ntheme: {name: material, font: false}\n")
        site.write("mkdocs.yml", site.read("mkdocs.yml") + "plugins: [replay]\n")
        site.write("tutorials/models/two_balls.xml", _MODEL.read_bytes())
        site.write("docs/index.md", block)
        build(site).ok()
        with serving(site.root / "site") as url, launch(playwright) as browser:
            page = browser.new_page()
            watch(page)
            lab = Lab.open(page, url).start()
            # With no GPU, drawing takes the cores that the worker is being timed on.
            lab.canvas.evaluate("canvas => { canvas.hidden = true; }")
            rounds = measure(lab)
    for name, times in zip(("lab", "bare"), zip(*rounds, strict=True), strict=True):
        each = [1000 * time / STEPS for time in times]
        spread = f"{min(each):.2f} to {max(each):.2f}"
        print(f"{name:5}{median(each):6.2f} µs a step, median of {ROUNDS} ({spread})")
    ratio = median(ours / theirs for ours, theirs in rounds)
    print(f"Ratio {ratio:.2f}, target at most {TARGET}: {verdict(ratio <= TARGET)}")
    return ratio <= TARGET


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
