"""`replay prune`."""

from pathlib import Path

import click

from replay.cli._project import config_option
from replay.core.wording import counted
from replay.data.quantities import file_size


@click.command()
@click.option("-n", "--dry-run", is_flag=True, help="Only say what would be removed.")
@config_option
def command(dry_run: bool, config_file: Path) -> None:
    """Remove the recordings and assets that nothing uses.

    Excluded pages count, and so do other configurations with the same replays folder.
    Any other file in the replays folder is left alone.
    """
    from replay.core.paths import relative
    from replay.run.store import prune
    from replay.site.project.sharing import files_in_use, sound_plan

    plan = sound_plan(config_file)
    removed = prune(plan.project, plan.jobs.values(), files_in_use(plan.settings), dry_run=dry_run)
    verb = "Would remove" if dry_run else "Removed"
    for path in removed:
        click.echo(f"{verb} {relative(path, plan.project.root)}")
    total = f"{counted(len(removed), 'file')}, {file_size(sum(removed.values()))}"
    click.echo(f"{verb} {total}." if removed else "Nothing to remove.")
