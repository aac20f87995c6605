"""A new site, and what any site should keep out of git."""

import json
import re
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from pathspec import GitIgnoreSpec

from mkdocs_replay.host.project import read_config
from replay.cli.starter.files import Saved, create, render
from replay.cli.starter.tutorial import write_tutorial
from replay.core.paths import relative
from replay.core.text import read_text
from replay.site.tutorials.tutorial import FOLDER

_FIRST = "01_first_tutorial"


def has_scripts(folder: Path) -> bool:
    """Whether a folder of tutorials holds any."""
    return any(folder.glob("[!_.]*.py"))


def write_site(config_file: Path, engine: str) -> Iterator[Path]:
    """Write a site around whatever the folder holds, and give each new file."""
    root = config_file.parent
    words = " ".join(re.findall(r"[^\W_]+", root.name)) or "tutorials"
    name = words[0].upper() + words[1:]
    first = None if has_scripts(root / FOLDER) else _FIRST
    if first:
        yield from write_tutorial(root / FOLDER, first, engine)
    home = root / "docs/index.md"
    text = render("index.md", name=name, first=first)
    if not home.with_name("README.md").exists() and create(home, text):
        yield home
    # Last, so that a run which is cut short can be run again.
    has_material = find_spec("material") is not None
    quoted = json.dumps(name, ensure_ascii=False)
    if create(config_file, render("mkdocs.yml", name=quoted, material=has_material)):
        yield config_file


def ignore_outputs(config_file: Path) -> list[str]:
    """Add the cache and the built site to `.gitignore`, and return the lines that it lacked."""
    root, path = config_file.parent, config_file.with_name(".gitignore")
    site = relative(root / str(read_config(config_file).get("site_dir") or "site"), root)
    known = GitIgnoreSpec.from_lines(read_text(path).split("\n") if path.exists() else [])
    folders = [".cache", *[site] * (not site.startswith("."))]
    lines = [
        "/" + re.sub(r"[\\*?\[]", r"\\\g<0>", folder) + "/"
        for folder in folders
        if not known.match_file(f"{folder}/")
    ]
    if lines and not create(path, "\n".join([*lines, ""])):
        saved = Saved(path)
        gap = saved.newline * (saved.text[-1:] not in ("", "\n"))
        saved.replace(saved.text + gap + saved.newline.join([*lines, ""]))
    return lines
