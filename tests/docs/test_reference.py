"""The command's reference page against the command."""

import re

import click

from replay.cli import main
from support.sites import REPOSITORY


def test_it_lists_each_commands_flags_and_no_others():
    page = (REPOSITORY / "docs/reference/command.md").read_text(encoding="utf-8")
    listed = {}
    for section in page.split("\n## ")[1:]:
        cells = " ".join(re.findall(r"^\| (.*?) \|", section, re.MULTILINE))
        listed[section.split()[0]] = set(re.findall(r"`(-[\w-]+)", cells))

    context = click.Context(main)
    commands = {name: main.get_command(context, name) for name in main.list_commands(context)}
    assert listed == {
        name: {flag for each in command.params for flag in each.opts if flag.startswith("-")}
        - {"-f", "--config-file"}
        for name, command in commands.items()
    }
