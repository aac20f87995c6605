"""The `lab playground` block: a model's text in an editor, beside its live run."""

from typing import Annotated

from msgspec import Meta

from replay.site.block import Block
from replay.site.blocks.lab import Lab
from replay.site.labs.editor import ModelEditor
from replay.site.labs.spec import slug
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.source.block_source import BlockSource
from replay.site.source.typed_keys import Keys, convert

_Height = Annotated[int, Meta(ge=80, le=4000)]
_IN_SLOT = {"slot": "lab", "wait": ""}


class PlaygroundKeys(Keys, frozen=True, rename="camel"):
    """docs/labs.md explains each key."""

    model: str | None = None
    xml: str | None = None
    id: str | None = None
    title: str | None = None
    note: str | None = None
    height: _Height | None = None
    editor_height: _Height | None = None
    compact: bool = False
    dock: bool = False
    any_version: bool = False


class Playground(Block):
    argument = "model"
    text_keys = ("note",)

    def __init__(self, fence: BlockSource, plan: Plan) -> None:
        self._data = data = fence.data()
        self._keys = keys = convert(data, PlaygroundKeys, "a playground")
        # A plain lab checks the model, and shows it until the reader runs the text.
        opening = data.only("model", "xml", "height", "anyVersion")
        self._opening = Lab(BlockSource.holding("lab", opening), plan)
        inline = keys.xml is not None
        self._editor = ModelEditor(plan, data["xml" if inline else "model"], inline=inline)

    def render(self, page: Page) -> str:
        keys = self._keys
        heights = {"height": keys.height, "editor-height": keys.editor_height}
        attributes = {
            "id": page.anchor(keys.id or f"playground-{slug(keys.title or '')}".rstrip("-")),
            "compact": "" if keys.compact else None,
            "style": ";".join(f"--replay-{name}:{px}px" for name, px in heights.items() if px),
        }
        return page.template(
            "lab.html",
            dock=keys.dock,
            kind="",
            title=keys.title,
            element=self._editor.html(page, attributes, self._opening.element(page, _IN_SLOT)),
            note=keys.note and page.text(keys.note, self._data["note"].place, inline=True),
        )
