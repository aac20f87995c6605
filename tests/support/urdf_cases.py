"""URDFs as real packages have them, which the build and the viewer must read alike."""

import math

import numpy as np
import trimesh

from support.convert_models import WEDGE, urdf, visual
from support.pictures import png

LIMIT = '<limit lower="-2" upper="2" effort="3" velocity="1"/>'
TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"
TWO_COLORS = (
    f"mtllib a.mtl\nusemtl red\n{WEDGE}v 1 1 1\nusemtl blue\nf 1/1 2/2 5/3\nf 2/2 3/3 5/3\n"
)
MTL = "newmtl red\nKd 1 0 0\nnewmtl blue\nKd 0 0.2 1\n"
PICTURE = png(np.array([[(255, 0, 0), (0, 255, 0)], [(0, 0, 255), (9, 9, 9)]]))
GREEN = '<material name="green"><color rgba="0 1 0 0.5"/></material>'
XACRO = """<robot name="r" xmlns:xacro="http://www.ros.org/wiki/xacro">
  <xacro:arg name="count" default="2"/>
  <xacro:property name="step" value="0.25"/>
  <xacro:include filename="$(find bot)/urdf/parts.xacro"/>
  <link name="base"/>
  <xacro:part name="upper" parent="base" height="${step * 2}"/>
  <xacro:if value="$(arg count)">
    <xacro:part name="lower" parent="upper" height="${-step}"/>
  </xacro:if>
</robot>"""
MACROS = """<robot xmlns:xacro="http://www.ros.org/wiki/xacro">
  <xacro:macro name="part" params="name parent height">
    <link name="${name}">
      <collision><geometry><mesh filename="package://bot/a.obj"/></geometry></collision>
    </link>
    <joint name="${name}_joint" type="continuous">
      <parent link="${parent}"/><child link="${name}"/>
      <origin xyz="0 0 ${height}" rpy="${pi/2} 0 0"/>
    </joint>
  </xacro:macro>
</robot>"""


def inertial(xx=1, yy=1, zz=1, off=0, mass=2, origin=""):
    moments = f'ixx="{xx}" iyy="{yy}" izz="{zz}" ixy="{off}" ixz="{off}" iyz="{off}"'
    return f'<inertial>{origin}<mass value="{mass}"/><inertia {moments}/></inertial>'


def shape(geometry, tag="collision", more=""):
    return f"<{tag}><geometry>{geometry}</geometry>{more}</{tag}>"


HEAVY = inertial()
CUBE = shape('<box size="1 1 1"/>')


def jointed(name, parent, kind="revolute", joint=LIMIT, link=HEAVY, joint_name=None):
    return (
        f'<link name="{name}">{link}</link><joint name="{joint_name or f"j{name}"}" type="{kind}">'
        f'<parent link="{parent}"/><child link="{name}"/>{joint}</joint>'
    )


def mimic(name, leader, terms="", kind="revolute"):
    place = '<origin xyz="0 1 0" rpy="0.3 0 0"/><axis xyz="0 0 2"/>'
    return jointed(name, "base", kind, f'{LIMIT}{place}<mimic joint="{leader}" {terms}/>')


def colored(suffix):
    """A red cube, and a blue post that is tall along y."""
    post = trimesh.creation.box([0.1, 0.6, 0.1]).apply_translation([2, 0.3, 0])
    colors = {trimesh.creation.box(): (255, 0, 0), post: (0, 128, 255)}
    for piece, rgb in colors.items():
        material = trimesh.visual.material.PBRMaterial(baseColorFactor=[*rgb, 255])
        piece.visual = trimesh.visual.TextureVisuals(piece.vertices[:, :2], material)
    if suffix == "dae":
        return trimesh.exchange.dae.export_collada(list(colors))
    return trimesh.Scene(list(colors)).export(file_type=suffix)


def case(text, *repairs, **files):
    """Files by name, with the model first, and each repair as "kind: item"."""
    named = {name.replace("_", "."): content for name, content in files.items()}
    return {"r.urdf": text, **named}, set(repairs)


