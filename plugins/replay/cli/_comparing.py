"""The flags and the output that `diff` and `check --rerun` share."""

import json
import math
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from replay.cli._output import force_option, web_page, write_page

if TYPE_CHECKING:
    from replay.diff.changes import Diff
    from replay.diff.folders import Comparison


def _tolerance(context: click.Context, option: click.Parameter, value: float | None) -> object:
    if value is not None and not 0 <= value < math.inf:
        raise click.BadParameter("it must be 0 or a number above 0, such as 1e-3.")
    return value


tolerance_option = click.option(
    "--tolerance",
    type=float,
    metavar="X",
    callback=_tolerance,
    help="Differences up to X do not count: in metres, in radians, and for a fact or a metric in "
    "its own unit, or as a fraction of a value above 1. By default 0.",
)

_out_option = click.option(
    "-o",
    "--out",
    metavar="FILE.html",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=web_page,
    help="Also write one self-contained page, which plays each old run as a ghost over the new.",
)


def out_option(command: Callable[..., Any]) -> Callable[..., Any]:
    """Add --out, and the --force that goes with it."""
    return _out_option(force_option(command))


def show(comparison: "Comparison", diff: "Diff", *, as_json: bool, out: Path | None) -> None:
    """Print the comparison, and write its page."""
    import msgspec

    from replay.diff.report import comment, report

    if as_json:
        # Through msgspec, which writes null for a number that is not finite.
        fields = msgspec.to_builtins(diff) | {"changed": diff.changed}
        click.echo(json.dumps(json.loads(msgspec.json.encode(fields)), indent=2))
    else:
        # As bytes, because a job's summary is UTF-8 whatever the runner's locale.
        click.echo(comment(diff).encode("utf-8", "replace"))
    if out is not None:
        write_page(out, report(comparison, diff).encode("utf-8", "replace"), err=True)
