"""The `replay` command. Each file here, but for `_*.py`, holds one subcommand as `command`."""

import io
import pkgutil
import sys
from importlib import import_module, metadata
from typing import Any

import click

_OWN = [
    each.name for each in pkgutil.iter_modules(__path__) if not each.ispkg if each.name[0] != "_"
]
_GROUP = "replay.commands"  # A builder's own.


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted([*_OWN, *metadata.entry_points(group=_GROUP).names])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        from replay.core.errors import did_you_mean

        if cmd_name in _OWN:
            command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        elif cmd_name in (names := self.list_commands(ctx)):
            command = metadata.entry_points(group=_GROUP)[cmd_name].load()
        else:
            ctx.fail(f'there is no command "{cmd_name}". {did_you_mean(cmd_name, names)}')
        return command

    def invoke(self, ctx: click.Context) -> Any:
        from replay.core.errors import ReplayError

        # A terminal that cannot show a file's name must still show the message about it.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except ReplayError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="mkdocs-replay", message="mkdocs-replay %(version)s")
def main() -> None:
    """Record physics scripts, and keep the pages that show them true."""
