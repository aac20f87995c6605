"""The TypeScript reader against the Python one, on the same files."""

import base64
import json
import zlib
from dataclasses import replace

import numpy as np
import pytest
from msgspec.structs import replace as changed

import replay
from replay.core.errors import ReplayError
from replay.data.geometry import Shape
from replay.format import limits, pack, with_settings
from support.full_recording import full_recording
from support.sites import REPOSITORY
from support.stage import as_text, at, text_of, variant

pytestmark = pytest.mark.slow

READ = "await format.readReplay(format.parseReplay(it))"
REFUSAL = """async (text) => {
  try { await format.readReplay(format.parseReplay(text)); }
  catch (error) { return [error instanceof format.ReplayError, error.message]; }
}"""


def same(ours, theirs):
    """Equal as float32, which is what the GPU takes."""
    if theirs is None:
        assert ours is None
    else:
        np.testing.assert_allclose(ours, np.ravel(theirs).astype(np.float32), 2e-7, 1e-12)


def same_look(ours, theirs):
    assert (ours["name"], ours["layer"]) == (theirs.name, theirs.layer)
    same(ours["color"], theirs.color)
    if material := getattr(theirs, "material", None):
        assert ours["material"]["texture"] == {"width": 2, "height": 2}
        same(ours["material"]["repeat"], material.repeat)


def same_geometry(ours, theirs):
    assert (ours["bodies"], ours["hidden"]) == (list(theirs.bodies), list(theirs.hidden))
    same(np.ravel(ours["centers"]), theirs.centers)
    assert [joint["axis"] for joint in ours["joints"]] == [list(j.axis) for j in theirs.joints]
    for shape, other in zip(ours["shapes"], theirs.shapes, strict=True):
        assert (shape["kind"], shape["body"]) == (other.kind, other.body)
        same(shape["size"] + shape["pose"], other.size + other.pose)
        same_look(shape, other)
        for part in ("vertices", "triangles", "uvs", "normals") if other.mesh else ():
            same(shape["mesh"][part], getattr(other.mesh, part))


def same_variant(ours, theirs):
    for name in ("label", "slot", "ghost", "scene", "digest"):
        assert ours[name] == getattr(theirs, name)
    same_geometry(ours["geometry"], theirs.geometry)
    for name in ("poses", "awake", "color"):
        same(ours[name], getattr(theirs, name))
    np.testing.assert_array_equal(ours["times"], theirs.times)
    np.testing.assert_equal(ours["metrics"], theirs.metrics)
    for part, other in zip(ours["deformables"], theirs.deformables, strict=True):
        same_look(part, other)
        for name in ("positions", "triangles", "edges", "uvs", "radius"):
            same(part[name], getattr(other, name))
    for marks, other in zip(ours["marks"], theirs.marks, strict=True):
        same_look(marks, other)
        same(np.diff(marks["starts"]), other.counts)
        same(marks["points"], other.points)
        same(marks["colors"], other.colors)
        assert marks["texts"] == list(other.texts)
    same((ours["recoloring"] or {}).get("colors"), theirs.recoloring and theirs.recoloring.colors)
    same((ours["drift"] or {}).get("distance"), theirs.drift and theirs.drift.distance)


def tumbling(frames=600, bodies=5):
    """Noise, and curves of every order that the codec predicts."""
    rng = np.random.default_rng(0)
    t = np.linspace(0, 1, frames)[:, None, None]
    places = 300 * t ** np.arange(bodies)[:, None] * rng.normal(size=(bodies, 3))
    turns = rng.normal(size=(frames, bodies, 4))
    poses = np.concatenate([places, turns / np.linalg.norm(turns, axis=2, keepdims=True)], axis=2)
    odd = np.resize([np.nan, np.inf, -np.inf, -0.0, 5e-324, -1.7e308, 1], frames)
    metrics = {"odd": odd, "__proto__": 1e6 + 1e-5 * t.ravel(), "wide": rng.normal(size=frames)}
    return variant([Shape("box", (1, 1, 1), 0)], poses, metrics=metrics)


