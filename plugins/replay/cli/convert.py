"""`replay convert`."""

from pathlib import Path

import click

from replay.cli._output import force_option


def _packages(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, Path]:
    packages = {}
    for pair in pairs:
        name, _equals, folder = pair.partition("=")
        if not (name and folder):
            raise click.BadParameter(f'"{pair}" is not NAME=FOLDER.')
        packages[name] = Path(folder).expanduser()
    return packages


@click.command()
@click.argument("source", metavar="IN", type=click.Path())
@click.argument("target", metavar="OUT", type=click.Path(path_type=Path))
@click.option("--physics", is_flag=True, help="Add a floor and a light (MJCF output).")
@click.option("--free-base", is_flag=True, help="Give the base a free joint.")
@click.option(
    "--package",
    "packages",
    multiple=True,
    metavar="NAME=FOLDER",
    callback=_packages,
    help="Where package://NAME is, if it is not found. May be repeated.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@force_option
def command(
    source: str,
    target: Path,
    physics: bool,
    free_base: bool,
    packages: dict[str, Path],
    as_json: bool,
) -> None:
    """Convert an MJCF or a URDF, and report what was changed or lost.

    The extension of OUT picks the format: .xml or .mjcf, .urdf, .sdf, or .usda, .usdc or .usd.
    Meshes and textures go into a folder beside it.
    """
    from replay.models.convert.conversion import convert

    force = click.get_current_context().meta["force"]
    report = convert(
        source, target, physics=physics, free_base=free_base, packages=packages, force=force
    )
    click.echo(report.to_json() if as_json else report)
