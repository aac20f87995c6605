"""Draws a dozen models with our player and with MuJoCo's own renderer, for a person to compare.

MUJOCO_GL=osmesa python benchmarks/coverage_beside_mujoco.py FOLDER
"""

import json
import sys
from pathlib import Path

import mujoco
from coverage_checks import try_model
from coverage_of_engines import items
from coverage_pictures import contact_sheets, painter
from PIL import Image

DOZEN = (
    *("ant", "half_cheetah", "humanoidstandup", "pusher_v5", "reacher", "mug/mug"),
    *("humanoid/humanoid", "aloha_pot/scene", "hfield/hfield", "flex/floppy", "tendon/wrap", "ray"),
)


def render(path, seconds, size):
    """MuJoCo's picture after `seconds`, and its camera in the player's terms."""
    model = mujoco.MjModel.from_xml_path(str(path))
    data, camera, view = mujoco.MjData(model), mujoco.MjvCamera(), model.vis.global_
    mujoco.mj_resetDataKeyframe(model, data, 0)
    mujoco.mj_step(model, data, round(seconds / model.opt.timestep))
    mujoco.mj_forward(model, data)
    mujoco.mjv_defaultFreeCamera(model, camera)
    view.offwidth, view.offheight = size
    model.vis.quality.offsamples, model.vis.quality.shadowsize = 0, 1024  # Quick on a CPU.
    with mujoco.Renderer(model, size[1], size[0]) as renderer:
        renderer.update_scene(data, camera)
        picture = Image.fromarray(renderer.render())
    pose = {name: getattr(camera, name) for name in ("azimuth", "elevation", "distance")}
    return picture, pose | {"target": camera.lookat.tolist(), "fov": view.fovy}


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    pictures = []
    with painter() as paint:
        for item in (item for item in items() if item.name in DOZEN):
            (path,), name = item.attempt.args, item.name.replace("/", ".")
            seconds = try_model(path, folder / "replay.json").variants[0].times[-1]
            pictures += [folder / f"{name} by MuJoCo.png", folder / f"{name}.png"]
            theirs, camera = render(path, seconds, (448, 280))
            theirs.save(pictures[-2])
            paint(folder / "replay.json", pictures[-1], camera=json.dumps(camera))
    contact_sheets(pictures, folder / "sheet")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
