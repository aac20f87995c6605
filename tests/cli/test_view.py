"""`replay view`, the page that stands alone, and a recording in a notebook."""

import http.client
import json
import re
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner

from replay import Recorder, Scene, load
from replay.cli import main
from replay.export.page import standalone_page
from replay.format import pack, write
from support.capture import BALL, PRELUDE

pytestmark = pytest.mark.slow

HOSTILE = '</script><!--<script><img src=x onerror="window.broken=1">&amp;é'
READY = "replay-player[state=ready]"


def recording(label="drop"):
    scene, rec = Scene(), Recorder(fps=10)
    scene.add_sphere(0.1, body=scene.add_body(label))
    run = rec.variant(label, scene)
    for frame in range(6):
        run.frame([0, 0, frame, 0, 0, 0, 1], **{label: frame})
    rec.fact("said", label, label=label)
    rec.fact("peak", 3.14159, unit="m", digits=3)
    rec.fact("rows", [{"a": 1.5, "b": label}])
    return rec.recording()


def view(*args):
    return CliRunner().invoke(main, ["view", *map(str, args)])


def embedded(path):
    return json.loads(
        re.search(r'application/json">(.*?)</script>', path.read_text("utf-8"), re.S)[1]
    )


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_an_unedited_script_becomes_one_file_that_plays(tmp_path, page):
    Path("in here").mkdir()
    Path("in here/fall.py").write_text(
        "import os, sys\nos.environ['MUJOCO_GL'] = 'egl'\n"
        + PRELUDE
        + "import mujoco.viewer\nmujoco.Renderer(m).render()\nd.qpos[2] = float(sys.argv[2])\n"
        + "mujoco.viewer.launch(m, d)\n"
    )
    done = view("in here/fall.py", "--seconds", 0.5, "--out", "page.html", "--", "--height", 7)
    assert done.exit_code == 0, done.output
    assert sorted(path.name for path in tmp_path.rglob("*.*")) == ["fall.py", "page.html"]
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto((tmp_path / "page.html").as_uri())
    assert page.wait_for_selector(READY).evaluate("player => player.duration") == pytest.approx(0.5)
    assert page.title() == "fall.py"
    assert [url for url in asked if not url.startswith(("blob:", "data:"))] == [page.url]
    assert str(tmp_path) not in (tmp_path / "page.html").read_text("utf-8")


def test_a_model_runs_from_its_keyframe():
    Path("ball.xml").write_text(BALL)
    done = view("ball.xml", "--keyframe", "aside", "--seconds", 1, "--fps", 5, "-o", "a/b.html")
    assert done.exit_code == 0, done.output
    Path("b.json").write_text(json.dumps(embedded(Path("a/b.html"))))
    poses = load("b.json").variants[0].poses
    assert (len(poses), poses[0, 0, :3]) == (6, pytest.approx([1, 0, 3], abs=1e-3))


def test_its_own_page_is_replaced_and_another_only_by_force():
    write(pack(recording()), Path("drop.json"))
    Path("mine.html").write_text("mine")
    assert [view("drop.json", "-o", "a.html").exit_code for _ in range(2)] == [0, 0]
    assert view("drop.json", "-o", "mine.html", "--force").exit_code == 0
    assert embedded(Path("mine.html"))["variants"][0]["label"] == "drop"


def test_a_classic_replay_is_converted():
    poses = "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAPw=="
    variant = {"label": "old", "fps": 30, "bodies": 1, "frames": 1, "poses": poses, "shapes": []}
    Path("old.json").write_text(json.dumps({"fps": 30, "variants": [variant]}))
    done = view("old.json", "--out", "old.html")
    assert done.exit_code == 0, done.output
    assert embedded(Path("old.html"))["variants"][0]["label"] == "old"


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["absent.py"], "absent.py: there is no such file"),
        (["notes.txt"], "give a script (.py), a model"),
        (["empty.json"], "not a replay"),
        (["empty.json", "--seconds", 1], "--seconds does not apply to a replay"),
        (["empty.json", "--out", "empty.json"], "end its name in .html"),
        (["raises.py", "--keyframe", 1], "--keyframe does not apply to a script"),
        (["raises.py", "--seconds", "nan"], "above 0"),
        (["raises.py", "--worlds", "a"], "list them with commas"),
        (["raises.py", "--out", "page.html"], "--force"),
        (["raises.py", "--out", "page.html", "--force"], "ZeroDivisionError"),
        (["ball.xml", "--seconds", 100000], "6,000,001 frames"),
    ],
)
def test_bad_input_gets_one_clear_message_and_loses_nothing(args, words):
    files = {"notes.txt": "", "empty.json": "{}", "raises.py": "1 / 0", "page.html": "mine"}
    files["ball.xml"] = BALL
    for name, text in files.items():
        Path(name).write_text(text)
    done = view(*args)
    assert isinstance(done.exception, SystemExit)
    assert words in done.output
    assert {name: Path(name).read_text() for name in files} == files


def test_it_serves_one_page_on_the_loopback_address_and_opens_it(tmp_path, monkeypatch):
    write(pack(recording()), tmp_path / "drop.json")
    monkeypatch.setenv("BROWSER", "echo opened %s")
    command = [sys.executable, "-m", "mkdocs_replay", "view", "drop.json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url, port = re.search(r"http://127.0.0.1:(\d+)/", server.stdout.readline()).group(0, 1)
            assert server.stdout.readline() == f"opened {url}\n"
            sockets = psutil.Process(server.pid).net_connections()
            assert [socket.laddr.ip for socket in sockets] == ["127.0.0.1"]

            def get(path, **headers):
                connection = http.client.HTTPConnection("127.0.0.1", int(port))
                connection.request("GET", path, headers=headers)
                with connection.getresponse() as response:
                    return response.status, b"<replay-player" in response.read()

            assert get("/") == (200, True)
            assert get("/drop.json") == get("/", Host="elsewhere.invalid") == (404, False)
            assert "cannot be used" in view("drop.json", "--port", port).output
            server.send_signal(signal.SIGINT)
            assert server.wait() == 0
        finally:
            server.kill()


def test_several_players_share_a_page_and_all_words_stay_text(tmp_path, page):
    replays = [pack(recording(HOSTILE)), pack(recording())]
    (tmp_path / "page.html").write_text(standalone_page(HOSTILE, replays), "utf-8")
    page.goto((tmp_path / "page.html").as_uri())
    for player in page.locator("replay-player").all():
        player.scroll_into_view_if_needed()
        player.and_(page.locator(READY)).wait_for()
    assert page.locator("h1").inner_text() == HOSTILE
    assert page.locator("section > table td").all_inner_texts()[:4] == [
        HOSTILE,
        "3.14\N{NO-BREAK SPACE}m",
        "1.5",
        HOSTILE,
    ]
    assert (page.locator("img").count(), page.evaluate("window.broken")) == (0, None)


def test_a_recording_displays_itself_in_a_notebook(page):
    page.set_content("<!doctype html><div></div>")
    page.evaluate(
        "html => document.querySelector('div').innerHTML = html", recording()._repr_html_()
    )
    player = page.frame_locator("iframe").locator(READY)
    assert player.evaluate("player => player.duration") == pytest.approx(0.5)
    page.wait_for_function(
        "() => frames[0].innerHeight === Math.ceil(frames[0].document.body.offsetHeight)"
    )
