"""One real `mkdocs serve`, through a morning of edits."""

import signal
import socket
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

import replay
from support.run import alive, script, wait_for

pytestmark = pytest.mark.slow

COUNTS = "open('runs.csv', 'a').write('%s')\n"


def test_serve_runs_what_an_edit_touched_and_outlives_a_broken_script(shop):
    shop.write("data/g.txt", "1")
    shop.write("tutorials/_help.py", "G = float(open('../data/g.txt').read())")
    job = shop.add("a", script(COUNTS % "a" + "from _help import G", "G"))
    shop.add("b", script(COUNTS % "b"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"127.0.0.1:{listener.getsockname()[1]}"

    def page(path="tutorials/a/"):
        try:
            with build_opener(ProxyHandler({})).open(f"http://{address}/{path}") as answer:
                return answer.read().decode()
        except OSError:
            assert server.poll() is None, shop.read("log")
            return ""

    def value():
        return replay.load(shop.project.path_of(job)).facts["value"].value

    server = shop.start(
        *("-m", "mkdocs", "serve", "-a", address),
    )
    try:
        wait_for(page, "the first build")
        shop.write("data/g.txt", "2")
        wait_for(lambda: value() == 2, "a run for the data file")

        shop.write("tutorials/_help.py", "G = 1 / 0")
        wait_for(lambda: "ZeroDivisionError" in page(), "the error on the page")
        shop.write("docs/index.md", "# While broken")
        wait_for(lambda: "While broken" in page(""), "a rebuild")

        shop.write("tutorials/_help.py", "G = 3")
        wait_for(lambda: value() == 3 and "ZeroDivisionError" not in page(), "recovery")
        shop.write("docs/index.md", "# Settled")
        wait_for(lambda: "Settled" in page(""), "a rebuild")
        # Each script wrote its CSV at every run, and that set off no other.
        assert sorted(shop.read("tutorials/runs.csv")) == [*"aaaa", "b"]
        workers = [child.pid for child in psutil.Process(server.pid).children(recursive=True)]
    finally:
        server.send_signal(signal.SIGINT)
        server.wait()
    assert workers
    assert alive(workers) == []
