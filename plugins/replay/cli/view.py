"""`replay view`."""

import math
import threading
import webbrowser
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

import click

from replay.cli._output import force_option, warn, web_page, write_page
from replay.core.paths import PACKAGE, relative, resolve

if TYPE_CHECKING:
    from replay.format import ReplayFile

_KINDS = {".py": "script", ".json": "replay"} | dict.fromkeys(
    (".xml", ".mjcf", ".urdf", ".mjb"), "model"
)


def _positive(context: click.Context, option: click.Parameter, value: float | None) -> float | None:
    if value is not None and not 0 < value < math.inf:
        raise click.BadParameter("it must be a number above 0.")
    return value


def _worlds(context: click.Context, option: click.Parameter, text: str | None) -> Any:
    if text is not None and not all(part.strip().isdecimal() for part in text.split(",")):
        raise click.BadParameter("list them with commas, counting from 0, as in 0,1,4.")
    return text and tuple(map(int, text.split(",")))


def _kind(source: str) -> str:
    path = Path(source)
    if not source.startswith(PACKAGE) and not path.is_file():
        raise click.ClickException(f"{source}: there is no such file. For a module, add -m.")
    if path.suffix.lower() not in _KINDS:
        raise click.ClickException(
            f"{source}: give a script (.py), a model (.xml, .urdf, .mjb) or a replay (.json)."
        )
    return _KINDS[path.suffix.lower()]


def _replay(source: str, kind: str, asked: dict[str, Any]) -> "ReplayFile":
    from replay.data.header import RunSpec
    from replay.format import read_whole
    from replay.record.job import DEFAULT_TIMEOUT
    from replay.run import gpus
    from replay.run.runner import record_alone

    root = Path.cwd()
    unused = {"replay": list(asked), "model": ["args"]}.get(kind, ["keyframe"])
    for name in unused:
        if name in asked:
            option = "Arguments do" if name == "args" else f"--{name} does"
            raise click.UsageError(f"{option} not apply to a {kind}.")
    if kind == "replay":
        return read_whole(resolve(root, source) if "://" in source else Path(source))
    if kind != "module" and "://" not in source:
        source = relative(source, root)
    device = gpus.check_device(asked.pop("device", "auto"), "--device")
    timeout = asked.pop("timeout", DEFAULT_TIMEOUT)
    click.echo(f"Running {source} ...", err=True)
    asked[kind] = source
    return record_alone(root, RunSpec(**asked), device=device, timeout=timeout)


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
@click.argument("args", nargs=-1, type=click.UNPROCESSED, metavar="[-- ARGS...]")
@click.option("-m", "--module", is_flag=True, help="FILE is a module's name, as for python -m.")
@click.option(
    "-o",
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=web_page,
    help="Write one self-contained .html file, and serve nothing.",
)
@force_option
@click.option("--seconds", type=float, callback=_positive, help="How long to run for.")
@click.option("--fps", type=float, callback=_positive, help="Frames per simulated second.")
@click.option("--keyframe", help="The name or index of the keyframe that a model starts from.")
@click.option("--worlds", callback=_worlds, help="The worlds to keep, such as 0,1,4.")
@click.option("--device", help="auto, cpu, cuda or cuda:N.")
@click.option("--timeout", type=float, callback=_positive, help="In real seconds; 600 by default.")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default, a free one.")
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
def command(
    source: str, module: bool, out: Path | None, port: int, no_open: bool, **run: Any
) -> None:
    """Show a script, a model or a replay in the browser, with no site.

    A script needs no Recorder. It runs in its own folder, with the ARGS after `--`.
    """
    from replay.export.page import standalone_page

    kind = "module" if module else _kind(source)
    file = _replay(source, kind, {name: v for name, v in run.items() if v not in (None, ())})
    for note in file.notes:
        warn(str(note))
    title = source if module else Path(source).name
    page = standalone_page(title, [file]).encode()
    if out is None:
        _serve(page, port, browse=not no_open)
    else:
        write_page(out, page)