def blown_up():
    run = tumbling(5)
    run.poses[3:, 1] = np.nan
    return run


FILES = {
    "every field": lambda: text_of(pack(full_recording())),
    "exact": lambda: text_of(pack(changed(full_recording(), exact=True))),
    "the first release": lambda: (REPOSITORY / "tests/format/samples/version-1.json").read_text(
        "utf-8"
    ),
    "the second release": lambda: (REPOSITORY / "tests/format/samples/version-2.json").read_text(
        "utf-8"
    ),
    "tumbling": lambda: as_text(tumbling()),
    "blown up": lambda: as_text(blown_up()),
    "no bodies": lambda: as_text(variant()),
}


@pytest.mark.parametrize("name", FILES)
def test_both_readers_decode_the_same(view, tmp_path, name):
    text = FILES[name]()
    (tmp_path / "run.json").write_text(text, "utf-8")
    expected = replay.load(tmp_path / "run.json")
    decoded = view.data(READ, text)
    for ours, theirs in zip(decoded["variants"], expected.variants, strict=True):
        same_variant(ours, theirs)
    assert decoded["duration"] == max(run.times[-1] for run in expected.variants)


def test_the_limits_are_those_of_python(view):
    for name in ("MAX_FILE_BYTES", "MAX_VALUES", "MAX_FRAMES"):
        assert view.js(f"format.{name}") == getattr(limits, name)


def test_outside_assets_are_fetched_once_and_shared_by_the_settings_of_a_sweep(view):
    file = json.loads(text_of(with_settings(pack(full_recording()), [pack(full_recording(1.62))])))
    # Under names that no earlier test on this page has decoded.
    text = json.dumps(file)
    for i, name in enumerate(file["assets"]):
        text = text.replace(name, f"{i:020x}")
    result = view.js(
        """async (file) => {
          const { assets } = file, asked = [];
          file.assets = Object.fromEntries(Object.keys(assets).map((name) => [name, null]));
          const get = async (name) => { asked.push(name); return assets[name]; };
          const runs = await Promise.all([undefined, file.settings[0].asset].map(
            (setting) => format.readReplay(file, get, setting)));
          const [a, b] = runs.map((run) => run.variants[0].geometry.shapes[2].mesh);
          return { asked, shared: a === b, g: runs.map((run) => run.header.values.g) };
        }""",
        json.loads(text),
    )
    assert sorted(result.pop("asked")) == [f"{i:020x}" for i in range(3)]
    assert result == {"shared": True, "g": [9.81, 1.62]}


def deflated(raw):
    return base64.b64encode(zlib.compress(raw)).decode()


def one_value(raw):
    return {"codec": "grid", "rows": 6, "columns": 1, "data": deflated(raw)}


