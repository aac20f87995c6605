"""The outline of a tutorial's page. Its fixed parts are `replay-tutorial` blocks."""

from replay.core.text import SourceLocation
from replay.site.build import Build
from replay.site.source.block_source import BlockSource
from replay.site.source.outline import Heading, Outline, Part
from replay.site.source.tutorial import Tutorial


def _outline(tutorial: Tutorial, build: Build) -> Outline:
    place = SourceLocation(build.plan.settings.name_of(tutorial.script))

    def block(name: str) -> BlockSource:
        keys = tutorial.front if name == "player" else None
        return BlockSource(f"replay-tutorial {name}", "", place, keys)

    run = build.run(tutorial.shown) if tutorial.shown else None
    parts: list[Part] = [block("head"), tutorial.heading, tutorial.introduction, block("player")]
    parts += [*tutorial.cells, tutorial.sections]
    if run and run.verified:
        parts += [Heading("Verified"), block("claims")]
    if run:
        parts += [Heading("Run it"), block("command")]
    parts += [] if tutorial.notebook else [Heading("Source"), block("source")]
    parts.append(block("footer"))
    described = {"description": tutorial.description} if tutorial.description else {}
    return Outline(tuple(parts), {"title": tutorial.title, **tutorial.meta, **described})


def generated_pages(build: Build) -> dict[str, Outline]:
    """Each page to add or replace, by its path under the docs folder. Call it after recording."""
    plan = build.plan
    pages = plan.added | {uri: _outline(each, build) for uri, each in plan.tutorials.items()}
    index = plan.pages.get(plan.gallery)
    if index and not any(source.language == "gallery" for source in index.blocks):
        top = pages.get(plan.gallery) or Outline((index.passages[0],))
        cards = BlockSource("gallery", "", SourceLocation(plan.gallery))
        pages[plan.gallery] = Outline((*top.parts, cards), top.meta)
    return pages
