"""Which files a catalogue's `files` mean, and which of those are models of their own."""

import fnmatch
import glob
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, takewhile
from pathlib import Path, PurePosixPath
from typing import Any

from pathspec import GitIgnoreSpec

from replay.core import menagerie
from replay.core.errors import ReplayError
from replay.core.paths import PACKAGE, Resolver, relative, split
from replay.format import read
from replay.models.model_tree import ModelTree
from replay.site.plan import Plan
from replay.site.source.yaml_nodes import YamlNode

_SUFFIXES = (".xml", ".mjcf", ".urdf")
_XACRO = ".xacro"
_SCENE = re.compile(r"(^|[_-])scene($|[_-])", re.IGNORECASE)


@dataclass(frozen=True)
class Match:
    """A file that a pattern means.

    Attributes:
        given: Its portable name.
        path: None where its package is not installed.
        nested: Whether the pattern chose its folder too, as `robots/*/*.xml` does.
        named: Whether the pattern is just this file.
        others: The further files of the same model, by name.
        title: Its name in the Menagerie, and `kind` its category there.
    """

    given: str
    path: Path | None
    nested: bool = False
    named: bool = False
    others: tuple[str, ...] = ()
    title: str = ""
    kind: str = ""

    @property
    def folder(self) -> str:
        return self.given.rpartition("/")[0]

    @property
    def stem(self) -> str:
        return PurePosixPath(self.given.removesuffix(_XACRO)).stem

    @property
    def is_scene(self) -> bool:
        return bool(_SCENE.search(self.stem))


def _fixed_part(pattern: str) -> str:
    """The folders at the start of a pattern that hold no wildcard."""
    return "/".join(takewhile(lambda part: not glob.has_magic(part), pattern.split("/")))


def is_covered(given: str, pattern: str) -> bool:
    """Whether a pattern means this file, or a folder above it. This looks at no disk."""
    pattern = pattern.replace("\\", "/").removeprefix("./").rstrip("/")
    if given == pattern or given.startswith(f"{pattern}/"):
        return True
    lines = ["/" + pattern.replace("://", "/")]
    return GitIgnoreSpec.from_lines(lines).match_file(given.replace("://", "/"))


def _recorded_cards(plan: Plan) -> dict[str, dict[str, Any]]:
    """The report on each model that a catalogue has recorded, by its portable name."""
    try:
        files = [read(path) for path in sorted(plan.project.replays.glob("catalog-*.json"))]
    except ReplayError as error:
        # Its model would drop out of the site without a word, and then be pruned.
        raise ReplayError(f"{error} Restore or delete it.") from None
    cards = {f.run.args[-1]: f.result for f in files if f.run and f.result is not None}
    return dict(sorted(cards.items()))


def _from_recordings(plan: Plan, pattern: str) -> list[Match]:
    """A site builds where the package is not installed, with the models that it had before."""
    if not glob.has_magic(pattern) and pattern.lower().endswith((*_SUFFIXES, _XACRO)):
        return [Match(pattern, None, named=True)]
    names = (name for name in _recorded_cards(plan) if name.startswith(PACKAGE))
    matches = (Match(name, None) for name in names if is_covered(name, pattern))
    return [replace(match, nested=match.folder != _fixed_part(pattern)) for match in matches]


def _from_menagerie(plan: Plan, written: YamlNode, pattern: str) -> list[Match]:
    """Its registry lists them, so nothing is downloaded."""
    if robots := menagerie.robots():
        about = {name: (robot.display_name, robot.category) for name, robot in robots.items()}
    else:
        about = {
            menagerie.split(name)[0]: (card.get("title", ""), card.get("kind", ""))
            for name, card in _recorded_cards(plan).items()
            if name.startswith(menagerie.PREFIX)
        }
    wanted, inside = menagerie.split(pattern)
    if not (names := fnmatch.filter(about, wanted)):
        plan.path(written)  # It says what is missing: the package, or a robot of that name.
    given = {name: f"{menagerie.PREFIX}{name}/{inside}".rstrip("/") for name in names}
    return [Match(given[n], None, False, n == wanted, (), *about[n]) for n in names]


