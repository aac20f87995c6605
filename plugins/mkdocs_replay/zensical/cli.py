"""`replay stage`."""

import json
import os
import shlex
import sys
from pathlib import Path

import click

from replay.cli._output import shown, warn
from replay.cli._project import config_option

_CALL = "!!python/object/apply:mkdocs_replay.zensical.stage"
_HEADING = (
    "# For `zensical build -f zensical.yml`. Reading this file stages the site afresh, so that no\n"
    "# build shows an old result. Your settings stay in the file that it names.\n"
)


def _write_entry(path: Path, config_file: Path) -> None:
    from replay.core.errors import ReplayError
    from replay.core.files import write_atomic
    from replay.core.text import read_text

    line = f"INHERIT: {_CALL} [{json.dumps(config_file.name, ensure_ascii=False)}]"
    if not os.path.lexists(path):
        write_atomic(path, f"{_HEADING}{line}\n".encode())
    elif line not in read_text(path):
        raise ReplayError(f"{path} is there already. Move it away, or have it say:\n{line}")


@click.command()
@config_option
def command(config_file: Path) -> None:
    """Prepare the site for Zensical, which runs no plugins.

    Records what is stale, copies the docs and the tutorials' pages to .replay-stage/, and writes
    zensical.yml. Exits with 1 if a script fails or a block has a mistake.
    """
    from mkdocs_replay.zensical.command import show_progress
    from mkdocs_replay.zensical.staging import StagedSite
    from replay.run.runner import Runner

    entry = config_file.with_name("zensical.yml")
    if entry == config_file:
        raise click.UsageError("name the site's mkdocs.yml. This command writes zensical.yml.")
    _write_entry(entry, config_file)
    show_progress()
    with Runner() as runner:
        stage = StagedSite(config_file, runner)
    stage.write()
    for warning in stage.build.warnings:
        warn(warning)
    for error in stage.build.errors:
        click.echo(f"{click.style('Error:', fg='red')} {error}", err=True)
    if stage.build.errors:
        sys.exit(1)
    click.echo(f"Staged. Build it with: zensical build -f {shlex.quote(shown(entry))}")
