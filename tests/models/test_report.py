"""Nothing is lost in silence, and nothing is reported that did not happen."""

import pytest

from replay.models.convert.conversion import convert
from support.convert_models import WEDGE, gripper, mjcf, urdf, visual
from support.files import write

pytestmark = pytest.mark.engine

TENDON = '<tendon><fixed name="t"><joint joint="a" coef="1"/></fixed></tendon>'
FIELD = '<asset><hfield name="h" nrow="2" ncol="2" size="1 1 1 1"/></asset>'
CHECKS = """<asset><texture name="c" type="2d" builtin="checker" width="8" height="8"/>
  <material name="c" texture="c"/></asset>"""


def equality(*elements):
    return mjcf(after=f"<equality>{''.join(elements)}</equality>")


def reported(source, suffix):
    notes = convert(source, source.with_name(f"out.{suffix}")).notes
    return {(note.kind, note.topic, item) for note in notes for item in note.items or [None]}


@pytest.mark.parametrize("suffix", ["urdf", "sdf", "usda"])
@pytest.mark.parametrize(
    ("text", "topic", "item"),
    [
        (mjcf(after=TENDON), "tendons", "t"),
        (
            mjcf(after=TENDON + '<actuator><motor name="m" tendon="t"/></actuator>'),
            "actuators",
            "m",
        ),
        (equality('<connect name="c" body1="b" anchor="0 0 0"/>'), "closed chains", "c"),
        (equality('<weld body1="b"/>'), "closed chains", "weld 0"),
        (equality('<joint joint1="a" joint2="b" polycoef="0 1 1 0 0"/>'), "equalities", "joint 0"),
        (equality('<joint joint1="a" joint2="b" active="false"/>'), "equalities", "joint 0"),
        (equality('<joint joint1="a"/>'), "equalities", "joint 0"),
        (
            equality('<joint joint1="a" joint2="b"/>', '<joint joint1="b" joint2="a"/>'),
            "equalities",
            "joint 1",
        ),
        (mjcf(after='<option timestep="0.01"/>'), "solver settings", "timestep=0.01"),
        (
            mjcf(after='<option><flag island="disable"/></option>'),
            "solver settings",
            "flag island=disable",
        ),
        (mjcf(after='<sensor><jointpos name="s" joint="a"/></sensor>'), "sensors", "s"),
        (mjcf(after='<keyframe><key name="home"/></keyframe>'), "keyframes", "home"),
        (mjcf("<camera/>"), "cameras", "<camera> at m.xml:3"),
        (mjcf('<site name="tip"/>'), "sites", "tip"),
        (
            mjcf(after='<default><geom solref="0.1 1"/></default>'),
            "contact settings",
            "geom solref",
        ),
        (mjcf('<geom size="1" contype="2"/>'), "collision filters", "geom contype"),
        (mjcf('<body gravcomp="1"/>'), "gravity compensation", "body gravcomp"),
        (mjcf('<geom size="1" adhesion="1"/>'), "other attributes", "geom adhesion"),
        (mjcf(joint='damping="1 2"'), "nonlinear joints", "a"),
        (mjcf('<geom name="g" size="1" material="c"/>', CHECKS), "textures", "g"),
        (
            mjcf('<geom name="g" size="1" group="4" contype="0" conaffinity="0"/>'),
            "hidden geoms",
            "g",
        ),
        (
            mjcf(after=FIELD + '<worldbody><geom name="g" type="hfield" hfield="h"/></worldbody>'),
            "height fields",
            "g",
        ),
    ],
    ids=lambda value: "" if "<" in value else value,
)
def test_what_no_other_format_keeps(tmp_path, text, topic, item, suffix):
    assert ("lost", topic, item) in reported(write(tmp_path / "m.xml", text), suffix)


