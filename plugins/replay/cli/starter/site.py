"""A new site, and what any site should keep out of git."""

import re
from collections.abc import Iterator
from pathlib import Path

from pathspec import GitIgnoreSpec

from replay.cli.starter.files import create, rewrite
from replay.cli.starter.tutorial import write_tutorial
from replay.core.paths import relative
from replay.core.text import read_text
from replay.site.project.builder import Builder
from replay.site.source.tutorial import FOLDER

FIRST = "01_first_tutorial"


def has_scripts(folder: Path) -> bool:
    """Whether a folder of tutorials holds any."""
    return any(folder.glob("[!_.]*.py"))


def write_site(builder: Builder, engine: str) -> Iterator[Path]:
    """Write a site around whatever the folder holds, and give each new file."""
    root = builder.config.parent
    words = (
        " ".join(
            re.findall(r"[^\W_]+", (root.parent if root.name in ("doc", "docs") else root).name)
        )
        or "tutorials"
    )
    name = words[0].upper() + words[1:]
    first = None if has_scripts(root / FOLDER) else FIRST
    if first:
        yield from write_tutorial(builder, root / FOLDER, first, engine)
    # The configuration is last, so that a run which is cut short can be run again.
    yield from (path for path, text in builder.new_site(name, first).items() if create(path, text))


def ignore_outputs(builder: Builder) -> list[str]:
    """Add the cache and the built site to `.gitignore`, and return the lines that it lacked."""
    root, path = builder.config.parent, builder.config.with_name(".gitignore")
    site = relative(builder.output, root)
    before = read_text(path) if path.exists() else ""
    known = GitIgnoreSpec.from_lines(before.split("\n"))
    folders = [".cache", *[site] * (not site.startswith("."))]
    lines = [
        "/" + re.sub(r"[\\*?\[]", r"\\\g<0>", folder) + "/"
        for folder in folders
        if not known.match_file(f"{folder}/")
    ]
    if lines and not create(path, "\n".join([*lines, ""])):
        gap = "\n" * (before[-1:] not in ("", "\n"))
        rewrite(path, before + gap + "\n".join([*lines, ""]))
    return lines
