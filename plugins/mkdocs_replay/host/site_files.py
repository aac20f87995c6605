"""Between MkDocs' list of files and our own model of the site."""

import copy
import posixpath
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel, file_sort_key, set_exclusions
from mkdocs.utils import nest_paths

from mkdocs_replay.host.navigation import add_to_nav
from mkdocs_replay.host.other_plugins import Sources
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


def read_pages(files: Files, settings: SiteOptions, sources: Sources) -> dict[str, Passage]:
    """The site's Markdown."""
    pages = {}
    for uri, file in sources.pages(files).items():
        path = sources.path_of(file)
        content = read_bytes(Path(file.abs_src_path)) if file.abs_src_path else file.content_bytes
        pages[uri] = Passage(decode(content, path), SourceLocation(settings.name_of(path), 1))
    return pages


def foreign(files: Files, docs: Path, sources: Sources) -> set[str]:
    """The pages that other plugins have added or replaced, which only a build can see."""
    return {
        uri
        for uri, file in sources.pages(files).items()
        if file.generated_by or sources.path_of(file) != docs / file.src_uri
    }


def mark_as_changed(
    pages: Mapping[str, File], plan: Plan, generated: Collection[str], marks: list[str]
) -> None:
    """A dirty build would skip a page whose own text is as it was, and leave an old result up.

    Whatever brought a result into a page, the page as last built links our files for it.
    """
    signs = ("{fact}", "8<", "{%", "{!", *marks)
    for uri, file in pages.items():
        text, built = file.content_string, Path(file.abs_dest_path)
        if (
            plan.page(uri).blocks
            or uri in generated
            or any(sign in text for sign in signs)
            or (built.is_file() and FOLDER.encode() in read_bytes(built))
        ):
            file.content_string = text


def _withhold(files: Files, plan: Plan, sources: Sources) -> None:
    """MkDocs would copy all in the docs folder, where the tutorials and the replays may lie too."""
    withheld, linked, replays = plan.withheld(), plan.files(), plan.project.replays
    private = {*map(plan.project.path_of, plan.jobs.values()), *listings(plan.settings)}
    for file in files:
        path = sources.path_of(file) if file.abs_src_path else Path()
        stored = path in private or (path.parent == replays / "assets" and path.suffix == ".json")
        if (
            sources.uri_of(file) in plan.hidden
            or path in withheld
            or (stored and file.src_uri not in linked)
        ):
            file.inclusion = InclusionLevel.EXCLUDED


def _add_linked(
    files: Files, config: MkDocsConfig, plan: Plan, sources: Sources, before: Collection[Path]
) -> list[File]:
    scripts = {each.script: each for each in plan.tutorials.values()}
    for file in [file for file in files if file.abs_src_path]:
        # A notebook's copy takes its place, and mkdocs-jupyter would make a page of a script.
        tutorial = scripts.get(path := sources.path_of(file))
        if tutorial and (tutorial.copy or file.is_documentation_page()):
            files.remove(file)
            before = set(before) - {path}
    added, languages = [], sources.languages
    for uri, path in plan.files().items():
        # One that was in the docs folder all along, and is not listed, another plugin has removed.
        removed = path in before and path == plan.settings.docs / uri
        if listed := files.src_uris.get(uri):
            if listed.abs_src_path and sources.path_of(listed) == path:
                added += [listed] if listed.abs_src_path != str(path) else []
                listed.abs_src_path = str(path)  # A copy of the docs predates the runs.
        elif not removed:
            name = languages.file_for(uri, languages.current) if languages.prefix else uri
            added.append(File.generated(config, name, abs_src_path=str(path)))
            files.append(added[-1])
    return added


def add_pages(
    files: Files, config: MkDocsConfig, build: Build, sources: Sources, before: Collection[Path]
) -> set[str]:
    """Add the tutorials, the gallery, the pages that blocks add, and the files that pages link.

    Args:
        before: The linked files that were there before any script ran.

    Returns:
        The linked files whose source lies outside the folder that is built.
    """
    plan, languages, written = build.plan, sources.languages, sources.pages(files)
    from_docs = relative(plan.settings.tutorials, plan.settings.docs)
    for uri, outline in generated_pages(build).items():
        markdown = markdown_of(outline)
        if file := written.get(uri) or files.src_uris.get(uri):
            file.content_string = markdown
            continue
        # Those of other languages are only there to be linked by the switch between languages.
        for name in [languages.file_for(uri, each) for each in languages.every] or [uri]:
            file = File.generated(config, name, content=markdown)
            if tutorial := plan.tutorials.get(uri):
                file.edit_uri = posixpath.join(from_docs, (tutorial.text or tutorial.script).name)
            if name not in files.src_uris:
                files.append(file)
    linked = _add_linked(files, config, plan, sources, before)
    set_exclusions(files, config)
    pages = sources.pages(files)
    for uri, file in pages.items():
        parent = files.src_uris.get(name := plan.page(uri).parent or "") or pages.get(name)
        if parent and parent.inclusion.value < _NOT_IN_NAV.value:
            file.inclusion = parent.inclusion
    _withhold(files, plan, sources)
    return {file.src_uri for file in linked}


def add_navigation(files: Files, config: MkDocsConfig, plan: Plan, sources: Sources) -> None:
    """Set `nav` to one that holds the tutorials by group."""
    every = {file.src_uri: file for file in sorted(files.documentation_pages(), key=file_sort_key)}
    pages = {uri: every[name] for uri, name in sources.languages.chosen(every).items()}
    listed = [uri for uri, file in pages.items() if file.inclusion.value > _NOT_IN_NAV.value]
    if config.nav is not None:
        # A catalogue's pages are reached from it; they are not missing from the navigation.
        for uri in (uri for uri in pages if uri in plan.added and uri != plan.gallery):
            pages[uri].inclusion = _NOT_IN_NAV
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
