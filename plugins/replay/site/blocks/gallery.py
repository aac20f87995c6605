"""The `gallery` block: a card for each tutorial, by group."""

from replay.core.errors import did_you_mean
from replay.site.block import Block
from replay.site.notebooks.players import first_player
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.recordings.stored_run import BADGES
from replay.site.source.block_source import BlockSource
from replay.site.source.tutorial import Tutorial, by_group
from replay.site.source.typed_keys import Keys
from replay.site.tutorials.reading import embedding_of


class GalleryKeys(Keys, frozen=True):
    group: str | None = None


def _card(page: Page, tutorial: Tutorial) -> dict[str, object]:
    embedding = embedding_of(tutorial)
    pictured = first_player(page, embedding) if embedding and tutorial.notebook else embedding
    return {
        "tutorial": tutorial,
        "url": page.link(tutorial.uri),
        "picture": pictured.thumbnail(page) if pictured else None,
        "badge": BADGES.get(page.run(embedding.source).state if embedding else "failed"),
    }


class Gallery(Block):
    argument = "group"

    def __init__(self, fence: BlockSource, plan: Plan) -> None:
        keys, self._data = fence.keys(GalleryKeys, "a gallery block")
        self._group = keys.group

    def render(self, page: Page) -> str:
        page.use("replay.css", "gallery.css")
        groups = by_group(t for t in page.plan.tutorials.values() if t.uri not in page.plan.hidden)
        if self._group is not None:
            if self._group not in groups:
                choices = did_you_mean(self._group, filter(None, groups), "The groups are")
                raise self._data["group"].error(f'no tutorial is in "{self._group}". {choices}')
            groups = {"": groups[self._group]}
        sections = [
            {
                "title": group,
                "id": page.anchor(group.lower()),
                "cards": [_card(page, t) for t in members],
            }
            for group, members in groups.items()
        ]
        return page.template("gallery.html", sections=sections)