def _from_disk(plan: Plan, pattern: str, resolver: Resolver) -> Iterator[Match]:
    whole = resolver.find(pattern)
    fixed = pattern if whole and os.path.exists(whole) else _fixed_part(pattern)  # noqa: PTH110
    base = Path(os.path.normpath(resolver.find(fixed) or ""))
    rest = pattern.removeprefix(fixed).strip("/")
    if not rest and not os.path.isdir(base):  # noqa: PTH112
        return
    rest = rest or "**/*"
    # The watcher's globs, unlike these, take ** only as a whole part.
    plan.watch(base, re.sub(r"(?<=[^/])\*\*+|\*\*+(?=[^/])", "*", rest))
    for path in Resolver(base).expand(rest).values():
        # Most xacro files are macros for another, so a pattern must ask for them.
        if path.suffix.lower() in (*_SUFFIXES, *[_XACRO] * pattern.endswith(_XACRO)):
            in_package = pattern.startswith(PACKAGE)
            given = f"{fixed}/{relative(path, base)}" if in_package else plan.settings.name_of(path)
            yield Match(given, path, nested=path.parent != base)


def matches_of(plan: Plan, written: YamlNode) -> list[Match]:
    """The files that one entry of `files` means: a file, a folder or a glob."""
    pattern = written.text.replace("\\", "/").rstrip("/")
    if pattern.startswith(menagerie.PREFIX):
        return _from_menagerie(plan, written, pattern)
    resolver = Resolver(plan.project.root)
    path = resolver.find(pattern)
    if path is None:
        if matches := _from_recordings(plan, pattern):
            return matches
        raise written.error(
            f'the package "{split(pattern)[0]}" is not installed, and no model of "{pattern}" has '
            "been recorded. Install it."
        )
    if os.path.isfile(path) or not (glob.has_magic(pattern) or os.path.isdir(path)):  # noqa: PTH112, PTH113
        return [Match(plan.portable(written), plan.path(written), named=True)]
    return list(_from_disk(plan, pattern, resolver))


def _whole_models(matches: Iterable[Match]) -> list[Match]:
    """Without the files that another includes, and those that are no model."""
    kept: dict[Path | str, Match] = {}
    included: set[Path | None] = set()
    for match in matches:
        real = match.path and match.path.resolve()
        try:
            tree = match.path and ModelTree(match.path)
        except ReplayError:
            tree = None  # Its card says what is wrong.
        if tree and not match.named:
            root = tree.root
            has_world = root.tag == "mujoco" and (root.all("worldbody") or tree.missing)
            if not (has_world or (root.tag == "robot" and root.all("link"))):
                continue
        if tree:
            files = {node.file for node in tree.root.walk()}
            files.update(file for file in tree.files if file.suffix == _XACRO)
            included |= {file.resolve() for file in files} - {real}
        kept.setdefault(real or match.given, match)
    return [match for real, match in kept.items() if real not in included]


def models_among(matches: Iterable[Match]) -> list[Match]:
    """Each model once. A subfolder with a scene is one model, as in the MuJoCo Menagerie."""
    models = _whole_models(matches)
    nested = sorted((match for match in models if match.nested), key=lambda match: match.folder)
    merged: dict[str, Match | None] = {}
    for _, group in groupby(nested, lambda match: match.folder):
        main, *rest = sorted(group, key=lambda match: (not match.is_scene, len(match.stem)))
        if main.is_scene:
            others = sorted(PurePosixPath(match.given).name for match in rest)
            merged |= dict.fromkeys(match.given for match in rest)
            merged[main.given] = replace(main, others=tuple(others))
    return [model for match in models if (model := merged.get(match.given, match))]
