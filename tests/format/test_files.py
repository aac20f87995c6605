import base64
import io
import json
import zlib
from pathlib import Path

import jsonschema
import msgspec
import numpy as np
import pytest
from PIL import Image

import replay
from replay import format as replay_format
from replay.data.header import Header
from replay.format import limits, schema
from support import full_recording as full
from support.recordings import degrees_apart, metres_apart

pytestmark = pytest.mark.slow

SAMPLES = Path(__file__).parent / "samples"


def swept():
    earth, moon = (replay_format.pack(full.full_recording(g)) for g in (9.81, 1.62))
    return replay_format.with_settings(earth, [moon])


@pytest.fixture(params=["whole", "shared", "version-1", "version-2"])
def stored(request, tmp_path):
    """The full recording as written now, in both ways, and as each released version wrote it."""
    if request.param.startswith("version"):
        return SAMPLES / f"{request.param}.json"
    replay_format.write(swept(), tmp_path / "r.json", share_assets=request.param == "shared")
    return tmp_path / "r.json"


@pytest.fixture
def document():
    return json.loads(replay_format.dumps(swept()))


def test_each_version_has_a_sample():
    for version in range(1, schema.VERSION + 1):
        assert json.loads((SAMPLES / f"version-{version}.json").read_bytes())["version"] == version


def test_the_header_comes_back(stored):
    loaded, original = replay.load(stored), full.full_recording()
    for field in set(Header.__struct_fields__) - {"settings"}:
        assert getattr(loaded, field) == getattr(original, field), field
    assert Image.open(io.BytesIO(loaded.figures[0].content)).getpixel((0, 0)) == (255, 128, 0)


def test_the_tracks_come_back(stored):
    (solid, ghost), (original, _) = replay.load(stored).variants, full.full_recording().variants
    assert (solid.label, solid.bodies, solid.scene) == ("solid", ["ball", "wedge"], "drop")
    assert (solid.color, solid.camera) == (original.color, original.camera)
    np.testing.assert_allclose(solid.times, full.TIMES, rtol=1e-10)
    assert metres_apart(solid.poses, original.poses) <= 1e-4
    assert degrees_apart(solid.poses, original.poses) <= 0.05
    for name, series in original.metrics.items():
        np.testing.assert_allclose(solid.metrics[name], series, rtol=1e-7)
    assert np.array_equal(solid.awake, original.awake)
    cloth, cable = solid.deformables
    assert metres_apart(cloth.positions, original.deformables[0].positions) <= 1e-4
    assert np.array_equal(cloth.triangles, full.FACES)
    assert (cable.radius, cable.edges.tolist()) == (0.01, [[0, 1], [1, 2]])
    for marks, wanted in zip(solid.marks, original.marks, strict=True):
        assert (marks.kind, marks.layer) == (wanted.kind, wanted.layer)
        assert np.array_equal(marks.counts, wanted.counts)
        assert metres_apart(marks.points, wanted.points) <= 1e-4
    np.testing.assert_allclose(solid.marks[0].colors, np.eye(4))
    np.testing.assert_allclose(solid.recoloring.colors, original.recoloring.colors, atol=1 / 255)
    assert ghost.ghost and not ghost.drift.identical
    np.testing.assert_allclose(ghost.drift.distance, full.TIMES**2 / 2, rtol=1e-6)


def test_the_geometry_comes_back(stored):
    geometry = replay.load(stored).variants[0].geometry
    original = full.full_recording().variants[0].geometry
    assert [geometry.shapes[i] for i in (0, 1, 3)] == [original.shapes[i] for i in (0, 1, 3)]
    assert (geometry.joints, geometry.centers) == (original.joints, original.centers)
    assert geometry.hidden == ("sites",)
    wedge = geometry.shapes[2]
    assert (wedge.pose, wedge.material.repeat) == ((0, 0, 1, 1, 0, 0, 0), (2, 3))
    mesh = wedge.mesh  # A codec may reorder it.
    corners = np.linalg.norm(mesh.vertices[:, None] - full.CORNERS, axis=2).argmin(axis=1)
    assert metres_apart(mesh.vertices, full.CORNERS[corners]) <= 1e-4
    np.testing.assert_allclose(mesh.uvs, 2 * full.CORNERS[corners, :2], atol=1e-3)
    faces = [np.roll(face, -face.argmin()).tolist() for face in corners[mesh.triangles]]
    assert sorted(faces) == sorted(full.FACES.tolist())


def test_labels_and_cameras_of_version_2_come_back():
    recording = replay.load(SAMPLES / "version-2.json")
    ghost, original = recording.variants[1], full.full_recording().variants[1]
    assert ghost.marks[0].texts == original.marks[0].texts
    assert ghost.geometry.cameras == original.geometry.cameras


def test_a_setting_is_loaded_by_its_values(stored):
    moon = replay.load(stored, {"g": 1.62})
    assert float(moon.facts["gravity"]) == 1.62
    assert metres_apart(moon.variant("solid").poses, full.poses(1.62)) <= 1e-4
    with pytest.raises(replay.ReplayError, match=r"g in \[1.62, 9.81\]"):
        replay.load(stored, {"g": 3})


def test_files_follow_the_published_schema(stored):
    jsonschema.validate(json.loads(stored.read_bytes()), msgspec.json.schema(schema.ReplayFile))


