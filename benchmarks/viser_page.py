"""The scenes as viser plays them, with one batched mesh for each kind of shape.

viser holds back packages that this project uses, so this file runs itself in an environment of
its own. It needs only NumPy until then.
"""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np

VISER = "viser==1.1.1"


def export(folder: Path, model: Any, poses: np.ndarray, fps: int) -> None:
    """Write viser's client as index.html and the recording as scene.viser, both in `folder`."""
    import mujoco

    geoms = [
        {
            "kind": mujoco.mjtGeom(kind).name.removeprefix("mjGEOM_").lower(),
            "size": size.tolist(),
            "body": int(body) - 1,
            "pos": pos.tolist(),
            "quat": quat.tolist(),
        }
        for kind, size, body, pos, quat in zip(
            model.geom_type,
            model.geom_size,
            model.geom_bodyid,
            model.geom_pos,
            model.geom_quat,
            strict=True,
        )
    ]
    folder.mkdir(parents=True)
    np.savez(folder / "scene.npz", poses=poses, fps=fps, geoms=json.dumps(geoms))
    alone = [sys.executable, "-m", "uv", "run", "--quiet", "--isolated", "--no-project"]
    command = [*alone, "--with", VISER, "--with", "trimesh", "python", __file__, str(folder)]
    subprocess.run(command, check=True, cwd=folder, stdout=subprocess.DEVNULL)


def _mesh(kind: str, size: tuple[float, ...]) -> Any:
    from trimesh import creation

    if kind == "sphere":
        return creation.icosphere(2, size[0])
    if kind == "capsule":
        return creation.capsule(2 * size[1], size[0], count=[16, 16])
    return creation.box([2 * size[0], 2 * size[1], 2 * size[2] if kind == "box" else 1e-3])


def _record(folder: Path) -> None:
    import viser
    from viser.transforms import SE3

    stored = np.load(folder / "scene.npz")
    poses = np.concatenate([stored["poses"][..., 3:], stored["poses"][..., :3]], axis=-1)
    groups: dict[tuple[str, tuple[float, ...], bool], list[Any]] = {}
    for geom in json.loads(str(stored["geoms"])):
        key = (geom["kind"], tuple(np.round(geom["size"], 9)), geom["body"] >= 0)
        groups.setdefault(key, []).append(geom)

    server = viser.ViserServer(host="127.0.0.1", port=0, verbose=False)
    server.initial_camera.position = (0, -6, 2)
    server.initial_camera.look_at = (0, 0, 1.5)
    moving = []
    for index, ((kind, size, moves), geoms) in enumerate(groups.items()):
        mesh = _mesh(kind, size)
        local = SE3(np.array([[*geom["quat"], *geom["pos"]] for geom in geoms]))
        bodies = [geom["body"] for geom in geoms]
        track = (SE3(poses[:, bodies]) @ local).wxyz_xyz if moves else local.wxyz_xyz[None]
        handle = server.scene.add_batched_meshes_simple(
            f"/{index}", mesh.vertices, mesh.faces, track[0, :, :4], track[0, :, 4:], lod="off"
        )
        if moves:
            moving.append((handle, track.astype(np.float32)))

    recording = server.get_scene_serializer()
    for frame in range(1, len(poses)):
        recording.insert_sleep(1 / stored["fps"].item())
        for handle, track in moving:
            handle.batched_wxyzs, handle.batched_positions = (
                track[frame, :, :4],
                track[frame, :, 4:],
            )
    (folder / "scene.viser").write_bytes(recording.serialize())
    client = Path(viser.__file__).parent / "client/build/index.html"
    (folder / "index.html").write_bytes(client.read_bytes())
    server.stop()


if __name__ == "__main__":
    _record(Path(sys.argv[1]))
