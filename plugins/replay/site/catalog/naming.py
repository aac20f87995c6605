"""What a model is called: in its page's address, and on its card."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from replay.core.paths import PACKAGE
from replay.core.text import Passage, SourceLocation, read_text
from replay.site.catalog.finding import Match
from replay.site.plan import Plan

_HEADING = re.compile(r"^#{1,2} +(.+?)(?: +#+)? *$", re.MULTILINE)
_BOILERPLATE = re.compile(r"\s*(?:description)?\s*(?:\((?:MJCF|URDF)\))?$", re.IGNORECASE)


def with_own_folders(models: Sequence[Match]) -> set[str]:
    """The models that have a folder to themselves, and so take its name, README and picture."""
    counts = Counter(model.folder for model in models)
    return {
        model.given
        for model in models
        if model.folder
        and not model.kind
        and counts[model.folder] == 1
        and (model.nested or model.is_scene)
    }


def names_of(models: Sequence[Match]) -> list[str]:
    """From their paths alone. Two of one name are told apart by their folders or formats."""
    own = with_own_folders(models)
    paths = [model.given.removeprefix(PACKAGE).split("/") for model in models]
    names = [p[-2] if m.given in own else m.stem for m, p in zip(models, paths, strict=True)]

    def apart(index: int) -> str:
        twins = [path for i, path in enumerate(paths) if i != index and names[i] == names[index]]
        path = paths[index]
        marks = (part for part in path[:-1] if all(part not in twin for twin in twins))
        mark = next(marks, path[-1].rpartition(".")[2])
        return f"{names[index]} ({mark})" if twins else names[index]

    return [apart(index) for index in range(len(models))]


def slug_of(name: str) -> str:
    """A page's file name. MkDocs would take some for a folder's index, and hide others."""
    slug = re.sub(r"[\W_]+", "-", name.lower()).strip("-")[:80]
    return f"{slug}-model".lstrip("-") if slug in ("", "index", "readme") else slug


def title_of(plan: Plan, name: str, folder: Path | None) -> str:
    """The first heading of the README in the model's own folder, or else its name as words."""
    if folder:
        plan.watch(readme := folder / "README.md")
        heading = _HEADING.search(read_text(readme)) if readme.is_file() else None
        line = Passage(heading[1] if heading else "", SourceLocation(readme.name))
        if title := _BOILERPLATE.sub("", plan.syntax.plain(line)):
            return title
    words = " ".join(name.replace("_", " ").split()) or name
    return words[:1].upper() + words[1:]


def one_line(title: str) -> str:
    """Without the line ends and control characters that a heading cannot hold."""
    return re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", title).strip()
