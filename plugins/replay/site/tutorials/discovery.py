"""Which scripts are tutorials, and which files go with them."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from replay.core.errors import ReplayError, did_you_mean
from replay.core.text import Passage, SourceLocation, read_text
from replay.site.plan import Plan
from replay.site.tutorials.script import imported_among
from replay.site.tutorials.tutorial import FOLDER, read_tutorial

INDEX = f"{FOLDER}/index.md"
_INDEX_NAMES = ("index", "README")
_PLAIN_INDEX = (
    "---\nhide: [toc]\n---\n# Tutorials\n"  # The cards get the room of Material's sidebar.
)


def _in_reading_order(name: str) -> list[str | int]:
    """2_b comes before 10_a."""
    parts = re.split(r"(\d+)", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def _list(plan: Plan) -> list[str]:
    folder = plan.settings.tutorials
    plan.watch(folder, "*.py")
    plan.watch(folder, "*.md")
    if not folder.is_dir():
        return []
    with os.scandir(folder) as entries:
        names = [entry.name for entry in entries if entry.is_file() and entry.name[0] != "."]
    return sorted(sorted(names), key=lambda name: _in_reading_order(name.rpartition(".")[0]))


def _scripts(plan: Plan, names: list[str]) -> dict[str, str]:
    """The source of each tutorial, by name."""
    folder, sources = plan.settings.tutorials, {}
    for name in (name for name in names if name.endswith(".py")):
        plan.watch(folder / name)
        try:
            sources[name.removesuffix(".py")] = read_text(folder / name)
        except ReplayError as error:
            plan.mistakes.append(str(error))
    helpers = {"replay"}  # The classic helper. Running a script beside it says to delete it.
    for stem, source in sources.items():
        helpers |= imported_among(source, sources, folder.name) - {stem}
    return {stem: text for stem, text in sources.items() if stem[0] != "_" and stem not in helpers}


def _check_name(plan: Plan, script: Path, pages: Mapping[str, Passage]) -> None:
    name_of = plan.settings.name_of
    if re.search("[\ud800-\udfff]", script.name):
        shown = name_of(script).encode("utf-8", "replace").decode()
        raise ReplayError(f"{shown}: this file's name is not valid Unicode. Rename it.")
    if script.stem in _INDEX_NAMES:
        raise ReplayError(f"{name_of(script)}: the gallery has this page's address. Rename it.")
    other = pages.get(f"{FOLDER}/{script.stem}.md")
    if other and other.place.file != name_of(script.with_suffix(".md")):
        raise ReplayError(
            f"{other.place.file}: the page of {name_of(script)} has this address. Move this text "
            "beside the script, or rename one."
        )


def _add_index(plan: Plan, pages: Mapping[str, Passage]) -> None:
    path = plan.settings.tutorials / "index.md"
    plan.watch(path)
    if INDEX in pages or f"{FOLDER}/README.md" in pages:
        return
    text = read_text(path) if path.is_file() else _PLAIN_INDEX
    plan.added[INDEX] = text
    plan.scan(INDEX, Passage(text, SourceLocation(plan.settings.name_of(path), 1)))


def add_tutorials(plan: Plan, pages: Mapping[str, Passage]) -> set[str]:
    """Put the tutorials in the plan. Returns the files that hold their page text."""
    folder, names = plan.settings.tutorials, _list(plan)
    scripts = _scripts(plan, names)
    texts = {name.removesuffix(".md") for name in names if name.endswith(".md")}
    for stem, source in scripts.items():
        script, text = folder / f"{stem}.py", folder / f"{stem}.md" if stem in texts else None
        try:
            _check_name(plan, script, pages)
            tutorial = read_tutorial(plan, script, source, text)
        except ReplayError as error:
            plan.mistakes.append(str(error))
            continue
        plan.tutorials[tutorial.uri] = tutorial
        plan.page(tutorial.uri).links[f"{FOLDER}/{script.name}"] = [script]
        plan.watch(text or script)
    if plan.tutorials:
        _add_index(plan, pages)
    if scripts and not folder.is_relative_to(plan.settings.docs):
        for stem in sorted(texts - scripts.keys() - set(_INDEX_NAMES)):
            if stem[0] != "_":
                plan.warnings.append(
                    f"{plan.settings.name_of(folder / stem)}.md: no tutorial has this name, so "
                    f"this text is on no page. {did_you_mean(stem, scripts, 'The tutorials are')}"
                )
    return {plan.settings.name_of(each.text) for each in plan.tutorials.values() if each.text}
