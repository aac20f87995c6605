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
    from replay.cli.starter import tutorial
    from replay.site.project.builder import builder_for

    builder = builder_for(config_file)
    plan, engine = builder.scan(), engine or tutorial.default_engine()
    folder = plan.settings.tutorials
    name = name.removesuffix(".py").removeprefix(f"{folder.name}/")
    tutorial.check_name(plan, name)
    for path in tutorial.write_tutorial(builder, folder, name, engine):
        click.echo(f"Wrote {shown(path)}")
    if advice := tutorial.install_advice(engine):
        warn(advice)
    if not builder.enabled:
        warn(f"{config_file.name} lacks the plugin, so this gets no page. Run `replay init`.")