CASES = {
    "sound": case(
        urdf(
            inertial(2, 3, 4, 0.1, origin='<origin xyz="1 2 3" rpy="0.1 0.2 0.3"/>') + CUBE,
            f'<origin xyz="0 0 1" rpy="1 2 3"/><dynamics damping="2" friction="0.5"/>{LIMIT}',
            "revolute",
            jointed("slider", "arm", "prismatic", link=shape('<cylinder radius="1" length="3"/>'))
            + jointed("puck", "base", "planar", '<axis xyz="0 1 1"/>')
            + jointed("ball", "puck", "spherical", "", inertial(1, 1, 2))
            + jointed("tip", "ball", "fixed", "", shape('<sphere radius="1"/>', "visual", GREEN)),
        )
    ),
    "unbalanced": case(urdf(inertial(1, 1e-6, 1e-6)), "impossible inertia: arm"),
    "singular": case(urdf(inertial(*[1e-6] * 4)), "impossible inertia: arm"),
    "point mass": case(urdf(inertial(0, 0, 0)), "zero inertia: arm"),
    "negative": case(urdf(inertial(mass=-1)), "negative masses: arm", "token masses: arm"),
    "no radius": case(
        urdf(shape('<sphere radius="0"/>') + shape('<sphere radius="0"/>', "visual")),
        "empty collision shapes: arm_collision",
        "empty visuals: arm_visual",
        "token masses: arm",
    ),
    "zero byte": case(urdf(HEAVY) + "\n\0", "trailing zero bytes: r.urdf"),
    "optenv": case(
        urdf(HEAVY, '<origin xyz="$(optenv HOME 0.19 0 0.1)"/>', after='<gazebo a="${x}"/>'),
        'leftover substitutions: xyz="$(optenv HOME 0.19 0 0.1)"',
    ),
    "loose numbers": case(
        urdf(HEAVY, '<origin xyz="-0.5, 0, 1." rpy="0 0 1.57. 0"/><axis xyz="0 0 0"/>'),
        'malformed numbers: xyz="-0.5, 0, 1."',
        'malformed numbers: rpy="0 0 1.57. 0"',
        "zero axes: j",
    ),
    "triangle": case(
        urdf(HEAVY + visual("a.obj") + shape('<mesh filename="a.obj" scale="2 -1 1"/>')),
        "flat visuals: arm_visual",
        "flat collision shapes: arm_collision",
        a_obj=TRIANGLE,
    ),
    "lost mimics": case(
        urdf(HEAVY, kind="fixed", after=mimic("a", "j") + mimic("b", "gone") + mimic("c", "jc")),
        *(f"ignored mimics: j{name}" for name in "abc"),
    ),
    "mimics": case(
        urdf(
            HEAVY,
            after=mimic("c", "jb", 'multiplier="-2" offset="0.5"', "prismatic")
            + mimic("b", "j", 'offset="1"'),
        )
    ),
    "names and ranges": case(
        urdf(
            HEAVY,
            '<limit lower="1" upper="-1"/>',
            "revolute",
            "\n" + jointed("b", "arm", "fixed", joint_name="j"),
        ),
        "empty ranges: j",
        "repeated joint names: j",
    ),
    "jammed": case(
        urdf(
            HEAVY + CUBE,
            after=jointed("cross", "arm", link=HEAVY) + jointed("hand", "cross", link=HEAVY + CUBE),
        ).replace('<link name="base"/>', f'<link name="base">{CUBE}</link>')
    ),
    "floating": case(
        urdf(HEAVY + CUBE, kind="floating", after=jointed("b", "arm", "floating", "")),
        "root link: base",
        "inner floating joints: jb",
    ),
    "plane": case(urdf(shape('<plane normal="0 1 1"/>'), '<origin rpy="1 0 0"/>', "fixed")),
    "mtl": case(urdf(HEAVY + visual("a.obj", GREEN)), a_obj=TWO_COLORS, a_mtl=MTL),
    "lone mtl": case(
        urdf(HEAVY + visual("a.obj", '<material name="green"/>') + visual("a.obj"), after=GREEN),
        a_obj=f"mtllib a.mtl\nusemtl red\n{WEDGE}",
        a_mtl=MTL,
    ),
    "no mtl": case(urdf(HEAVY + visual("a.obj")), "missing materials: a.mtl", a_obj=TWO_COLORS),
    "texture": case(
        urdf(HEAVY + visual("a.obj")),
        a_obj=f"mtllib a.mtl\nusemtl skin\n{WEDGE}",
        a_mtl="newmtl skin\nKd 1 1 1\nmap_Kd C:\\work\\Skin.png\n",
        skin_png=PICTURE,
    ),
    "urdf texture": case(
        urdf(HEAVY + visual("a.obj", '<material name="m"><texture filename="t.png"/></material>')),
        a_obj=WEDGE,
        t_png=PICTURE,
    ),
    "dae": case(urdf(HEAVY + visual("a.dae", GREEN)), a_dae=colored("dae")),
    "glb": case(urdf(HEAVY + visual("a.glb")), a_glb=colored("glb")),
    "ply": case(
        urdf(shape('<mesh filename="a.ply"/>')),
        a_ply=trimesh.creation.cone(1, math.pi).export(file_type="ply"),
    ),
    "xacro": (
        {"bot/urdf/r.urdf.xacro": XACRO, "bot/urdf/parts.xacro": MACROS, "bot/a.obj": WEDGE},
        set(),
    ),
}


def world_vertices(model, data, geom):
    """Of a geom that is a mesh."""
    mesh = model.mesh(model.geom_dataid[geom])
    vertices = model.mesh_vert[mesh.vertadr[0] :][: mesh.vertnum[0]]
    return vertices @ data.geom_xmat[geom].reshape(3, 3).T + data.geom_xpos[geom]
