"""`replay new`."""

from pathlib import Path

import click

from replay.cli._output import shown, warn
from replay.cli._project import config_option, engine_option


@click.command()
@click.argument("name")
@engine_option
@config_option
def command(name: str, engine: str | None, config_file: Path) -> None:
    """Start a tutorial: a script that runs as it is, and its page text."""
    from mkdocs_replay.host.project import entries, load_plan, read_config
    from replay.cli.starter import tutorial

    plan, engine = load_plan(config_file, generated=False), engine or tutorial.default_engine()
    folder = plan.settings.tutorials
    name = name.removesuffix(".py").removeprefix(f"{folder.name}/")
    tutorial.check_name(plan, name)
    for path in tutorial.write_tutorial(folder, name, engine):
        click.echo(f"Wrote {shown(path)}")
    if advice := tutorial.install_advice(engine):
        warn(advice)
    if "replay" not in entries(read_config(config_file), "plugins"):
        warn(f"{config_file.name} lacks the plugin, so this gets no page. Run `replay init`.")
