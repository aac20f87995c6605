"""Readers that share no code with the converter, each behind the same three questions.

`poses(values)` gives each body's 4 × 4 pose for joint values by name. `inertials` has each body's
mass, centre and tensor. `shapes` lists (body, role, kind, size, pose), where `size` is as MuJoCo
has it, or a mesh's vertices.
"""

import json
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import mujoco
import numpy as np
import trimesh
import yourdfpy
from pxr import Usd, UsdGeom, UsdPhysics
from scipy.spatial.transform import Rotation


def matrix(position=(0, 0, 0), rotation=None):
    pose = np.eye(4)
    pose[:3, 3] = position
    if rotation is not None:
        pose[:3, :3] = rotation.as_matrix()
    return pose


def wxyz(quaternion):
    return Rotation.from_quat(np.roll(quaternion, -1))


def turned(rotation, tensor):
    return rotation[:3, :3] @ tensor @ rotation[:3, :3].T


def vertices(path):
    return trimesh.load_mesh(path, process=False).vertices


def motion(kind, axis, value):
    if kind == "prismatic":
        return matrix(np.multiply(axis, value))
    if kind == "revolute":
        return matrix(rotation=Rotation.from_rotvec(np.multiply(axis, value)))
    return matrix(rotation=value if kind == "ball" else None)


class MujocoReader:
    def __init__(self, path):
        model = self.model = mujoco.MjModel.from_xml_path(str(path))
        self.names = [model.body(i).name or f"body_{i}" for i in range(model.nbody)]
        self.joints = [
            model.joint(i).name or f"{self.names[body]}_joint"
            for i, body in enumerate(model.jnt_bodyid)
        ]
        self.inertials = {
            name: (mass, center, turned(wxyz(axes).as_matrix(), np.diag(moments)))
            for name, mass, center, axes, moments in zip(
                self.names,
                model.body_mass,
                model.body_ipos,
                model.body_iquat,
                model.body_inertia,
                strict=True,
            )
            if mass
        }
        self.shapes = []
        for geom in map(model.geom, range(model.ngeom)):
            kind, size = mujoco.mjtGeom(geom.type[0]).name[7:].lower(), geom.size
            if kind == "mesh":
                mesh = model.mesh(geom.dataid[0])
                size = model.mesh_vert[mesh.vertadr[0] :][: mesh.vertnum[0]]
            roles = {"visual": geom.group[0] < 3, "collision": geom.contype | geom.conaffinity}
            pose, body = matrix(geom.pos, wxyz(geom.quat)), self.names[geom.bodyid[0]]
            self.shapes += [(body, role, kind, size, pose) for role in roles if roles[role]]

    def poses(self, values):
        data = mujoco.MjData(self.model)
        for index, name in enumerate(self.joints):
            if isinstance(value := values.get(name), Rotation):
                data.joint(index).qpos = np.roll(value.as_quat(), 1)
            elif value is not None:
                data.joint(index).qpos = value
        mujoco.mj_kinematics(self.model, data)
        poses = map(matrix, data.xpos, map(wxyz, data.xquat))
        return dict(zip(self.names, poses, strict=True))


class UrdfReader:
    """yourdfpy, which works mimic joints out by itself."""

    def __init__(self, path):
        self.urdf = yourdfpy.URDF.load(str(path), load_meshes=False)
        self.inertials, self.shapes = {}, []
        for link in self.urdf.robot.links:
            if inertial := link.inertial:
                origin = np.eye(4) if inertial.origin is None else inertial.origin
                tensor = turned(origin, inertial.inertia)
                self.inertials[link.name] = (inertial.mass, origin[:3, 3], tensor)
            for role, parts in (("visual", link.visuals), ("collision", link.collisions)):
                for part in parts:
                    pose = np.eye(4) if part.origin is None else part.origin
                    self.shapes.append((link.name, role, *self._sized(part.geometry, path), pose))

    @staticmethod
    def _sized(geometry, path):
        if geometry.box:
            return "box", geometry.box.size / 2
        if geometry.sphere:
            return "sphere", [geometry.sphere.radius]
        if geometry.cylinder:
            return "cylinder", [geometry.cylinder.radius, geometry.cylinder.length / 2]
        file = path.parent / geometry.mesh.filename.replace("package://", "../../")
        return "mesh", vertices(file) * (1 if geometry.mesh.scale is None else geometry.mesh.scale)

    def poses(self, values):
        flat = {joint.name: 0 for joint in self.urdf.robot.joints if joint.type == "floating"}
        flat |= values
        for name, value in values.items():
            if isinstance(value, Rotation):
                flat |= {
                    f"{name}_{a}": q for a, q in zip("xyz", value.as_euler("XYZ"), strict=True)
                }
        self.urdf.update_cfg({name: flat[name] for name in self.urdf.actuated_joint_names})
        return {name: self.urdf.get_transform(name) for name in self.urdf.link_map}


