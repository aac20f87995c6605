"""Paths, warnings and pages, as every command gives them."""

from pathlib import Path

import click

from replay.paths import relative
from replay.wording import kilobytes


def shown(path: Path) -> str:
    """A path from the current folder, for a message."""
    return relative(path, Path.cwd())


def warn(text: str) -> None:
    """Say something that does not stop the command."""
    click.echo(f"{click.style('Warning:', fg='yellow')} {text}", err=True)


def web_page(context: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    """Check an option that names a page to write."""
    if path is not None and path.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("it is a web page, so end its name in .html.")
    return path


def write_page(path: Path, page: bytes, *, err: bool = False) -> None:
    """Write it, and say so."""
    from replay.files import write_atomic

    write_atomic(path, page)
    click.echo(f"Wrote {path}, {kilobytes(len(page))}.", err=err)
