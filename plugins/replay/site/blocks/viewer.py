"""The `viewer` block: the inspector, for a model of the reader's own."""

from typing import Annotated

from msgspec import Meta

from replay.site.block import Block
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.rendering import browser_engine
from replay.site.source.block_source import BlockSource
from replay.site.source.typed_keys import Keys


class ViewerKeys(Keys, frozen=True):
    """docs/viewer.md explains each key."""

    limit: Annotated[float, Meta(gt=0, le=500)] = 100
    height: Annotated[int, Meta(ge=200, le=4000)] | None = None


class Viewer(Block):
    def __init__(self, fence: BlockSource, plan: Plan) -> None:
        self._keys, _ = fence.keys(ViewerKeys, "a viewer")

    def render(self, page: Page) -> str:
        keys = self._keys
        page.use("player.css", "replay.css", "model.css", "viewer.css")
        page.use("player.js", "lab.js", "model.js", "viewer.js")
        page.static("model-loaders.js")
        attributes = {
            "id": page.anchor("model-viewer"),
            "engine": browser_engine.publish_engine(page),
            "limit": f"{keys.limit:g}",
            "style": keys.height and f"--replay-height:{keys.height}px",
        }
        return page.template("viewer.html", attributes=attributes)
