"""Which file holds a page in which language, as mkdocs-static-i18n names them."""

import posixpath
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

import yaml

from replay.core.text import Passage
from replay.site.player.keys import RUN_KEYS


@dataclass(frozen=True)
class Languages:
    """A site is built once for each. Without that plugin there are none, and nothing changes.

    Attributes:
        by_folder: Pages are "fr/arm.md", and not "arm.fr.md".
    """

    every: tuple[str, ...] = ()
    default: str = ""
    current: str = ""
    by_folder: bool = False

    @classmethod
    def of(cls, options: Mapping[str, Any] | None, current: str | None = None) -> "Languages":
        """From the options of the plugin."""
        listed = (options or {}).get("languages") or []
        default = next((str(each["locale"]) for each in listed if each.get("default")), "")
        by_folder = (options or {}).get("docs_structure") == "folder"
        every = tuple(str(each["locale"]) for each in listed)
        return cls(every, default, current or default, by_folder)

    def each(self) -> list["Languages"]:
        """Those of each build, with the default's first."""
        return [replace(self, current=each) for each in dict.fromkeys([self.default, *self.every])]

    @property
    def prefix(self) -> str:
        """The folder of this build's pages in the site."""
        return "" if self.current == self.default else f"{self.current}/"

    def split(self, name: str) -> tuple[str, str]:
        """The page that a file holds, and its language if its name tells one."""
        if self.by_folder:
            language, _, page = name.partition("/")
        else:
            stem, suffix = posixpath.splitext(name)
            base, _, language = stem.rpartition(".")
            page = base and base + suffix
        return (page, language) if page and language in self.every else (name, "")

    def file_for(self, page: str, language: str) -> str:
        """Undo `split`."""
        if self.by_folder:
            return f"{language}/{page}"
        stem, suffix = posixpath.splitext(page)
        return page if language == self.default else f"{stem}.{language}{suffix}"

    def chosen(self, names: Iterable[str]) -> dict[str, str]:
        """For each page, its file in this language, or else in the default one."""
        found = {self.split(name): name for name in names}
        chosen = dict.fromkeys((page for page, _ in found), "")
        for wanted in ("", self.default, self.current):
            chosen |= {page: name for (page, language), name in found.items() if language == wanted}
        return {page: name for page, name in chosen.items() if name}


def with_inherited_keys(own: Passage, original: Passage) -> Passage:
    """A translation's front matter, and the rest of the original's. They share one recording."""
    try:
        ours, theirs = (yaml.compose(each.text, yaml.SafeLoader) for each in (own, original))
    except yaml.YAMLError:  # Reading the keys says what is wrong.
        return own
    given = {key.value: key for key, _ in ours.value} if isinstance(ours, yaml.MappingNode) else {}
    for name in given.keys() & {*RUN_KEYS, "id"}:
        raise own.place.down(given[name].start_mark.line).error(
            f'"{name}" changes the run, which languages share. Move it to {original.place.file}.'
        )
    if not isinstance(theirs, yaml.MappingNode):
        return own
    theirs.value = [(key, value) for key, value in theirs.value if key.value not in given]
    theirs.flow_style = False
    rest = yaml.serialize(theirs, allow_unicode=True) if theirs.value else ""
    return Passage(own.text + rest, own.place)
