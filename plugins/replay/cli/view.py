"""`replay view`."""

import threading
import webbrowser
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

import click

from replay.cli._output import force_option, warn, web_page, write_page
from replay.cli._source import positive, replay_of, run_options
from replay.core.paths import resolve


def _serve(page: bytes, port: int, browse: bool) -> None:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            # Another host's name means that some web page has pointed that name at this machine.
            local = self.headers.get("Host", "").partition(":")[0] in ("127.0.0.1", "localhost")
            if not local or urlsplit(self.path).path != "/":
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Content-Length", str(len(page)))
            self.send_header("Cache-Control", "no-store")
            self.end_headers()
            with suppress(ConnectionError):
                self.wfile.write(page)

        def log_message(self, format: str, *args: Any) -> None:
            pass

    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), Handler)
    except OSError as error:
        raise click.ClickException(
            f"port {port} cannot be used: {error.strerror}. Leave --port out to get a free one."
        ) from None
    with server, suppress(KeyboardInterrupt):
        url = f"http://127.0.0.1:{server.server_port}/"
        click.echo(f"Showing it at {url} until you press Ctrl-C.")
        if browse:  # A browser in the terminal would not return until it is closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        server.serve_forever()


@click.command()
@click.argument("source", metavar="FILE")
@run_options
@click.option(
    "-o",
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=web_page,
    help="Write one self-contained .html file, and serve nothing.",
)
@force_option
@click.option("--fps", type=float, callback=positive, help="Frames per simulated second.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, a free one.")
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
def command(
    source: str, module: bool, out: Path | None, port: int, no_open: bool, **run: Any
) -> None:
    """Show a script, a notebook, a model or a replay in the browser, with no site.

    A script needs no Recorder. It runs in its own folder, with the ARGS after `--`.
    """
    from replay.core.ipynb import is_notebook
    from replay.export.page import standalone_page

    file = replay_of(source, module, **run)
    for note in file.notes:
        warn(str(note))
    title = source if module else Path(source).name
    if is_notebook(source):
        from replay.site.notebooks.standalone import notebook_page

        with TemporaryDirectory(prefix="replay-") as scratch:
            html = notebook_page(resolve(Path.cwd(), source), file, Path(scratch))
    else:
        html = standalone_page(title, [file])
    page = html.encode("utf-8", "replace")
    if out is None:
        _serve(page, port, browse=not no_open)
    else:
        write_page(out, page)
