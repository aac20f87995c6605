"""`replay init`."""

import os
import shlex
from pathlib import Path
from typing import TYPE_CHECKING

import click

from replay.cli._output import shown, warn
from replay.cli._project import DOCS_FOLDERS, engine_option
from replay.core.paths import config_in

if TYPE_CHECKING:
    from replay.site.project.builder import Builder


def _warn_of_scripts(folder: Path) -> None:
    from replay.cli.starter.site import has_scripts

    if has_scripts(folder):
        warn(
            f"the next build runs the scripts in {shown(folder)}/, and gives each a page. "
            'To leave them out, name another folder in the option "tutorials".'
        )


def _make_site(builder: "Builder", engine: str | None) -> None:
    from replay.cli.starter import site, tutorial

    config_file = builder.config
    _warn_of_scripts(config_file.with_name("tutorials"))
    if config_file.with_name("zensical.toml").exists():
        warn("zensical.toml is not read. Move its settings to mkdocs.yml, and run `replay stage`.")
    engine = engine or tutorial.default_engine()
    for path in site.write_site(builder, engine):
        click.echo(f"Wrote {shown(path)}")
        if path.suffix == ".py" and (advice := tutorial.install_advice(engine)):
            warn(advice)


def _site_in(folder: Path) -> Path | None:
    """Any configuration, also a `conf.py` that does not have our extension yet."""
    sphinx = (folder / inside / "conf.py" for inside in (".", *DOCS_FOLDERS))
    beside_pages = (
        path
        for path in sphinx
        if any(path.parent.glob("*.rst")) or any(path.parent.glob("index.*"))
    )
    return config_in(folder) or next(filter(Path.is_file, beside_pages), None)


def _join_site(builder: "Builder", engine: str | None) -> None:
    from replay.cli.starter import site, tutorial

    config_file = builder.config
    if not builder.enabled:
        builder.enable()
        click.echo(f"Added the plugin to {shown(config_file)}")
        _warn_of_scripts(builder.settings.tutorials)
    else:
        click.echo(f"{shown(config_file)} has the plugin already")
    if engine:
        folder = builder.settings.tutorials
        for path in tutorial.write_tutorial(builder, folder, site.FIRST, engine):
            click.echo(f"Wrote {shown(path)}")
        if advice := tutorial.install_advice(engine):
            warn(advice)


@click.command()
@click.argument("folder", metavar="[DIR]", default=".", type=click.Path(file_okay=False))
@engine_option
@click.option("--github", is_flag=True, help="Also write a workflow that publishes to Pages.")
@click.option(
    "--package",
    metavar="URL",
    help="Where that workflow gets mkdocs-replay. By default, where you got it.",
)
@click.option(
    "-f",
    "--config-file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The mkdocs.yml or conf.py to make, or to add to. By default, the one in DIR or DIR/docs.",
)
def command(
    folder: str, config_file: Path | None, engine: str | None, github: bool, package: str | None
) -> None:
    """Make a site with one tutorial, or add the plugin to one.

    A site that is there gains a tutorial only with --engine. No file is overwritten: it only adds
    to the configuration and to .gitignore.
    """
    from replay.cli.starter import github as workflows
    from replay.cli.starter import requirements, site
    from replay.cli.starter.files import create
    from replay.site.project.builder import builder_for

    root = Path(os.path.normpath(Path(folder).absolute()))
    config_file = config_file or _site_in(root) or root / "mkdocs.yml"
    builder = builder_for(config_file)
    root, found = builder.config.parent, builder.config.is_file()
    if package is not None and not github:
        raise click.UsageError("--package goes with --github.")
    # First, so that nothing is written if the package's source is not known.
    repository = workflows.repository_of(root) if github else root
    line = requirements.own_line(package, repository) if github else ""

    if found:
        _join_site(builder, engine)
    else:
        _make_site(builder, engine)
    if ignored := site.ignore_outputs(builder):
        click.echo(f"Added {' and '.join(ignored)} to {shown(root / '.gitignore')}")
    if github:
        for path, text in workflows.workflow_files(builder.config, repository, line).items():
            is_new = create(path, text)
            click.echo(f"{'Wrote' if is_new else 'Kept'} {shown(path)}")
            if is_new and line in text.splitlines():
                click.echo(f"  It installs {line}")

    steps = [f"cd {shlex.quote(shown(root))}"] * (shown(root) != ".")
    steps += ["replay new NAME"] * (found and not engine) + [builder.serve_command]
    click.echo("\n  ".join(["\nNext:", *steps]))
