import base64
import io
import json
import zlib
from dataclasses import replace

import numpy as np
import PIL.Image
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial import KDTree

import replay
from replay.data.geometry import Geometry, Image, Material, Mesh, Shape
from replay.data.recording import Recording
from replay.data.tracks import Variant
from replay.format import asset_packer, draco, dumps, pack, schema, with_settings
from replay.format.unpacker import Unpacker
from support.meshes import off_torus, torus, volume
from support.pictures import png
from support.recordings import through_disk


def showing(*shapes):
    variant = Variant("only", Geometry((), shapes), np.zeros(1), np.empty((1, 0, 7)))
    return Recording(fps=1, variants=(variant,))


def shape(mesh, scale=1.0, **fields):
    return Shape("mesh", (scale,) * 3, mesh=mesh, **fields)


@pytest.fixture(scope="module")
def heavy():
    return pack(showing(shape(torus())))


def kinds(file):
    return sorted(type(asset).__name__ for asset in file.assets.values())


@pytest.mark.slow
@pytest.mark.parametrize("scale", [1e-3, 1, 30])
def test_a_heavy_mesh_keeps_its_form_and_its_shading(tmp_path, scale):
    mesh = torus(shaded=True)
    back = through_disk(showing(shape(mesh, scale)), tmp_path / "r.json").variants[0].shapes[0].mesh
    assert len(back.triangles) == len(mesh.triangles)
    assert off_torus(back.vertices).max() <= min(1e-4 / scale, 2.4e-3)
    assert volume(back) == pytest.approx(2 * np.pi**2 * 0.5 * 0.2**2, rel=0.004)
    middles = KDTree(mesh.vertices[mesh.triangles].mean(axis=1))
    twins = mesh.triangles[middles.query(back.vertices[back.triangles].mean(axis=1))[1]]
    for part, tolerance in (("uvs", 2**-13), ("normals", 0.01)):
        ours, theirs = getattr(back, part)[back.triangles], getattr(mesh, part)[twins]
        np.testing.assert_allclose(ours.mean(axis=1), theirs.mean(axis=1), atol=tolerance)


@given(st.integers(0, 999), st.integers(3, 12), st.integers(1, 30), st.sampled_from([0, 1e4]))
def test_any_soup_of_triangles_comes_back_with_each_face_and_its_side(seed, points, faces, far):
    rng = np.random.default_rng(seed)
    mesh = Mesh(far + rng.normal(size=(points, 3)), rng.integers(points, size=(faces, 3)))

    def turned(triangles):
        return {min((a, b, c), (b, c, a), (c, a, b)) for a, b, c in triangles if a != b != c != a}

    asset = draco.compress(mesh, draco.fine_step(mesh, 1))
    if asset is None:
        assert not turned(mesh.triangles.tolist())
        return
    back = draco.decompress(asset, Unpacker())
    apart, original = KDTree(mesh.vertices).query(back.vertices)
    assert apart.max() <= 1e-4
    assert turned(original[back.triangles].tolist()) == turned(mesh.triangles.tolist())


def test_only_a_heavy_recording_needs_the_decoder(heavy):
    light = pack(showing(shape(torus(around=20, across=10))))
    assert (light.draco, light.preview, kinds(light)) == (False, None, ["MeshAsset"])
    assert heavy.draco and kinds(heavy) == ["DracoAsset", "PreviewAsset"]
    assert with_settings(light, [heavy]).draco


def test_what_draco_cannot_hold_keeps_the_plain_codec(tmp_path, monkeypatch):
    monkeypatch.setattr(asset_packer, "HEAVY_TRIANGLES", 0)
    small = torus(around=8, across=6)
    terrain, point = (replace(small, vertices=small.vertices * size) for size in (1e4, 0))
    empty = Mesh(np.empty((0, 3)), np.empty((0, 3), int))
    recording = showing(*map(shape, (terrain, point, empty, small)))
    assert kinds(pack(recording)) == ["DracoAsset", *["MeshAsset"] * 3, "PreviewAsset"]
    back = through_disk(recording, tmp_path / "r.json").variants[0].shapes[0].mesh
    assert off_torus(back.vertices, 5000, 2000).max() <= 1e-4


def test_the_preview_is_a_lighter_mesh_of_the_same_form(heavy):
    ((name, asset),) = heavy.assets[heavy.preview].stand_ins.items()
    coarse = draco.decompress(asset, Unpacker())
    assert len(asset.data) < 0.7 * len(heavy.assets[name].data)
    assert off_torus(coarse.vertices).max() < 0.003
    assert volume(coarse) == pytest.approx(volume(torus()), rel=0.01)


def test_a_heavy_texture_has_a_small_stand_in_whose_cube_faces_stay_square():
    noise = np.random.default_rng(0).integers(100, 140, (6 * 200, 200, 3))
    file = pack(showing(Shape("box", (1, 1, 1), material=Material(Image(png(noise)), "cube"))))
    (small,) = file.assets[file.preview].stand_ins.values()
    picture = PIL.Image.open(io.BytesIO(base64.b64decode(small.data)))
    assert picture.size == (96, 6 * 96) and not file.draco
    assert np.mean(picture.convert("RGB")) == pytest.approx(119.5, abs=2)


@pytest.mark.parametrize(
    ("field", "value", "words"),
    [
        ("data", "AAAA", "corrupt"),
        ("data", base64.b64encode(zlib.compress(b"no mesh")).decode(), "corrupt"),
        ("triangles", 5000, "not the size"),
        ("triangles", 10**9, "too large"),
    ],
)
def test_a_damaged_mesh_is_refused_in_words(tmp_path, heavy, field, value, words):
    document = json.loads(dumps(heavy))
    name = next(n for n, asset in heavy.assets.items() if isinstance(asset, schema.DracoAsset))
    document["assets"][name][field] = value
    (tmp_path / "r.json").write_text(json.dumps(document))
    with pytest.raises(replay.ReplayError, match=words):
        replay.load(tmp_path / "r.json")