class TreeReader:
    """Kinematics for formats that pose links in one frame, and joints in each of their links.

    `joints` are (name, kind, axis, parent, child, frame in parent, frame in child, mimic).
    """

    def poses(self, values):
        poses = {**self.rest, "world": np.eye(4)}
        for name, kind, axis, parent, child, in_parent, in_child, mimic in self.joints:
            value = values[mimic[0]] * mimic[1] + mimic[2] if mimic else values.get(name)
            moved = in_parent @ motion(kind, axis, value) @ np.linalg.inv(in_child)
            poses[child] = poses[parent] @ moved
        return poses


class SdfReader(TreeReader):
    """SDF as plain XML, read as its specification says."""

    def __init__(self, path):
        model = ElementTree.parse(path).find("model")
        self.rest, self.inertials, self.shapes, self.joints = {"world": np.eye(4)}, {}, [], []
        for link in model.findall("link"):
            name, frame = link.get("name"), self._pose(link.find("inertial"))
            self.rest[name] = self._pose(link)
            part = {node.tag: float(node.text) for node in link.find("inertial/inertia")}
            tensor = [[part["i" + "".join(sorted(a + b))] for b in "xyz"] for a in "xyz"]
            mass = float(link.findtext("inertial/mass"))
            self.inertials[name] = (mass, frame[:3, 3], turned(frame, tensor))
            for node in (*link.findall("visual"), *link.findall("collision")):
                (shape,) = node.find("geometry")
                self.shapes.append(
                    (name, node.tag, shape.tag, self._size(shape, path), self._pose(node))
                )
        for joint in model.findall("joint"):
            mimic = joint.find("axis/mimic")
            if mimic is not None:
                terms = (float(mimic.findtext(tag)) for tag in ("multiplier", "offset"))
                mimic = (mimic.get("joint"), *terms)
            axis = np.array(joint.findtext("axis/xyz", "0 0 1").split(), dtype=float)
            ends = joint.findtext("parent"), joint.findtext("child")
            self._join(joint.get("name"), joint.get("type"), axis, *ends, self._pose(joint), mimic)

    def _join(self, name, kind, axis, parent, child, in_child, mimic):
        in_parent = np.linalg.inv(self.rest[parent]) @ self.rest[child] @ in_child
        self.joints.append((name, kind, axis, parent, child, in_parent, in_child, mimic))

    @staticmethod
    def _pose(node):
        pose = np.array(node.findtext("pose", "0 0 0 0 0 0").split(), dtype=float)
        return matrix(pose[:3], Rotation.from_euler("xyz", pose[3:]))

    @staticmethod
    def _size(shape, path):
        if shape.tag == "mesh":
            return vertices(path.parent / shape.findtext("uri"))
        halves = {"radius": 1, "radii": 1, "length": 0.5, "size": 0.5, "normal": 0}
        return [float(word) * halves[node.tag] for node in shape for word in node.text.split()]


class SdformatReader(SdfReader):
    """The same, with links and joints as Gazebo's own library resolves them."""

    def __init__(self, path, python):
        super().__init__(path)
        script = Path(__file__).with_name("convert_sdformat.py")
        ran = subprocess.run([python, "-I", script, path], capture_output=True, text=True)
        assert (ran.returncode, ran.stderr) == (0, "")
        found, self.joints = json.loads(ran.stdout), []
        for name, pose, mass, center, tensor in found["links"]:
            self.rest[name] = matrix(pose[:3], wxyz(pose[3:]))
            self.inertials[name] = (mass, center, np.array(tensor))
        for *joint, pose, mimic in found["joints"]:
            self._join(*joint, matrix(pose[:3], wxyz(pose[3:])), mimic)