def test_the_header_is_readable_and_comes_first():
    lines = replay_format.dumps(swept()).decode().splitlines()
    assert lines[1:5] == [
        '  "format": "mkdocs-replay",',
        '  "version": 2,',
        '  "fps": 10,',
        '  "device": "A GPU",',
    ]
    assert f'    "tutorials/drop.py": "{"0" * 64}"' in lines[:12]


def test_assets_are_stored_once_for_all_replays_and_settings(tmp_path):
    for name in ("a", "b"):
        replay_format.write(swept(), tmp_path / f"{name}.json", share_assets=True)
    kinds = [json.loads(path.read_bytes())["asset"] for path in (tmp_path / "assets").iterdir()]
    assert sorted(kinds) == ["image", "mesh", "setting"]
    assert (
        replay_format.dumps(replay_format.read_whole(tmp_path / "a.json")).count(b'"asset":"mesh"')
        == 1
    )


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: json.dumps(json.loads(text), indent=4, sort_keys=True).encode(),
    ],
    ids=["crlf", "bom", "reformatted"],
)
def test_a_replay_and_its_assets_survive_being_saved_again(tmp_path, save):
    replay_format.write(swept(), tmp_path / "r.json", share_assets=True)
    for path in tmp_path.rglob("*.json"):
        path.write_bytes(save(path.read_text(encoding="utf-8")))
    assert replay.load(tmp_path / "r.json", {"g": 1.62}).output == "héllo\n"


def refusal(tmp_path, content):
    path = tmp_path / "bad.json"
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    with pytest.raises(replay.ReplayError) as caught:
        replay.load(path)
    assert str(caught.value).startswith(f"{path}:")
    return str(caught.value)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "line 1 is not valid JSON"),
        (b'{\n"fps": 30,\n<<<<<<< HEAD\n', "line 3 is not valid JSON"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "is not valid UTF-8"),
        (b"[" * 100_000, "damaged"),
        (b'{"name": "a package"}', "not a replay"),
        (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        (b'{"format": "mkdocs-replay", "version": 99}', "Upgrade mkdocs-replay"),
    ],
    ids=["empty", "conflict", "binary", "deep", "other", "lfs", "newer"],
)
def test_what_is_no_replay_is_refused_in_words(tmp_path, content, words):
    assert words in refusal(tmp_path, content)


def test_a_missing_file_or_asset_is_named(tmp_path):
    with pytest.raises(replay.ReplayError, match=r"nothing\.json: cannot be read"):
        replay.load(tmp_path / "nothing.json")
    replay_format.write(swept(), tmp_path / "r.json", share_assets=True)
    mesh = next(p for p in (tmp_path / "assets").iterdir() if b'"asset":"mesh"' in p.read_bytes())
    mesh.write_bytes(mesh.read_bytes().replace(b'"crease":35', b'"crease":36'))
    with pytest.raises(replay.ReplayError, match=f"{mesh.name} is not what its name says"):
        replay.load(tmp_path / "r.json")
    mesh.unlink()
    with pytest.raises(replay.ReplayError, match=f"{mesh.name} is missing"):
        replay.load(tmp_path / "r.json")


def leaves(node):
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        yield from leaves(value) if isinstance(value, dict | list) else [(node, key)]


def test_no_single_wrong_value_escapes_as_a_traceback(tmp_path):
    document = json.loads(replay_format.dumps(replay_format.pack(full.full_recording())))
    path, refused = tmp_path / "bad.json", 0
    for index, (node, key) in enumerate(list(leaves(document))):
        good = node[key]
        wrongs = [good[:-4], good[::-1]] if isinstance(good, str) else [0, 7, 10**30, -1, None]
        for node[key] in (wrongs[index % len(wrongs)], wrongs[(index + 2) % len(wrongs)]):
            path.write_text(json.dumps(document))
            try:
                replay.load(path)
            except replay.ReplayError:
                refused += 1
        node[key] = good
    assert refused > 100


def test_a_flipped_bit_in_a_track_is_noticed(tmp_path, document):
    track = document["variants"][0]["poses"]
    raw = bytearray(base64.b64decode(track["data"]))
    raw[len(raw) // 2] ^= 4
    track["data"] = base64.b64encode(raw).decode()
    assert "record it again" in refusal(tmp_path, document)


def test_a_huge_track_is_refused_before_it_is_inflated(tmp_path, document, monkeypatch):
    document["variants"][0]["poses"]["rows"] = limits.MAX_VALUES
    document["geometries"][0]["shapes"] = []
    del document["variants"][0]["recoloring"]
    monkeypatch.setattr(zlib, "decompressobj", lambda: pytest.fail("it was inflated"))
    assert "too large" in refusal(tmp_path, document)


def test_a_track_that_inflates_past_its_stated_size_is_refused(tmp_path, document):
    bomb = base64.b64encode(zlib.compress(bytes(10**7))).decode()
    document["variants"][0]["poses"]["data"] = bomb
    assert "not the size that it states" in refusal(tmp_path, document)


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    path = tmp_path / "r.json"
    path.write_text("the good one")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(replay.ReplayError, match="No space left"):
        replay_format.write(swept(), path)
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [("r.json", "the good one")]
