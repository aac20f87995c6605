"""The `replay` command. Each file here, but for `_*.py`, holds one subcommand as `command`."""

import io
import pkgutil
import sys
from importlib import import_module
from typing import Any

import click


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        found = pkgutil.iter_modules(__path__)
        return sorted(
            module.name for module in found if not (module.ispkg or module.name.startswith("_"))
        )

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            from replay.core.errors import did_you_mean

            choices = did_you_mean(cmd_name, self.list_commands(ctx))
            ctx.fail(f'there is no command "{cmd_name}". {choices}')
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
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