class UsdReader(TreeReader):
    """OpenUSD's own physics parser."""

    def __init__(self, path):
        self.stage = Usd.Stage.Open(str(path))
        self.parsed = UsdPhysics.UsdPhysicsLoadStageFromPrimRange(self.stage, ["/"])
        self.rest, self.inertials, self.shapes, self.joints = {}, {}, [], []
        kinds, joints = UsdPhysics.ObjectType, {}
        for kind, word in (
            (kinds.RevoluteJoint, "revolute"),
            (kinds.PrismaticJoint, "prismatic"),
            (kinds.SphericalJoint, "ball"),
            (kinds.FixedJoint, "fixed"),
        ):
            paths, found = self.parsed.get(kind, ((), ()))
            joints |= {path: (word, joint) for path, joint in zip(paths, found, strict=True)}
        for path, body in zip(*self.parsed[kinds.RigidBody], strict=True):
            self.rest[path.name] = self._frame(body.position, body.rotation)
            api = UsdPhysics.MassAPI(self.stage.GetPrimAtPath(path))
            axes = self._frame((0, 0, 0), api.GetPrincipalAxesAttr().Get())
            tensor = turned(axes, np.diag(api.GetDiagonalInertiaAttr().Get()))
            center = np.array(api.GetCenterOfMassAttr().Get())
            self.inertials[path.name] = (api.GetMassAttr().Get(), center, tensor)
        for prim in self.stage.Traverse():
            if prim.GetPath() in joints:
                self._joint(prim, *joints[prim.GetPath()])
            elif prim.IsA(UsdGeom.Gprim):
                self._shape(prim)

    @staticmethod
    def _frame(position, rotation):
        return matrix(position, wxyz([rotation.real, *rotation.imaginary]))

    def _joint(self, prim, kind, joint):
        assert joint.isValid
        mimic = None
        if leader := prim.GetRelationship("newton:mimicJoint"):
            offset, slope = (prim.GetAttribute(f"newton:mimicCoef{i}").Get() for i in (0, 1))
            offset = np.radians(offset) if kind == "revolute" else offset
            mimic = (leader.GetTargets()[0].name, slope, offset)
        axis = np.eye(3)[int(joint.axis)] if kind != "fixed" else None
        parent = joint.body0.name if joint.body0.name in self.rest else "world"
        frames = (
            self._frame(joint.localPose0Position, joint.localPose0Orientation),
            self._frame(joint.localPose1Position, joint.localPose1Orientation),
        )
        self.joints.append((prim.GetName(), kind, axis, parent, joint.body1.name, *frames, mimic))

    def _shape(self, prim):
        def value(name):
            return prim.GetAttribute(name).Get() or 0

        kind = prim.GetTypeName().lower().replace("cube", "box")
        size = [value("radius"), value("height") / 2]
        if kind in ("box", "mesh"):
            size = np.array(value("points")) if kind == "mesh" else [value("size") / 2] * 3
        pose = np.array(UsdGeom.Xformable(prim).GetLocalTransformation()).T
        roles = {
            "visual": value("purpose") == "default",
            "collision": prim.HasAPI(UsdPhysics.CollisionAPI),
        }
        body = prim.GetParent().GetName()
        self.shapes += [(body, role, kind, size, pose) for role in roles if roles[role]]


def read(path):
    readers = {".xml": MujocoReader, ".urdf": UrdfReader, ".sdf": SdfReader}
    return readers.get(path.suffix, UsdReader)(path)


def reaches(reader, body, role, directions):
    """How far a body's shapes reach in each direction, or None if it has none. Planes aside."""
    found = []
    for owner, used_as, kind, size, pose in reader.shapes:
        if (owner, used_as) != (body, role) or kind == "plane":
            continue
        local, size = directions @ pose[:3, :3], np.array(size)
        if kind == "mesh":
            reach = (local @ size.T).max(axis=1)
        elif kind == "box":
            reach = np.abs(local) @ size
        elif kind == "ellipsoid":
            reach = np.linalg.norm(local * size, axis=1)
        else:
            across = np.linalg.norm(local[:, :2] if kind == "cylinder" else local, axis=1)
            reach = size[0] * across + (0 if kind == "sphere" else size[1] * np.abs(local[:, 2]))
        found.append(reach + directions @ pose[:3, 3])
    return np.max(found, axis=0) if found else None
