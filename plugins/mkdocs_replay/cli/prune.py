"""`replay prune`."""

from pathlib import Path

import click

from mkdocs_replay.cli._project import config_option, load


@click.command()
@click.option("-n", "--dry-run", is_flag=True, help="Only say what would be removed.")
@config_option
def command(dry_run: bool, config_file: Path) -> None:
    """Remove the recordings and assets that nothing uses.

    Any other file in the replays folder is left alone.
    """
    from mkdocs_replay.project import files_in_use
    from replay.run.paths import relative
    from replay.run.store import prune

    project, jobs = load(config_file)
    removed = prune(project, jobs, files_in_use(config_file), dry_run=dry_run)
    verb = "Would remove" if dry_run else "Removed"
    for path in removed:
        click.echo(f"{verb} {relative(path, project.root)}")
    size = sum(removed.values()) / 1000
    count = f"{len(removed)} file{'s' * (len(removed) != 1)}"
    click.echo(f"{verb} {count}, {size:,.0f} KB." if removed else "Nothing to remove.")
