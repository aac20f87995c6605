"""The kinds of block, and taking a page's blocks into the plan."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from importlib import import_module
from typing import ClassVar, cast

from markupsafe import Markup

from replay.core.errors import ReplayError
from replay.core.text import Passage, SourceLocation
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.source.block_source import BlockSource
from replay.site.source.outline import Outline
from replay.site.source.yaml_nodes import YamlNode

BLOCKS = {
    "catalog": "catalog.Catalog",
    "catalog-model": "catalog.CatalogModel",
    "debug": "debug.Debug",
    "gallery": "gallery.Gallery",
    "io": "io.InputOutput",
    "lab": "lab.Lab",
    "mjcf": "mjcf.Mjcf",
    "model": "model.Model",
    "quiz": "quiz.Quiz",
    "replay": "replay.Replay",
    "replay-cell": "cell.NotebookCell",
    "replay-saved": "saved.SavedPlayer",
    "replay-tutorial": "tutorial.TutorialPart",
    "viewer": "viewer.Viewer",
    "when": "when.When",
}
"""The class in `blocks/` for each first word. Only those that a site uses are imported."""

_LABS = {(): "lab.Lab", ("simlab",): "lab.Lab", ("playground",): "playground.Playground"}
"""The class for the words after `lab`."""

_FILE_BLOCK = "source.Source"  # Its first word is the language of the file that it shows.


def texts_in(data: YamlNode, keys: tuple[str, ...], *, wanted: bool = False) -> Iterator[Passage]:
    """The text under these keys, at any depth."""
    if wanted and data.text.strip():
        yield Passage(data.text, data.line(0))
    for entry in data:
        yield from texts_in(entry, keys, wanted=wanted)
    for key, value in data.items():
        yield from texts_in(value, keys, wanted=key.text in keys)


class Block(ABC):
    """It is made while the site is scanned, and rendered once all has run.

    Either step raises ReplayError for a mistake. That is shown in the block's place, and fails
    the build together with all the others.

    Attributes:
        argument: The key that the argument of its Sphinx directive gives.
        text_keys: The keys, at any depth, whose values it hands to `page.text` or `page.prose`.
            Sphinx parses those as it reads the page, which is before any block is rendered.
        late: Render it once the page's link references, footnotes and abbreviations are known.
    """

    argument: ClassVar[str] = ""
    text_keys: ClassVar[tuple[str, ...]] = ("caption",)
    late: ClassVar[bool] = False

    @abstractmethod
    def __init__(self, fence: BlockSource, plan: Plan) -> None:
        """Read the keys, and tell the plan what must be run. No engine may be imported here."""

    @abstractmethod
    def render(self, page: Page) -> str:
        """The block's HTML."""

    @classmethod
    def texts(cls, fence: BlockSource) -> Iterator[Passage]:
        """What it will hand to `page.text` or `page.prose`."""
        return texts_in(fence.data(), cls.text_keys)

    def html(self, page: Page) -> Markup:
        """Its HTML, or that of its mistake."""
        try:
            return Markup(self.render(page))
        except ReplayError as error:
            return page.fail(error)


class MistakenBlock(Block):
    """Stands in the place of a block that could not be made."""

    def __init__(self, error: ReplayError) -> None:
        self._error = error

    def render(self, page: Page) -> str:
        raise self._error


def kind_of(source: BlockSource) -> type[Block]:
    """The block's class."""
    found = BLOCKS.get(source.language, _FILE_BLOCK)
    if source.language == "lab":
        found = _LABS.get(source.options, "lab.UnknownWidget")
    module, _, name = found.partition(".")
    kind: type[Block] = getattr(import_module(f"replay.site.blocks.{module}"), name)
    return kind


def make(plan: Plan, source: BlockSource) -> Block:
    """A new block, such as one that is nested in another. Its mistakes are raised."""
    if source.mistake:
        raise source.place.error(source.mistake)
    return kind_of(source)(source, plan)


def take(plan: Plan, uri: str, source: BlockSource) -> Block:
    """The page's block for this source. It is made once, and its mistakes go to the plan."""
    with plan.on(uri) as page:
        if source not in page.blocks:
            before = len(page.runs), len(plan.added), len(plan.mistakes)
            try:
                page.blocks[source] = make(plan, source)
            except ReplayError as error:
                page.blocks[source], plan.incomplete = MistakenBlock(error), True
                plan.mistakes.append(str(error))
            if (len(page.runs), len(plan.added), len(plan.mistakes)) != before:
                plan.asking.append((uri, source))
        return cast(Block, page.blocks[source])


def scan(plan: Plan, uri: str, text: Passage) -> None:
    """Take in the blocks and links of some text that is part of a page."""
    plan.page(uri).passages.append(text)
    plan.link(uri, text)
    for source in plan.syntax.blocks(uri, text):
        take(plan, uri, source)


def add_page(plan: Plan, uri: str, outline: Outline, place: SourceLocation) -> None:
    """Add a page to the site, for the block at `place`, and take in its blocks."""
    if plan.added.get(uri) == outline:
        return
    if uri in plan.pages:
        raise place.error(f"this adds the page {uri}, which the site has already. Rename one.")
    plan.added[uri], plan.page(uri).parent = outline, plan.uri
    for part in outline.parts:
        if isinstance(part, BlockSource):
            take(plan, uri, part)
        elif isinstance(part, Passage):
            scan(plan, uri, part)
