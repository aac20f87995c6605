"""What a kind of block provides, and finding the kinds in `blocks/`."""

import importlib
import re
from abc import ABC, abstractmethod
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, ClassVar

from replay.site.source.fences import Fence

if TYPE_CHECKING:
    from replay.site.page import Page
    from replay.site.plan import Plan

_LANGUAGE = re.compile(r'^ +language = "([^"]+)"$', re.MULTILINE)
_FOR_EVERY_SITE = re.compile(r"^def extend\(|^ +def claims\(", re.MULTILINE)


class Block(ABC):
    """One fence of a page. It is made while the site is scanned, and rendered once all has run.

    Either step raises ReplayError for a mistake. That is shown in the block's place, and fails
    the build together with all the others.
    """

    language: ClassVar[str]
    late: ClassVar[bool] = False
    """Render it once the page's link references, footnotes and abbreviations are known."""

    @classmethod
    def claims(cls, fence: Fence) -> bool:
        """Whether the fence is a block of this kind."""
        return fence.language == cls.language

    @abstractmethod
    def __init__(self, fence: Fence, plan: "Plan") -> None:
        """Read the fence, and tell the plan what must be run. No engine may be imported here."""

    @abstractmethod
    def render(self, page: "Page") -> str:
        """The block's HTML."""


@cache
def _files() -> dict[str, frozenset[str] | None]:
    """Each file of `blocks/`, with the languages that call for it; None if every site does.

    They are told from the source, because importing all blocks would slow each build down.
    """
    files: dict[str, frozenset[str] | None] = {}
    for path in sorted(Path(__file__).with_name("blocks").glob("[!_.]*.py")):
        source = path.read_text(encoding="utf-8")
        languages = frozenset(_LANGUAGE.findall(source))
        files[path.stem] = languages if languages and not _FOR_EVERY_SITE.search(source) else None
    return files


@cache
def modules(language: str | None = None) -> tuple[ModuleType, ...]:
    """The block files that every site needs, and those for fences of this language."""
    names = (name for name, called in _files().items() if called is None or language in called)
    return tuple(importlib.import_module(f"{__package__}.blocks.{name}") for name in names)


@cache
def _kinds(language: str) -> tuple[type[Block], ...]:
    return tuple(
        member
        for module in modules(language)
        for member in vars(module).values()
        if isinstance(member, type) and issubclass(member, Block)
        if member.__module__ == module.__name__
    )


def kind_of(fence: Fence) -> type[Block] | None:
    """The kind of block that the fence is, or None for ordinary code."""
    for kind in _kinds(fence.language):
        if kind.claims(fence):
            return kind
    return None
