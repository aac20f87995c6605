"""The Markdown of the pages that a site gains. Their fixed parts are `replay-tutorial` blocks."""

import html
import json
from collections.abc import Iterable

from replay.site.build import Build
from replay.site.plan import Plan
from replay.site.tutorials.discovery import INDEX
from replay.site.tutorials.tutorial import FOLDER, Tutorial

_GALLERY = "gallery"


def _part(name: str) -> str:
    return f"```replay-tutorial {name}\n```"


def _tutorial_page(tutorial: Tutorial, build: Build) -> str:
    # Themes put these two into their HTML as they are.
    meta = {"title": html.escape(tutorial.title, quote=False), **tutorial.meta}
    if tutorial.description:
        meta["description"] = html.escape(tutorial.description)
    run = build.run(tutorial.embedding.source) if tutorial.embedding else None
    front = (f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in meta.items())
    parts = [
        "\n".join(["---", *front, "---"]),
        _part("head"),
        f"# {tutorial.heading}",
        tutorial.introduction,
        _part("player"),
        tutorial.sections,
        *(["## Verified", _part("claims")] if run and run.verified else []),
        *(["## Run it", _part("command")] if run else []),
        "## Source",
        _part("source"),
        _part("footer"),
    ]
    return "\n\n".join(part for part in parts if part) + "\n"


def index_of(plan: Plan) -> str:
    """The path of the gallery's page, which the author may have written."""
    return INDEX if INDEX in plan.pages else f"{FOLDER}/README.md"


def generated_pages(build: Build) -> Iterable[tuple[str, str]]:
    """Each page to add or replace, by its path under the docs folder. Call it after recording."""
    plan = build.plan
    pages = plan.added | {uri: _tutorial_page(each, build) for uri, each in plan.tutorials.items()}
    if plan.tutorials:
        index = plan.pages[index_of(plan)]
        if not any(fence.language == _GALLERY for fence in index.blocks):
            pages[index_of(plan)] = f"{index.passages[0].text}\n\n```{_GALLERY}\n```\n"
    return pages.items()
