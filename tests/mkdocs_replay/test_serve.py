"""One real `mkdocs serve`, edited as an author would."""

import signal
import time

import psutil
import pytest

from replay.site.project.watching import Watcher
from support.preview import Server
from support.site_builds import new_site
from support.sites import FALLING_BALL

pytestmark = pytest.mark.slow

BALL = FALLING_BALL.replace(
    "rec.save()",
    """import gravity
rec.fact("g", gravity.G * float(open("../data/scale.txt").read()))
open("log.csv", "w").write("written beside the script")
rec.save()""",
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    files = {
        "tutorials/ball.py": BALL,
        "tutorials/ball.md": "g is `{fact} g`.\n",
        "tutorials/gravity.py": "G = 10\n",
        "tutorials/other.py": FALLING_BALL,
        "data/scale.txt": "1",
    }
    server = Server(new_site(tmp_path_factory, files), "mkdocs", "serve")
    try:
        server.wait_for("tutorials/ball/", '.">10</span>')
        yield server
        children = psutil.Process(server.process.pid).children(recursive=True)
        server.process.send_signal(signal.SIGINT)
        server.process.wait(60)
        assert psutil.wait_procs(children, 30)[1] == []
    finally:
        server.process.kill()
        server.process.wait()


def test_an_edit_to_any_traced_input_runs_only_what_it_touched(server):
    server.site.write("tutorials/gravity.py", "G = 20\n")
    server.wait_for("tutorials/ball/", '.">20</span>')
    server.site.write("data/scale.txt", "3")
    server.wait_for("tutorials/ball/", '.">60</span>')
    runs = server.count("Recording tutorials/ball.py")
    server.site.write("tutorials/ball.md", "Now g is `{fact} g`.\n")
    server.wait_for("tutorials/ball/", "Now g is")
    assert server.count("Recording tutorials/ball.py") == runs
    assert server.count("Recording tutorials/other.py") == 1


def test_a_broken_script_shows_its_error_and_recovers(server):
    server.site.write("tutorials/ball.py", BALL + "open('../data/later.txt')\n")
    assert "from an earlier run" in server.wait_for("tutorials/ball/", "FileNotFoundError")
    runs = server.count("Recording tutorials/ball.py")
    server.site.write("docs/index.md", "# Edited\n")
    server.wait_for("", "Edited")
    assert server.count("Recording tutorials/ball.py") == runs
    server.site.write("data/later.txt", "")
    server.site.write("docs/index.md", "# Mended\n")
    server.wait_for("", "Mended")
    assert "replay-notice" not in server.wait_for("tutorials/ball/", "g is")


def test_a_new_script_becomes_a_page_and_a_removed_one_goes(server):
    script = server.site.write("tutorials/new.py", FALLING_BALL.replace("A falling", "A new"))
    server.wait_for("tutorials/", "A new ball")
    script.rename(script.with_name("renamed.py"))
    assert "tutorials/new/" not in server.wait_for("tutorials/", "tutorials/renamed/")


def test_what_a_build_writes_does_not_start_another_but_a_save_during_it_does(tmp_path):
    script, recording, watcher = tmp_path / "a.py", tmp_path / "a.json", Watcher()
    script.write_text("1")

    def build(meanwhile):
        watcher.begin_build()
        for path in meanwhile:
            path.write_text(
                f"{time.time_ns()}" + " " * (path.stat().st_size if path.exists() else 0)
            )
        assert not watcher.changed()
        watcher.end_build([script, (tmp_path, "*.py")], [recording])

    build([script])
    assert watcher.changed()
    build([recording, tmp_path / "log.csv"])
    assert not watcher.changed()
    build([script])
    assert watcher.changed()
    assert not watcher.changed()
