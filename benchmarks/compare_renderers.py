"""Draw MuJoCo models with MuJoCo's own renderer and with the player, from the same camera.

    python benchmarks/compare_renderers.py OUT [MODEL.xml ...]

It writes a sheet of all the pairs of pictures to the folder OUT. MuJoCo draws through
OSMesa, so no GPU is needed. Light and background differ by design; what must agree is where the
moving parts are, which is measured as the overlap of their outlines.
"""

import argparse
import html
import io
import json
import os
from dataclasses import replace
from pathlib import Path

os.environ.setdefault("MUJOCO_GL", "osmesa")

import mujoco
import numpy as np
from msgspec import structs
from PIL import Image, ImageDraw
from scene_site import report

import replay
from replay.data.common_types import STATIC
from replay.export.browser import chromium
from replay.format import dumps, pack
from support.convert_models import installed

WIDTH, HEIGHT = 480, 360
SECONDS = 0.2
MIN_OVERLAP = 0.9
PAINT = (1.0, 0.0, 1.0, 1.0)
MODELS = {
    ("mujoco_warp", "test_data"): (
        *("humanoid/humanoid", "aloha_pot/scene", "mug/mug", "hfield/hfield", "primitives"),
        *("flex/floppy", "flex/multiflex", "tendon/pulley_wrap", "collision_sdf/nutbolt"),
    ),
    ("gymnasium", "envs/mujoco/assets"): ("ant", "half_cheetah", "humanoid", "pusher", "reacher"),
}


def simulate(path):
    model = mujoco.MjModel.from_xml_path(str(path))
    data = mujoco.MjData(model)
    mujoco.mj_step(model, data, nstep=min(100, round(SECONDS / model.opt.timestep)))
    mujoco.mj_forward(model, data)
    return model, data


def view_of(model, data):
    """A camera that has all that moves in sight."""
    moving = model.geom_bodyid > 0 if model.geom_bodyid.any() else model.geom_rbound > 0
    centers, radii = data.geom_xpos[moving], model.geom_rbound[moving, None]
    points = np.vstack([centers - radii, centers + radii, data.flexvert_xpos])
    low, high = points.min(axis=0), points.max(axis=0)
    distance = float(1.1 * np.linalg.norm(high - low))
    target = ((low + high) / 2).tolist()
    return {"azimuth": 115, "elevation": -30, "distance": distance, "target": target, "fov": 45}


def by_mujoco(model, data, view):
    """Its picture, and which pixels show something that is not fixed to the world."""
    look = model.vis.global_
    look.fovy, look.offwidth, look.offheight = view["fov"], WIDTH, HEIGHT
    model.vis.quality.offsamples = 0
    camera = mujoco.MjvCamera()
    camera.azimuth, camera.elevation = view["azimuth"], view["elevation"]
    camera.distance, camera.lookat = view["distance"], view["target"]
    with mujoco.Renderer(model, HEIGHT, WIDTH) as renderer:
        renderer.update_scene(data, camera)
        picture = Image.fromarray(renderer.render())
        renderer.enable_segmentation_rendering()
        renderer.update_scene(data, camera)
        ids, kinds = renderer.render().transpose(2, 0, 1)
    moving = np.isin(kinds, [int(mujoco.mjtObj.mjOBJ_FLEX), int(mujoco.mjtObj.mjOBJ_SKIN)])
    for kind, bodies in (("GEOM", model.geom_bodyid), ("SITE", model.site_bodyid)):
        here = kinds == int(getattr(mujoco.mjtObj, f"mjOBJ_{kind}"))
        moving |= here & np.isin(ids, np.flatnonzero(bodies))
    return picture, moving


def painted(recording):
    """The recording with its moving parts in one loud colour, and the rest in plain black."""

    def paint(part, color):
        invisible = part.color and not part.color[3]
        return part if invisible else replace(part, color=color, material=None)

    (variant,) = recording.variants
    shapes = [paint(s, (0, 0, 0, 1) if s.body == STATIC else PAINT) for s in variant.shapes]
    variant = replace(
        variant,
        geometry=replace(variant.geometry, shapes=tuple(shapes)),
        deformables=tuple(paint(part, PAINT) for part in variant.deformables),
        marks=tuple(replace(marks, colors=None, color=(0, 0, 0, 1)) for marks in variant.marks),
    )
    return structs.replace(recording, variants=(variant,))


def by_player(page, recording, view):
    text = dumps(pack(recording)).decode().replace("<", "\\u003c")
    page.evaluate(
        "markup => { document.body.innerHTML = markup }",
        f'<replay-player autoplay="false" charts="[]" height="{HEIGHT}" style="width: {WIDTH}px" '
        f'camera="{html.escape(json.dumps(view))}"><script type="application/json">{text}</script>'
        "</replay-player>",
    )
    page.wait_for_selector('replay-player[state="ready"]')
    shot = page.locator("replay-player canvas").first.screenshot()
    return Image.open(io.BytesIO(shot)).convert("RGB").resize((WIDTH, HEIGHT))


def compare(page, path):
    """Both pictures side by side, and the overlap of the outlines."""
    model, data = simulate(path)
    rec, view = replay.Recorder(), view_of(model, data)
    rec.variant(path.stem, model).frame(data)
    theirs, their_outline = by_mujoco(model, data, view)
    pair = Image.new("RGB", (2 * WIDTH, HEIGHT))
    pair.paste(theirs)
    pair.paste(by_player(page, rec.recording(), view), (WIDTH, 0))
    pixels = np.asarray(by_player(page, painted(rec.recording()), view), int)
    ours = pixels[..., [0, 2]].min(axis=2) > pixels[..., 1] + 60
    either = (ours | their_outline).sum()
    return pair, (ours & their_outline).sum() / either if either else np.nan


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("out", type=Path)
    parser.add_argument("models", type=Path, nargs="*")
    args = parser.parse_args()
    paths = args.models or [installed(*at) / f"{name}.xml" for at in MODELS for name in MODELS[at]]
    args.out.mkdir(parents=True, exist_ok=True)
    sheet, overlaps = Image.new("RGB", (4 * WIDTH, -(-len(paths) // 2) * HEIGHT)), []
    with chromium() as browser:
        page = browser.new_page()
        page.add_script_tag(path=installed("replay", "site/static/player.js"))
        for index, path in enumerate(paths):
            name = f"{path.parent.name}-{path.stem}"
            pair, overlap = compare(page, path)
            ImageDraw.Draw(pair).text((6, 4), name, "orange")
            sheet.paste(pair, (index % 2 * 2 * WIDTH, index // 2 * HEIGHT))
            overlaps.append(overlap)
            print(f"{name:28} outlines overlap by {overlap:.3f}", flush=True)
    sheet.save(args.out / "sheet.png")
    report({f"least: {min(overlaps):.3f} (at least {MIN_OVERLAP})": min(overlaps) >= MIN_OVERLAP})


if __name__ == "__main__":
    main()
