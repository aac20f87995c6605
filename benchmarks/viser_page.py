"""The scenes as viser plays them, with one batched mesh for each kind of shape.

viser holds back packages that this project uses, so this file runs itself in an environment of
its own. It needs only NumPy until then.
"""

import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np

VISER = "viser==1.1.1"
_SPHERE, _CAPSULE, _BOX = 2, 3, 6  # As MuJoCo numbers them.


def export(folder: Path, model: Any, poses: np.ndarray, fps: int) -> None:
    """Write viser's client as index.html and the recording as scene.viser, both in `folder`."""
    folder.mkdir(parents=True)
    geoms = [model.geom_type, model.geom_dataid, model.geom_size, model.geom_bodyid]
    geoms += [model.geom_quat, model.geom_pos]
    shown = model.geom_group == model.geom_group.max()  # A robot's looks, without its colliders.
    meshes = {
        f"{part} {mesh}": getattr(model, f"mesh_{part}")[start:][:count]
        for part in ("vert", "face")
        for mesh, (start, count) in enumerate(
            zip(*(getattr(model, f"mesh_{part}{field}") for field in ("adr", "num")), strict=True)
        )
    }
    np.savez(
        folder / "scene.npz", poses=poses, fps=fps, geoms=np.column_stack(geoms)[shown], **meshes
    )
    alone = [sys.executable, "-m", "uv", "run", "--quiet", "--isolated", "--no-project"]
    command = [*alone, "--with", VISER, "--with", "trimesh", "python", __file__, str(folder)]
    subprocess.run(command, check=True, cwd=folder, stdout=subprocess.DEVNULL)


def _mesh(kind: int, size: list[float]) -> Any:
    from trimesh import creation

    if kind == _SPHERE:
        return creation.icosphere(2, size[0])
    if kind == _CAPSULE:
        return creation.capsule(2 * size[1], size[0], count=[16, 16])
    return creation.box([2 * size[0], 2 * size[1], 2 * size[2] if kind == _BOX else 1e-3])


def _record(folder: Path) -> None:
    import viser
    from trimesh import Trimesh
    from viser.transforms import SE3

    stored = np.load(folder / "scene.npz")
    poses = np.concatenate([stored["poses"][..., 3:], stored["poses"][..., :3]], axis=-1)
    forms, bodies, places = np.split(stored["geoms"], [5, 6], axis=1)
    kinds, kind_of = np.unique(np.hstack([forms.round(9), bodies > 0]), axis=0, return_inverse=True)

    server = viser.ViserServer(host="127.0.0.1", port=0, verbose=False)
    server.initial_camera.position = (0, -6, 2)
    server.initial_camera.look_at = (0, 0, 1.5)
    moving = []
    for index, (kind, asset, *size, moves) in enumerate(kinds):
        parts = (stored[f"{part} {asset:.0f}"] for part in ("vert", "face"))
        mesh = Trimesh(*parts) if asset >= 0 else _mesh(kind, size)
        local = SE3(places[kind_of == index])
        owners = bodies[kind_of == index, 0].astype(int) - 1
        track = (SE3(poses[:, owners]) @ local).wxyz_xyz if moves else local.wxyz_xyz[None]
        handle = server.scene.add_batched_meshes_simple(
            f"/{index}", mesh.vertices, mesh.faces, track[0, :, :4], track[0, :, 4:], lod="off"
        )
        if moves:
            moving.append((handle, track.astype(np.float32)))

    recording = server.get_scene_serializer()
    for frame in range(1, len(poses)):
        recording.insert_sleep(1 / stored["fps"].item())
        for handle, track in moving:
            handle.batched_wxyzs, handle.batched_positions = np.hsplit(track[frame], [4])
    (folder / "scene.viser").write_bytes(recording.serialize())
    client = Path(viser.__file__).parent / "client/build/index.html"
    (folder / "index.html").write_bytes(client.read_bytes())
    server.stop()


if __name__ == "__main__":
    _record(Path(sys.argv[1]))
