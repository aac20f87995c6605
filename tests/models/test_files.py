"""The command, and what a conversion does to the disk."""

import json
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image
from pxr import UsdGeom, UsdShade, UsdValidation

from replay import ReplayError
from replay.cli import main
from replay.core.installing import install_command
from replay.models.convert.conversion import convert
from support.convert_models import MODELS, WEDGE, gripper, mjcf, urdf, visual
from support.convert_readers import read
from support.files import tree, write

pytestmark = [pytest.mark.engine, pytest.mark.slow]


def replay(*arguments):
    return CliRunner().invoke(main, ["convert", *map(str, arguments)], catch_exceptions=False)


def test_the_command_does_what_the_function_does(tmp_path):
    source = gripper(tmp_path)
    report = convert(str(source), str(tmp_path / "a/g.xml"), physics=True, free_base=True)
    arguments = (source, tmp_path / "b/g.xml", "--physics", "--free-base")
    printed = replay(*arguments).stdout
    assert printed == f"{report}\n"
    assert printed.startswith("gripper.urdf (URDF) -> g.xml (MJCF): 5 bodies, 3 joints, 1.73457 kg")
    assert "Lost\n" in printed and "velocity limits: MJCF has none.\n      wrist (3" in printed
    assert json.loads(replay(*arguments, "--json").stdout) == json.loads(json.dumps(asdict(report)))
    assert tree(tmp_path / "a") == tree(tmp_path / "b")
    assert {name for name, content in tree(tmp_path / "a").items() if content} == set(report.files)


def test_a_package_can_be_placed_by_hand(tmp_path):
    write(tmp_path / "far/away/a.obj", WEDGE)
    source = write(tmp_path / "r.urdf", urdf(visual("package://p/a.obj")))
    assert "1 file is missing" in replay(source, tmp_path / "r.xml").output
    assert replay(source, tmp_path / "r.xml", "--package", f"p={tmp_path}/far/away").exit_code == 0
    assert "not NAME=FOLDER" in replay(source, tmp_path / "r.xml", "--package", "p").output


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("m.xml m.urfd", 'Did you mean ".urdf"?'),
        ("m.xml out", "extension picks its format"),
        ("m.xml other.xml", "is MJCF already"),
        ("m.sdf m.urdf", "only MJCF and URDF"),
        ("gone.xml m.urdf", "gone.xml: cannot be read: No such file"),
        (". m.urdf", "cannot be read: Is a directory"),
        ("m.xml m.sdf --physics", "MJCF only"),
        ("m.xml m.xml/m.urdf", "cannot be written"),
    ],
)
def test_a_mistake_gets_a_message_and_writes_nothing(tmp_path, monkeypatch, arguments, words):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "m.xml", mjcf())
    result = replay(*arguments.split())
    assert result.exit_code == 1 and words in result.output
    assert list(tree(tmp_path)) == ["m.xml"]


@pytest.mark.parametrize("target", ["m.xml", "part.urdf", "link.urdf", "hard.urdf", "out.urdf"])
def test_no_input_is_overwritten(tmp_path, target):
    write(tmp_path / "out_urdf_assets/a.obj", WEDGE)
    write(tmp_path / "part.urdf", '<a><asset><mesh file="out_urdf_assets/a.obj"/></asset></a>')
    text = mjcf('<geom type="mesh" mesh="a"/>', '<include file="part.urdf"/>')
    source = write(tmp_path / "m.xml", text)
    (tmp_path / "link.urdf").symlink_to(source)
    (tmp_path / "hard.urdf").hardlink_to(source)
    before = tree(tmp_path)
    with pytest.raises(ReplayError, match="would be overwritten"):
        convert(source, tmp_path / target)
    assert tree(tmp_path) == before


@pytest.mark.parametrize("earlier_output", [False, True])
def test_a_failure_at_the_last_step_undoes_the_others(tmp_path, earlier_output):
    source = gripper(tmp_path)
    (tmp_path / "out/g.xml").mkdir(parents=True)
    if earlier_output:
        write(tmp_path / "out/g_xml_assets/part.obj", "earlier")
    before = tree(tmp_path)
    with pytest.raises(ReplayError, match=r"g\.xml: cannot be written"):
        convert(source, tmp_path / "out/g.xml", force=True)
    assert tree(tmp_path) == before


def test_another_process_in_another_folder_writes_the_same_bytes(tmp_path):
    code = """if True:
        import sys
        from replay.models.convert.conversion import convert
        assert not {"mujoco", "pxr"} & set(sys.modules)
        for name in ("g.xml", "g.sdf", "g.usda", "g.usdc"):
            print(convert("gripper/urdf/gripper.urdf", name).to_json())
        print(convert("g.xml", "g.urdf").to_json())"""
    printed = []
    for folder in (tmp_path / "one", tmp_path / "the other"):
        gripper(folder)
        printed.append(subprocess.check_output([sys.executable, "-c", code], cwd=folder))
    files = tree(tmp_path / "one")
    assert printed[0] == printed[1] and files == tree(tmp_path / "the other")
    assert not [c for c in (*files.values(), *printed) if c and bytes(tmp_path) in c]


@pytest.mark.parametrize(("module", "extra"), [("mujoco", "mujoco"), ("pxr.UsdPhysics", "usd")])
def test_a_missing_library_names_its_extra(tmp_path, monkeypatch, module, extra):
    monkeypatch.setitem(sys.modules, module, None)
    assert install_command(extra) in replay(MODELS / "arm.xml", tmp_path / "a.usda").output


def test_a_texture_lies_the_same_way_after_each_conversion(tmp_path):
    pixels = np.arange(18, dtype=np.uint8).reshape(2, 3, 3)
    Image.fromarray(pixels).save(tmp_path / "skin.bmp")
    write(tmp_path / "a.obj", WEDGE)
    material = '<material name="m"><texture filename="skin.bmp"/></material>'
    write(tmp_path / "1.urdf", urdf(visual("a.obj", material)))
    for step in ("1.urdf 2.xml", "2.xml 3.urdf", "3.urdf 4.usda", "3.urdf 5.sdf"):
        convert(*(tmp_path / name for name in step.split()))
    stage = read(tmp_path / "4.usda").stage
    mesh = UsdGeom.Mesh(stage.GetPrimAtPath("/r/arm/arm_visual"))
    uvs = UsdGeom.PrimvarsAPI(mesh).GetPrimvar("st").Get()
    corners = sorted(np.hstack([mesh.GetPointsAttr().Get(), uvs]).astype(float).round(5).tolist())
    assert corners == [[0, 0, 0, 0, 0], [0, 0, 0.3, 1, 1], [0, 0.2, 0, 0, 0.75], [0.1, 0, 0, 1, 0]]
    bound, _ = UsdShade.MaterialBindingAPI(mesh).ComputeBoundMaterial()
    picture = bound.GetPrim().GetChild("UsdUVTexture").GetAttribute("inputs:file").Get()
    assert np.array_equal(Image.open(picture.resolvedPath), pixels)
    assert "<albedo_map>5_sdf_assets/skin.png<" in Path(tmp_path / "5.sdf").read_text()


@pytest.mark.parametrize("name", ["arm", "awkward"])
def test_openusds_validators_find_nothing(tmp_path, name):
    convert(MODELS / f"{name}.xml", tmp_path / "r.usd")
    validators = UsdValidation.ValidationRegistry().GetOrLoadAllValidators()
    stage = read(tmp_path / "r.usd").stage
    errors = UsdValidation.ValidationContext(validators).Validate(stage)
    assert [error.GetMessage() for error in errors] == []
