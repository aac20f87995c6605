"""Between MkDocs' list of files and our own model of the site."""

import copy
import os
import posixpath
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel, file_sort_key, set_exclusions
from mkdocs.utils import nest_paths

from mkdocs_replay.host.navigation import add_to_nav
from mkdocs_replay.syntax.language import markdown_of
from replay.core.files import read_bytes
from replay.core.paths import relative
from replay.core.text import Passage, SourceLocation, decode
from replay.site.build import Build
from replay.site.options import SiteOptions
from replay.site.output.publication import FOLDER
from replay.site.plan import Plan
from replay.site.project.generated import listings
from replay.site.tutorials.pages import generated_pages

_NOT_IN_NAV = InclusionLevel.NOT_IN_NAV


def read_pages(files: Files, settings: SiteOptions) -> dict[str, Passage]:
    """The site's Markdown."""
    pages = {}
    for file in files.documentation_pages(inclusion=InclusionLevel.is_in_serve):
        path = Path(file.abs_src_path or settings.docs / file.src_uri)
        text = decode(read_bytes(path) if file.abs_src_path else file.content_bytes, path)
        pages[file.src_uri] = Passage(text, SourceLocation(settings.name_of(path), 1))
    return pages


def foreign(files: Files, docs: Path) -> set[str]:
    """The pages that other plugins have added or replaced, which only a build can see."""
    folder = os.path.normpath(docs)
    return {
        file.src_uri
        for file in files.documentation_pages(inclusion=InclusionLevel.is_in_serve)
        if file.generated_by or file.src_dir != folder
    }


def mark_as_changed(files: Files, plan: Plan, generated: Collection[str], marks: list[str]) -> None:
    """A dirty build would skip a page whose own text is as it was, and leave an old result up.

    Whatever brought a result into a page, the page as last built links our files for it.
    """
    signs = ("{fact}", "8<", "{%", "{!", *marks)
    for file in files.documentation_pages(inclusion=InclusionLevel.is_in_serve):
        uri, text, built = file.src_uri, file.content_string, Path(file.abs_dest_path)
        if (
            plan.page(uri).blocks
            or uri in generated
            or any(sign in text for sign in signs)
            or (built.is_file() and FOLDER.encode() in read_bytes(built))
        ):
            file.content_string = text


def _withhold(files: Files, plan: Plan) -> None:
    """MkDocs would copy all in the docs folder, where the tutorials and the replays may lie too."""
    withheld, linked, replays = plan.withheld(), plan.files(), plan.project.replays
    private = {*map(plan.project.path_of, plan.jobs.values()), *listings(plan.settings)}
    for file in files:
        path = Path(file.abs_src_path or "")
        stored = path in private or (path.parent == replays / "assets" and path.suffix == ".json")
        if (
            file.src_uri in plan.hidden
            or path in withheld
            or (stored and file.src_uri not in linked)
        ):
            file.inclusion = InclusionLevel.EXCLUDED


def add_pages(files: Files, config: MkDocsConfig, build: Build, before: Collection[Path]) -> None:
    """Add the tutorials, the gallery, the pages that blocks add, and the files that pages link.

    Args:
        before: The linked files that were there before any script ran.
    """
    plan = build.plan
    from_docs = relative(plan.settings.tutorials, plan.settings.docs)
    for uri, outline in generated_pages(build).items():
        markdown = markdown_of(outline)
        if written := files.get_file_from_path(uri):
            written.content_string = markdown
            continue
        file = File.generated(config, uri, content=markdown)
        if tutorial := plan.tutorials.get(uri):
            file.edit_uri = posixpath.join(from_docs, (tutorial.text or tutorial.script).name)
        files.append(file)
    for uri, path in plan.files().items():
        # One that was in the docs folder all along, and is not listed, another plugin has removed.
        removed = path in before and path == plan.settings.docs / uri
        if uri not in files.src_uris and not removed:
            files.append(File.generated(config, uri, abs_src_path=str(path)))
    set_exclusions(files, config)
    for file in files.documentation_pages():
        parent = files.get_file_from_path(plan.page(file.src_uri).parent or "")
        if parent and parent.inclusion.value < _NOT_IN_NAV.value:
            file.inclusion = parent.inclusion
    _withhold(files, plan)


def add_navigation(files: Files, config: MkDocsConfig, plan: Plan) -> None:
    """Set `nav` to one that holds the tutorials by group."""
    pages = sorted(files.documentation_pages(), key=file_sort_key)
    listed = [file.src_uri for file in pages if file.inclusion.value > _NOT_IN_NAV.value]
    if config.nav is not None:
        # A catalogue's pages are reached from it; they are not missing from the navigation.
        for file in (f for f in pages if f.src_uri in plan.added and f.src_uri != plan.gallery):
            file.inclusion = _NOT_IN_NAV
    config.nav = with_tutorials(config.nav, listed, plan)


def with_tutorials(written: list[Any] | None, listed: Sequence[str], plan: Plan) -> Any:
    """The author's `nav`, or else one of the pages that may be listed, with the tutorials."""
    shown = set(listed)
    if not plan.tutorials or plan.gallery not in shown:
        return written
    if written is None:
        nav = nest_paths(uri for uri in listed if uri not in plan.tutorials)  # type: ignore[no-untyped-call]
    else:
        nav = copy.deepcopy(written)
    add_to_nav(nav, (t for t in plan.tutorials.values() if t.uri in shown), plan.gallery)
    return nav
