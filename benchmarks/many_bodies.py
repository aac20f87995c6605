"""Draw calls and script time a frame with 5,000 moving bodies, beside a plain three.js loop.

Ours interpolates every pose and draws the picture and both shadow maps. The plain loop copies
stored poses onto a mesh for each body; it is timed alone, and with three.js's render call.

    python benchmarks/many_bodies.py
"""

import os
import subprocess

import numpy as np
from scene_site import HERE, report

from replay.data.geometry import Geometry, Shape
from replay.data.recording import Recording
from replay.data.tracks import Variant
from replay.export.browser import chromium
from replay.format import dumps, pack

FEW, MANY = 50, 5000
FPS, FRAMES = 60, 31
ROUNDS = 33


def tumbling(count: int) -> str:
    """A replay of boxes and spheres that all drift, and spin at about 5 rad/s."""
    rng = np.random.default_rng(0)
    times = np.arange(FRAMES) / FPS
    t = times[:, None, None]
    places = rng.uniform(0, 30, (count, 3)) + t * rng.normal(size=(count, 3))
    spin = rng.normal(0, 3, (count, 3))
    rate = np.linalg.norm(spin, axis=1, keepdims=True)
    poses = np.dstack([places, spin / rate * np.sin(rate * t / 2), np.cos(rate * t / 2)])
    shapes = [Shape("box" if i % 2 else "sphere", (0.5, 0.5, 0.5), i) for i in range(count)]
    geometry = Geometry(tuple(map(str, range(count))), (Shape("plane", (0, 0, 0)), *shapes))
    return dumps(pack(Recording(fps=FPS, variants=(Variant("", geometry, times, poses),)))).decode()


def bundle() -> str:
    packages = HERE.parent / "plugins/player/node_modules"
    command = [packages / ".bin/esbuild", HERE / "many_bodies.js", "--bundle", "--minify"]
    options = ["--loader:.glsl=text", "--target=es2022"]
    environment = os.environ | {"NODE_PATH": str(packages)}
    return subprocess.check_output([*command, *options], env=environment).decode()


def main() -> None:
    with chromium() as browser:
        page = browser.new_page()
        page.add_script_tag(content=bundle())
        few, many = (
            page.evaluate("(it) => measure(...it)", [tumbling(count), rounds])
            for count, rounds in ((FEW, 1), (MANY, ROUNDS))
        )
    calls = few["ours"]["calls"], many["ours"]["calls"]
    # Whatever else the machine does can only add time, so the best round counts.
    ours, whole, pose = (min(many[side]["ms"]) for side in ("ours", "whole", "pose"))
    print(f"ours: {ours:.2f} ms a frame; plain three.js: {many['whole']['calls']:,g} draw calls")
    targets = {
        f"draw calls for {FEW} and {MANY:,} bodies {calls}, no more": 0 < calls[1] <= calls[0],
        f"the plain loop {whole:.2f} ms, ratio {ours / whole:.2f}, below 1": ours < whole,
        f"without its render call {pose:.2f} ms, ratio {ours / pose:.2f}, below 1": ours < pose,
    }
    report(targets)


if __name__ == "__main__":
    main()
