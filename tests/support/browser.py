"""Chromium, and a file server for it on the loopback address."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from replay.export.browser import chromium_path as chromium_path
from replay.export.browser import launch as launch_chromium
from support.sites import REPOSITORY

TIMEOUT_MS = 60_000
WITHOUT_WEBGL = """for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    const get = prototype.getContext;
    prototype.getContext = function (kind, ...rest) {
        return kind.startsWith("webgl") ? null : get.call(this, kind, ...rest);
    };
}"""


class _Handler(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass

    def send_error(self, code, *args):
        # The browser asks for this by itself, and would log its absence as a page's error.
        super().send_error(204 if self.path == "/favicon.ico" else code, *args)

    def end_headers(self):
        # A test may build a page again, but scripts and styles stay as they are.
        kept = urlsplit(self.path).path.endswith((".js", ".css", ".wasm"))
        self.send_header("Cache-Control", "max-age=600" if kept else "no-store")
        super().end_headers()


def launch(playwright, *flags):
    """It can reach only 127.0.0.1. Routing each request would cost a quarter of a page's time."""
    rules = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return launch_chromium(playwright, rules, "--no-proxy-server", *flags)


@contextmanager
def serving(folder):
    """Serve `folder`, and give its URL with a slash at the end."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=str(folder)))
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}/"
    finally:
        server.shutdown()
        server.server_close()


def _is_foreign(url):
    parts = urlsplit(url)
    return parts.scheme in ("http", "https") and parts.hostname != "127.0.0.1"


def watch(page):
    """A list that gathers errors, and requests to other hosts, which `launch` stops."""
    problems = []

    def note(request):
        if _is_foreign(request.url):
            problems.append(f"request to {request.url}")

    page.context.on("request", note)
    page.on("console", lambda line: line.type == "error" and problems.append(line.text))
    page.on("pageerror", lambda error: problems.append(str(error)))
    return problems


def axe_violations(page, selector):
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=REPOSITORY / "plugins/player/node_modules/axe-core/axe.min.js")
    found = page.evaluate(
        "s => axe.run(s, {resultTypes: ['violations'], preload: false})", selector
    )
    return [
        (violation["id"], node["html"][:120], node["failureSummary"])
        for violation in found["violations"]
        for node in violation["nodes"]
    ]
