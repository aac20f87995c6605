"""Which scripts are tutorials, and which files go with them."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from replay.core.errors import ReplayError, did_you_mean
from replay.core.ipynb import SUFFIX, is_notebook
from replay.core.text import Passage, SourceLocation, read_text
from replay.site.block import scan
from replay.site.plan import PagePlan, Plan
from replay.site.source.outline import Heading, Outline
from replay.site.source.tutorial import FOLDER
from replay.site.tutorials.classic import warn_of_toml
from replay.site.tutorials.notebook import read_notebook
from replay.site.tutorials.reading import read_tutorial, slug_of
from replay.site.tutorials.script import imported_among

_INDEX_NAMES = ("index", "README")
# The cards get the room of Material's sidebar.
_PLAIN_INDEX = Outline((Heading("Tutorials", level=1),), {"hide": ["toc"]})


def _in_reading_order(name: str) -> list[str | int]:
    """2_b comes before 10_a."""
    parts = re.split(r"(\d+)", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def _list(plan: Plan) -> list[str]:
    folder = plan.settings.tutorials
    for suffix in (".py", SUFFIX, *plan.syntax.suffixes):
        plan.watch(folder, f"*{suffix}")
    if not folder.is_dir():
        return []
    with os.scandir(folder) as entries:
        names = [entry.name for entry in entries if entry.is_file() and entry.name[0] != "."]
    names = [name for name in names if plan.syntax.takes_notebooks or not is_notebook(name)]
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
    for name in filter(is_notebook, names if sources else ()):
        with suppress(ReplayError):  # Its page reports that.
            for cell in read_notebook(plan, folder / name).code:
                helpers |= imported_among(cell.source, sources, folder.name)
    return {stem: text for stem, text in sources.items() if stem[0] != "_" and stem not in helpers}


def _check_name(plan: Plan, script: Path, slug: str, pages: Mapping[str, Passage]) -> None:
    name_of = plan.settings.name_of
    if re.search("[\ud800-\udfff]", script.name):
        shown = name_of(script).encode("utf-8", "replace").decode()
        raise ReplayError(f"{shown}: this file's name is not valid Unicode. Rename it.")
    if slug in _INDEX_NAMES:
        raise ReplayError(f"{name_of(script)}: the gallery has this page's address. Rename it.")
    for suffix in plan.syntax.suffixes:
        if twin := plan.tutorials.get(f"{FOLDER}/{slug}{suffix}"):
            raise ReplayError(
                f'{name_of(script)}: {name_of(twin.script)} has this address too. Change a "slug".'
            )
        other = pages.get(f"{FOLDER}/{slug}{suffix}")
        if other and other.place.file != name_of(script.with_suffix(suffix)):
            raise ReplayError(
                f"{other.place.file}: the page of {name_of(script)} has this address. Move this "
                "text beside the script, or rename one."
            )


def _add_gallery(plan: Plan, pages: Mapping[str, Passage], text: Path | None) -> None:
    suffixes = plan.syntax.suffixes
    uris = [f"{FOLDER}/{name}{suffix}" for name in _INDEX_NAMES for suffix in suffixes]
    plan.gallery = next((uri for uri in uris if uri in pages), "")
    if plan.gallery:
        return
    plan.gallery = uri = f"{FOLDER}/index{text.suffix if text else suffixes[0]}"
    plan.added[uri], plan.pages[uri] = _PLAIN_INDEX, PagePlan()
    if text:
        plan.watch(text)
        passage = Passage(read_text(text), SourceLocation(plan.settings.name_of(text), 1))
        plan.added[uri] = Outline((passage,))
        scan(plan, uri, passage)


def add_tutorials(plan: Plan, pages: Mapping[str, Passage]) -> set[str]:
    """Put the tutorials in the plan. Returns the files that hold their page text."""
    folder, names = plan.settings.tutorials, _list(plan)
    sources = _scripts(plan, names)
    # Where a notebook is paired with a script, as Jupytext does, the notebook is the page.
    files = {stem: f"{stem}.py" for stem in sources}
    files |= {Path(name).stem: name for name in names if is_notebook(name) and name[0] != "_"}
    scripts = {stem: sources.get(stem, "") for stem in sorted(sorted(files), key=_in_reading_order)}
    suffixes = plan.syntax.suffixes
    texts = {stem: folder / name for stem, name in plan.syntax.page_texts(names).items()}
    for stem, source in scripts.items():
        script, text = folder / files[stem], texts.get(stem)
        slug = slug_of(plan, script, text)
        uri = f"{FOLDER}/{slug}{text.suffix if text else suffixes[0]}"
        plan.watch(script)
        try:
            _check_name(plan, script, slug, pages)
            tutorial = read_tutorial(plan, uri, script, source, text)
        except ReplayError as error:
            plan.mistakes.append(str(error))
            plan.incomplete = True
            continue
        plan.tutorials[tutorial.uri] = tutorial
        plan.page(tutorial.uri).links[f"{FOLDER}/{script.name}"] = [script]
        plan.watch(text or script)
        if text is None:
            warn_of_toml(plan, script)
    ordered = sorted(plan.tutorials.values(), key=lambda t: (t.order is None, t.order or 0))
    plan.tutorials = {tutorial.uri: tutorial for tutorial in ordered}
    if plan.tutorials:
        _add_gallery(plan, pages, texts.get("index"))
    if scripts and not folder.is_relative_to(plan.settings.docs):
        for stem in sorted(texts.keys() - scripts.keys() - set(_INDEX_NAMES)):
            if stem[0] != "_":
                plan.warnings.append(
                    f"{plan.settings.name_of(texts[stem])}: no tutorial has this name, so "
                    f"this text is on no page. {did_you_mean(stem, scripts, 'The tutorials are')}"
                )
    return {plan.settings.name_of(each.text) for each in plan.tutorials.values() if each.text}
