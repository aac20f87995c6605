"""`replay import`."""

from pathlib import Path

import click

from replay.cli._output import shown, warn


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Turn a classic site's TOML page text into tutorial pages, once.

    It writes NAME.md beside each NAME.py and NAME.toml in FOLDER, and replaces no file.
    """
    from replay.cli.classic.folder import convert_folder
    from replay.core.errors import ReplayError

    conversion, written = convert_folder(folder), 0
    for path, text in conversion.files.items():
        try:
            with path.open("x", encoding="utf-8", newline="\n") as file:
                file.write(text)
        except FileExistsError:
            click.echo(f"Kept {shown(path)}, which is there already")
        except OSError as error:
            raise ReplayError(f"{shown(path)} cannot be written: {error.strerror}.") from None
        else:
            click.echo(f"Wrote {shown(path)}")
            written += 1
    for remark in conversion.remarks:
        warn(remark)
    click.echo(
        f"Wrote {written} of {len(conversion.files)} pages. They are in a site whose option "
        "`tutorials` names this folder. The TOML files are no longer read."
    )
