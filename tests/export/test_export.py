"""`replay export`, with the real player, browser and encoder."""

from contextlib import nullcontext

import av
import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image, ImageSequence

from replay import cli
from replay.core.own_output import is_signed
from support.player import PALETTE, Player, where
from support.site_builds import new_site

pytestmark = [pytest.mark.browser, pytest.mark.slow]

SLIDE = """
from replay import Recorder, Scene

rec = Recorder(fps=10)
speed = rec.param("speed", 1.0, values=[1.0, -1.0])
scene = Scene()
scene.add_sphere(0.1, body=scene.add_body("ball"))
run = rec.variant("slide", scene)
for frame in range(11):
    x = speed * frame / 10
    run.frame([[x, 0, 0, 0, 0, 0, 1]], x=x)
rec.save()
"""
# At this distance and field of view, a picture 120 pixels high has 50 to the metre.
FRONT = "camera: {azimuth: 90, elevation: 0, distance: 12, target: [0, 0, 0], fov: 11.421}"
SMALL = ("--size", "160x120")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    files = {"tutorials/slide.py": SLIDE, "tutorials/slide.md": f"---\n{FRONT}\n---\n"}
    site = new_site(tmp_path_factory, files)
    site.replay("record").ok()
    return site


@pytest.fixture
def export(project, tmp_path, monkeypatch, browser):
    # A process holds one Playwright, and the tests have theirs.
    monkeypatch.setattr("replay.export.browser.chromium", lambda: nullcontext(browser))
    monkeypatch.chdir(project.root)

    def run(name, *flags, source="tutorials/slide.py", fails=""):
        result = CliRunner().invoke(cli.main, ["export", source, str(tmp_path / name), *flags])
        assert (result.exit_code != 0, fails in result.output) == (bool(fails), True), result.output
        assert "Running" not in result.output
        return tmp_path / name

    return run


def metres(picture):
    """Where the ball is."""
    return (where(np.array(picture.convert("RGBA"), int), PALETTE[0])[:, 0].mean() - 79.5) / 50


@pytest.mark.parametrize("kind", ["mp4", "webm"])
def test_each_frame_of_a_video_is_at_its_own_time(export, kind):
    path = export(f"a.{kind}", *SMALL, "--fps", "4")
    with av.open(path) as video:
        frames = [(frame.time, metres(frame.to_image())) for frame in video.decode(video=0)]
    assert frames == [pytest.approx((n / 4, n / 4), abs=0.02) for n in range(5)]
    assert is_signed(path.read_bytes()) and not is_signed(path.read_bytes()[:-1])


def test_a_gif_of_a_part_at_another_setting_and_speed(export):
    flags = ("--time", "0.5:1", "--set", "speed=-1", "--fps", "3", "--keys", "speed: 0.5")
    with Image.open(path := export("a.GIF", *SMALL, *flags)) as gif:
        frames = [(metres(each), each.info["duration"]) for each in ImageSequence.Iterator(gif)]
    assert [x for x, _ in frames] == pytest.approx([-3 / 6, -4 / 6, -5 / 6, -1], abs=0.02)
    assert [delay for _, delay in frames] == [330, 340, 330, 330]
    assert is_signed(path.read_bytes())


def test_a_picture_replaces_only_its_own_kind(export, tmp_path):
    (tmp_path / "a.png").write_text("mine")
    assert export("a.png", fails="--force").read_text() == "mine"
    light = Image.open(export("a.png", *SMALL, "--time", "0.35", "--force")).copy()
    assert (light.size, metres(light)) == ((160, 120), pytest.approx(0.35, abs=0.02))
    flags = ("--size", "640x360", "--charts", "--dark")
    dark = np.array(Image.open(export("a.png", *flags, source="replays/slide.json")), int)
    assert dark[0, 0].max() < 60 < 200 < min(light.getpixel((0, 0)))
    assert (dark[:, 420:].max(axis=2) > 150).sum() > 500  # The chart's line and words.


@pytest.mark.parametrize(
    ("name", "flags", "message"),
    [
        ("a.avi", [], "end its name in .mp4"),
        ("a.mp4", ["--size", "641x360"], "must be even"),
        ("a.png", ["--size", "9000x100"], "from 64 to 4096"),
        ("a.png", ["--time", "nan"], "give seconds"),
        ("a.png", ["--time", "1:2"], "one time"),
        ("a.gif", ["--fps", "60"], "at most 50"),
        ("a.png", ["--keys", "layot: row"], 'Did you mean "layout"?'),
        ("a.png", ["--set", "speed=3"], "speed in [1.0, -1.0]"),
        ("a.png", ["--time", "2", *SMALL], "from 0 to 1 s"),
        ("a.mp4", ["--fps", "1e6", *SMALL], "the most is 18,000"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(export, name, flags, message):
    assert not export(name, *flags, fails=message).exists()


def test_a_reader_saves_a_video_with_code_that_loads_only_then(project, page, serve):
    project.build().ok()
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    player = Player.open(page, f"{serve(project.root / 'site')}tutorials/slide/")
    player.run("player.pause(); player.playbackRate = 4")
    assert not any("export.js" in url for url in fetched)
    with page.expect_download() as saving:
        player.menu("Save video").click()
    assert saving.value.suggested_filename == "slide.mp4"
    with av.open(saving.value.path()) as video:
        pictures = [np.array(frame.to_image().convert("RGBA"), int) for frame in video.decode()]
    steps = np.diff([where(picture, PALETTE[0])[:, 0].mean() for picture in pictures])
    assert len(pictures) == 9 and steps[:-1] == pytest.approx(steps[0], abs=1) and steps[0] > 5
