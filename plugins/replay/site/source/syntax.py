"""What a site needs to know of its builder's markup languages."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import ClassVar, NamedTuple

from replay.core.text import Passage
from replay.site.source.block_source import BlockSource

_FRONT_MATTER = re.compile(
    r"---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL | re.MULTILINE
)


class PageText(NamedTuple):
    """A page's title, all before its first section, and the rest. Any may be empty."""

    title: Passage
    introduction: Passage
    sections: Passage


class Syntax(ABC):
    """The file that a passage comes from tells its language.

    Attributes:
        suffixes: Those of page text. Added pages have the first.
        takes_notebooks: Whether a notebook among the tutorials is ours to make a page of.
        marks: What shows that a sentence holds a fact or a formula.
    """

    suffixes: tuple[str, ...]
    takes_notebooks = True
    marks: ClassVar[tuple[str, ...]]

    @abstractmethod
    def blocks(self, uri: str, text: Passage) -> Iterable[BlockSource]:
        """Our blocks in some text of this page."""

    @abstractmethod
    def links(self, uri: str, text: Passage) -> dict[str, list[Path]]:
        """For each path in the site that the page links to, where its file may be."""

    @abstractmethod
    def split(self, text: Passage) -> PageText:
        """The parts of a tutorial's text."""

    @abstractmethod
    def first_paragraph(self, text: Passage) -> str:
        """The opening paragraph, if it is prose."""

    @abstractmethod
    def plain(self, line: Passage) -> str:
        """The words that a line shows."""

    @abstractmethod
    def with_keys(self, text: Passage, change: Callable[[str], str]) -> str:
        """The text, with `change` made to the YAML of each `replay` block."""

    def page_texts(self, names: Iterable[str]) -> dict[str, str]:
        """Those of these files that hold a tutorial's page text, by the tutorial's name."""
        return {Path(name).stem: name for name in names if name.endswith(self.suffixes)}

    def inherited(self, front: Passage) -> Passage:
        """A tutorial's front matter, with any keys that it takes from elsewhere."""
        return front

    def front_matter(self, page: Passage) -> tuple[Passage, Passage]:
        """The YAML at the top of a page, and the rest."""
        found = _FRONT_MATTER.match(page.text)
        if found is None:
            return Passage("", page.place), page
        rest = Passage(page.text[found.end() :], page.place.down(found[0].count("\n")))
        return Passage(found[1], page.place.down(1)), rest
