"""Paths, warnings and pages, as every command gives them."""

from pathlib import Path

import click

from replay.core.paths import relative
from replay.data.quantities import file_size


def shown(path: Path) -> str:
    """A path from the current folder, for a message."""
    return relative(path, Path.cwd())


def warn(text: str) -> None:
    """Say something that does not stop the command."""
    click.echo(f"{click.style('Warning:', fg='yellow')} {text}", err=True)


def _note_force(context: click.Context, option: click.Parameter, force: bool) -> None:
    context.meta["force"] = force


force_option = click.option(
    "--force",
    is_flag=True,
    expose_value=False,
    callback=_note_force,
    is_eager=True,  # So that `web_page` knows of it.
    help="Replace a file that this command did not write, or that was edited since.",
)


def web_page(context: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    """Check an option that names a page to write, before any work. It goes with `force_option`."""
    from replay.core.errors import ReplayError
    from replay.core.own_output import refuse_foreign

    if path is not None and path.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("it is a web page, so end its name in .html.")
    if path is not None and not context.meta.get("force"):
        try:
            refuse_foreign([path])
        except ReplayError as error:
            raise click.BadParameter(str(error)) from None
    return path


def write_page(path: Path, page: bytes, *, err: bool = False) -> None:
    """Write a page that `web_page` has checked, and say so."""
    from replay.core.files import write_atomic
    from replay.core.own_output import sign

    write_atomic(path, sign(page))
    click.echo(f"Wrote {path}, {file_size(len(page))}.", err=err)