@pytest.mark.parametrize(
    ("path", "value", "words"),
    [
        ("version", 3, "format version 3"),
        ("format", "other", "not a replay"),
        ("fps", 0, "damaged"),
        ("variants", 3, "wrong type"),
        ("variants.0.poses", None, "wrong type"),
        ("variants.0.geometry", 7, "has no geometry"),
        ("variants.0.frames", 7, "does not fit"),
        ("variants.0.frames", 2_000_000, "more than 1,000,000 frames"),
        ("variants.0.poses.rows", 10**9, "more than 100,000,000 numbers"),
        ("variants.0.poses.data", "not base64!", "corrupt"),
        ("variants.0.poses.data", "AAAA", "corrupt"),
        ("variants.0.poses.data", deflated(bytes(10**7)), "not the size"),
        ("variants.0.poses.codec", "other", "unknown codec"),
        ("variants.0.times", one_value(bytes(7)), "do not rise"),
        ("variants.0.metrics.height", one_value(bytes(6)), "not the size"),
        ("variants.0.metrics.height", one_value(bytes(8)), "not the size"),
        ("variants.0.metrics.height", one_value(bytes(6) + b"\x80"), "not the size"),
        ("variants.0.metrics.height", one_value(b"\x05" + bytes(6)), "corrupt"),
        ("variants.0.metrics.height", one_value(b"\0" + b"\x81" * 8 + bytes(6)), "corrupt"),
        ("variants.0.marks.0.counts", one_value(bytes(7)), "do not add up"),
        ("variants.0.deformables.0.triangles", one_value(b"\0" + b"\x10" * 6), "out of range"),
        ("variants.0.recoloring.shapes", [9], "shape that does not exist"),
        ("geometries.0.shapes.1.body", 2, "body that does not exist"),
        ("geometries.0.shapes.1.kind", "torus", "malformed"),
        ("geometries.0.shapes.1.size", [1], "malformed"),
        ("geometries.0.shapes.2.mesh", "f" * 20, "is missing"),
        ("geometries.0.shapes.2.mesh", "../other", "not a hash"),
    ],
    ids=lambda value: str(value)[:32],
)
def test_both_readers_refuse_a_damaged_file(view, tmp_path, path, value, words):
    file = part = json.loads(text_of(pack(full_recording())))
    *steps, last = path.split(".")
    for step in steps:
        part = part[int(step) if step.isdigit() else step]
    part[last] = value
    is_ours, message = view.js(REFUSAL, json.dumps(file))
    assert is_ours and words in message
    (tmp_path / "run.json").write_text(json.dumps(file))
    with pytest.raises(ReplayError):
        replay.load(tmp_path / "run.json")


def test_a_file_cut_short_is_damaged(view):
    assert view.js(REFUSAL, as_text(variant())[:50]) == [
        True,
        "This replay is damaged: it is not valid JSON.",
    ]


def sample(view, run, *times):
    code = """it[1].map(((sample) => (time) => structuredClone(sample(time)))(
      format.sampler((await format.readReplay(format.parseReplay(it[0]))).variants[0])))"""
    return view.data(code, [as_text(run, exact=True), times])


@pytest.mark.parametrize("angle", [0.27, 3.0])
@pytest.mark.parametrize("sign", [1, -1])
def test_between_frames_a_body_moves_and_turns_evenly(view, angle, sign):
    end = [4, 0, 0, 0, 0, sign * np.sin(angle / 2), sign * np.cos(angle / 2)]
    run = variant(poses=[at((9, 9, 9)), at((0, 0, 0)), [end]], times=np.array([0, 0.5, 2.5]))
    (frame,) = sample(view, run, 1.0)
    expected = [1, 0, 0, 0, 0, np.sin(angle / 8), np.cos(angle / 8)]
    np.testing.assert_allclose(frame["poses"], expected, atol=1e-5)


def test_a_frame_depends_on_its_time_alone_and_the_ends_hold(view):
    run = replace(full_recording().variants[0], drift=None)
    early, _, again, before, first, last, after = sample(view, run, 0.12, 0.45, 0.12, -1, 0, 0.5, 9)
    np.testing.assert_equal(again, early)
    np.testing.assert_equal(before, first)
    np.testing.assert_equal(after, last)
    same(early["deformables"][0], run.deformables[0].positions[0] + 0.12)
    same(early["marks"][0]["points"], run.marks[0].points[:3])
    same(early["marks"][1]["points"], run.marks[1].points[0] + 0.12)
    same(last["awake"], [0, 1])


def test_the_last_sound_pose_holds_until_the_frame_that_blew_up(view):
    run = blown_up()
    between, after = (frame["poses"].reshape(-1, 7) for frame in sample(view, run, 2.5, 3))
    same(between[1], run.poses[2, 1])
    assert np.isnan(after[1]).all() and np.isfinite(after[0]).all()
