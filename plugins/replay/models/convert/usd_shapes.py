"""Shapes, meshes and materials as USD prims. Importing this needs usd-core."""

from typing import Any

import numpy as np
from pxr import Gf, Sdf, UsdGeom, UsdPhysics, UsdShade, Vt

from replay.data.common_types import Color
from replay.data.geometry import Mesh
from replay.data.transforms import Frame
from replay.models.convert.robot import Robot, RobotShape
from replay.models.convert.writing import Output, tidy


def place(xformable: Any, frame: Frame) -> None:
    xformable.AddTranslateOp().Set(Gf.Vec3d(*tidy(frame.position)))
    orient = xformable.AddOrientOp(UsdGeom.XformOp.PrecisionDouble)
    orient.Set(Gf.Quatd(*tidy(frame.wxyz)))


def _linear(color: Color) -> Any:
    parts = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color[:3]]
    return Gf.Vec3f(*parts)


class ShapeWriter:
    """Writes each mesh and material once under `library`, for all the shapes that use it."""

    def __init__(self, stage: Any, library: Any, robot: Robot, output: Output) -> None:
        self._stage, self._library, self._robot, self._output = stage, library, robot, output
        self._looks: dict[tuple[Color, str], Any] = {}
        self._surfaces: dict[float, Any] = {}

    def write(self, path: Any, shape: RobotShape) -> None:
        gprim = self._define(path, shape)
        place(gprim, shape.pose)
        if shape.kind == "box":
            gprim.AddScaleOp().Set(Gf.Vec3f(*shape.size.tolist()))
        prim = gprim.GetPrim()
        gprim.CreateExtentAttr(UsdGeom.Boundable.ComputeExtentFromPlugins(gprim, 0))
        binding = UsdShade.MaterialBindingAPI.Apply(prim)
        if shape.visible:
            gprim.CreateDisplayColorAttr([_linear(shape.color)])
            binding.Bind(self._look(shape))
        else:
            gprim.CreatePurposeAttr(UsdGeom.Tokens.guide)
        if shape.collides:
            UsdPhysics.CollisionAPI.Apply(prim)
            binding.Bind(self._surface(shape.friction), materialPurpose="physics")
        if shape.collides and shape.mesh:
            hull = UsdPhysics.Tokens.convexHull
            UsdPhysics.MeshCollisionAPI.Apply(prim).CreateApproximationAttr(hull)

    def _define(self, path: Any, shape: RobotShape) -> Any:
        schema = UsdGeom.Cube if shape.kind == "box" else getattr(UsdGeom, shape.kind.title())
        gprim = schema.Define(self._stage, path)
        first, second, _ = shape.size.tolist()
        if shape.kind == "mesh":
            gprim.GetPrim().GetReferences().AddInternalReference(self._mesh(shape.mesh))
        elif shape.kind == "box":
            gprim.CreateSizeAttr(2.0)
        elif shape.kind == "plane":
            gprim.CreateWidthAttr(2 * first)
            gprim.CreateLengthAttr(2 * second)
        else:
            gprim.CreateRadiusAttr(first)
        if shape.kind in ("capsule", "cylinder"):
            gprim.CreateHeightAttr(2 * second)
        if shape.kind in ("capsule", "cylinder", "plane"):
            gprim.CreateAxisAttr(UsdGeom.Tokens.z)
        return gprim

    def _in_library(self, name: str) -> Any:
        return UsdGeom.Scope.Define(self._stage, self._library).GetPath().AppendChild(name)

    def _mesh(self, key: str) -> Any:
        # What lies under a class prim is not itself drawn or simulated.
        folder = self._stage.CreateClassPrim(self._in_library("Meshes")).GetPath()
        path = folder.AppendChild(f"mesh_{key}")
        if not self._stage.GetPrimAtPath(path):
            _fill_mesh(UsdGeom.Mesh.Define(self._stage, path), self._robot.meshes[key])
        return path

    def _surface(self, friction: float) -> Any:
        if friction not in self._surfaces:
            path = self._in_library(f"surface_{len(self._surfaces) + 1}")
            self._surfaces[friction] = UsdShade.Material.Define(self._stage, path)
            physics = UsdPhysics.MaterialAPI.Apply(self._surfaces[friction].GetPrim())
            physics.CreateStaticFrictionAttr(friction)
            physics.CreateDynamicFrictionAttr(friction)
        return self._surfaces[friction]

    def _look(self, shape: RobotShape) -> Any:
        key = (shape.color, shape.texture)
        if key not in self._looks:
            path = self._in_library(f"material_{len(self._looks) + 1}")
            material = self._looks[key] = UsdShade.Material.Define(self._stage, path)
            surface = self._shader(path, "UsdPreviewSurface")
            diffuse = surface.CreateInput("diffuseColor", Sdf.ValueTypeNames.Color3f)
            diffuse.Set(_linear(shape.color))
            finish = {"opacity": shape.color[3], "metallic": 0.0, "roughness": 0.5}
            for name, value in finish.items():
                surface.CreateInput(name, Sdf.ValueTypeNames.Float).Set(value)
            if shape.texture:
                diffuse.ConnectToSource(self._texture(path, shape))
            result = surface.CreateOutput("surface", Sdf.ValueTypeNames.Token)
            material.CreateSurfaceOutput().ConnectToSource(result)
        return self._looks[key]

    def _shader(self, material: Any, kind: str) -> Any:
        shader = UsdShade.Shader.Define(self._stage, material.AppendChild(kind))
        shader.CreateIdAttr(kind)
        return shader

    def _texture(self, material: Any, shape: RobotShape) -> Any:
        types = Sdf.ValueTypeNames
        uvs = self._shader(material, "UsdPrimvarReader_float2")
        uvs.CreateInput("varname", types.String).Set("st")
        texture = self._shader(material, "UsdUVTexture")
        texture.CreateInput("file", types.Asset).Set(f"./{self._output.texture(shape.texture)}")
        texture.CreateInput("scale", types.Float4).Set(Gf.Vec4f(*_linear(shape.color), 1))
        for direction in ("wrapS", "wrapT"):
            texture.CreateInput(direction, types.Token).Set("repeat")
        coordinates = texture.CreateInput("st", types.Float2)
        coordinates.ConnectToSource(uvs.CreateOutput("result", types.Float2))
        return texture.CreateOutput("rgb", types.Float3)


def _fill_mesh(prim: Any, mesh: Mesh) -> None:
    prim.CreateSubdivisionSchemeAttr(UsdGeom.Tokens.none)
    prim.CreatePointsAttr(Vt.Vec3fArray.FromNumpy(mesh.vertices.astype(np.float32)))
    prim.CreateFaceVertexCountsAttr([3] * len(mesh.triangles))
    prim.CreateFaceVertexIndicesAttr(Vt.IntArray.FromNumpy(mesh.triangles.astype(np.int32).ravel()))
    if mesh.normals is not None:
        prim.CreateNormalsAttr(Vt.Vec3fArray.FromNumpy(mesh.normals.astype(np.float32)))
    if mesh.uvs is not None:
        upward = (mesh.uvs * (1, -1) + (0, 1)).astype(np.float32)
        kind, each = Sdf.ValueTypeNames.TexCoord2fArray, UsdGeom.Tokens.vertex
        uvs = UsdGeom.PrimvarsAPI(prim).CreatePrimvar("st", kind, each)
        uvs.Set(Vt.Vec2fArray.FromNumpy(upward))
