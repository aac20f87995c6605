"""What a kind of block provides, and finding the kinds in `blocks/`."""

import importlib
import pkgutil
from abc import ABC, abstractmethod
from functools import cache
from types import ModuleType
from typing import TYPE_CHECKING, ClassVar

from mkdocs_replay import blocks
from mkdocs_replay.fences import Fence

if TYPE_CHECKING:
    from mkdocs_replay.page import Page
    from mkdocs_replay.plan import Plan


class Block(ABC):
    """One fence of a page. It is made while the site is scanned, and rendered once all has run.

    Either step raises ReplayError for a mistake. That is shown in the block's place, and fails
    the build together with all the others.
    """

    language: ClassVar[str]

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
def modules() -> tuple[ModuleType, ...]:
    """The files of `blocks/`. Each defines a `Block`, or `extend(md, page)`, or both."""
    names = sorted(module.name for module in pkgutil.iter_modules(blocks.__path__))
    return tuple(importlib.import_module(f"{blocks.__name__}.{name}") for name in names)


@cache
def _kinds() -> tuple[type[Block], ...]:
    return tuple(
        member
        for module in modules()
        for member in vars(module).values()
        if isinstance(member, type) and issubclass(member, Block)
        if member.__module__ == module.__name__
    )


def kind_of(fence: Fence) -> type[Block] | None:
    """The kind of block that the fence is, or None for ordinary code."""
    return next((kind for kind in _kinds() if kind.claims(fence)), None)