@pytest.mark.parametrize(
    ("text", "note", "formats"),
    [
        (mjcf('<geom name="g" type="capsule" size="1 1"/>'), ("changed", "capsules", "g"), "urdf"),
        (
            mjcf('<geom name="g" type="ellipsoid" size="1 2 3"/>'),
            ("changed", "ellipsoids", "g"),
            "urdf usda",
        ),
        (mjcf(joint='armature="1"'), ("lost", "armature", "a"), "urdf sdf"),
        (mjcf(joint='stiffness="1"'), ("lost", "joint springs", "a"), "urdf usda"),
        (mjcf(joint='type="ball"'), ("changed", "ball joints", "a"), "urdf"),
        (mjcf(joint='type="ball" range="0 9"'), ("lost", "joint limits", "a"), "urdf sdf usda"),
        (mjcf(joint='ref="9"'), ("changed", "reference poses", "a"), "urdf sdf usda"),
        (mjcf(joint='pos="0 1 0"'), ("added", "links", "a_link"), "urdf"),
        (mjcf(joint='range="0 9"'), ("added", "velocity limits", "a"), "urdf"),
        (mjcf(joint='type="slide"'), ("added", "position limits", "a"), "urdf"),
        (
            mjcf('<geom size="1" friction="2"/>'),
            ("lost", "contact settings", "geom friction"),
            "urdf",
        ),
        (
            mjcf(after='<option gravity="0 0 -1"/>'),
            ("lost", "solver settings", "gravity=0 0 -1"),
            "urdf sdf",
        ),
    ],
    ids=lambda value: value[1] if isinstance(value, tuple) else "",
)
def test_what_only_some_formats_keep(tmp_path, text, note, formats):
    source = write(tmp_path / "m.xml", text)
    assert [s for s in ("urdf", "sdf", "usda") if note in reported(source, s)] == formats.split()


@pytest.mark.parametrize("suffix", ["urdf", "sdf", "usda"])
def test_a_plain_model_loses_nothing(tmp_path, suffix):
    assert "lost" not in {note[0] for note in reported(write(tmp_path / "m.xml", mjcf()), suffix)}


def test_what_a_urdf_loses(tmp_path):
    source = gripper(tmp_path)
    always = {("transmissions", "wrist_drive"), ("Gazebo settings", "palm")}
    speeds = {
        ("velocity limits", s) for s in ("wrist (3 rad/s)", "left (2 rad/s)", "right (0.1 m/s)")
    }
    for suffix, expected in {"xml": always | speeds, "sdf": always, "usda": always}.items():
        assert {note[1:] for note in reported(source, suffix) if note[0] == "lost"} == expected


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (urdf(), ("added", "token masses", "arm")),
        (
            urdf('<collision><geometry><box size="1 1 1"/></geometry></collision>'),
            ("added", "masses", "arm (1000 kg)"),
        ),
        (urdf(kind="planar"), ("changed", "planar joints", "j")),
        (urdf(joint='<limit effort="1"/>', kind="revolute"), ("changed", "empty ranges", "j")),
        (urdf(joint='<safety_controller k_velocity="1"/>'), ("lost", "soft limits", "j")),
        (urdf("<self_made/>"), ("lost", "other elements", "<self_made> at r.urdf:3")),
        (urdf(visual("a.obj")), ("changed", "mesh colours", "a.mtl")),
        (
            urdf(visual("a.obj", '<material name="m"><texture filename="no.png"/></material>')),
            ("changed", "missing materials", "no.png"),
        ),
    ],
    ids=lambda value: value[1] if isinstance(value, tuple) else "",
)
def test_what_happens_to_a_urdf(tmp_path, text, note):
    write(tmp_path / "a.obj", f"mtllib a.mtl\nusemtl red\n{WEDGE}")
    write(tmp_path / "a.mtl", "newmtl red\nKd 1 0 0")
    assert note in reported(write(tmp_path / "r.urdf", text), "xml")


def test_mujocos_warnings_are_in_the_report_and_nowhere_else(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "part.xml", mjcf(after='<option iterations="7"/>'))
    text = """<mujoco><asset><model name="part" file="part.xml"/></asset>
      <worldbody><attach model="part" body="a" prefix="p"/></worldbody></mujoco>"""
    notes = convert(write(tmp_path / "m.xml", text), "m.urdf").notes
    (warning,) = (note.text for note in notes if note.topic == "MuJoCo's warnings")
    assert "iterations: parent has 100" in warning
    assert capfd.readouterr() == ("", "")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["m.urdf", "m.xml", "part.xml"]
