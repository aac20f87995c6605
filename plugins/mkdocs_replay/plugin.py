"""The MkDocs plugin. It only hands MkDocs' events on; the site itself is worked out elsewhere."""

import logging
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mkdocs.config.base import LegacyConfig
from mkdocs.config.config_options import OptionallyRequired
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page as SitePage

from mkdocs_replay import log
from mkdocs_replay.host import jupyter, site_files, themes
from mkdocs_replay.host.builder import MkDocsBuilder
from mkdocs_replay.host.config import theme_of
from mkdocs_replay.host.other_plugins import HeldContent, Sources
from mkdocs_replay.processors.blocks import ReplayExtension
from mkdocs_replay.processors.own_maths import has_renderer
from mkdocs_replay.syntax.page import MarkdownPage
from replay.core.errors import ReplayError
from replay.run.runner import Runner
from replay.site.build import Build
from replay.site.options import OptionKeys
from replay.site.output.search import searchable
from replay.site.player.poster import social_card
from replay.site.project.generated import GeneratedBlocks
from replay.site.project.sharing import check_ownership
from replay.site.project.watching import Watcher
from replay.site.scan import scan_site

if TYPE_CHECKING:
    from mkdocs.livereload import LiveReloadServer

_END_OF_TITLE = re.compile("</title>", re.IGNORECASE)
_MOMENT = re.compile(r"(^|&)[^&=]+=")


class ReplayPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    """Records the site's scripts, and publishes the pages that play them."""

    # MkDocs takes them as they come. `site_options` checks them, as it does for any builder.
    config_scheme = tuple(
        (name, OptionallyRequired[Any]()) for name in OptionKeys.__struct_fields__
    )

    def __init__(self) -> None:
        self._runner, self._watcher = Runner(), Watcher()
        self._serving = self._dirty = False
        self._watched: set[Path | tuple[Path, str]] = set()

    def on_startup(self, *, command: str, dirty: bool) -> None:
        # Having this event also makes MkDocs keep one instance through all of `serve`.
        self._serving, self._dirty = command == "serve", dirty
        self._runner, self._watcher = Runner(), Watcher()

    def on_config(self, config: MkDocsConfig) -> None:
        self._builder = builder = MkDocsBuilder(Path(config.config_file_path or "mkdocs.yml"))
        if not builder.config.is_file():
            builder.written = {}
        self._colors_code = themes.keep_local(config, theme_of(builder.written))
        extensions: list[Any] = config.markdown_extensions
        extensions[:] = [each for each in extensions if not isinstance(each, ReplayExtension)]
        extensions.insert(0, ReplayExtension(lambda: self._page))

    # Late, to see the pages of other plugins; but before those that lay out the navigation.
    @event_priority(-75)
    def _add_files(self, /, files: Files, *, config: MkDocsConfig) -> None:
        self._watcher.begin_build()
        left_out = (config.exclude_docs, None if self._serving else config.draft_docs)
        # Only now have all plugins had their say in the configuration.
        builder, sources = self._builder, Sources(config)
        self._sources = sources
        try:
            settings = builder.settings_of(self.config, sources.docs, config.use_directory_urls)
            syntax = builder.syntax(settings, sources.languages)
            plan = scan_site(settings, syntax, site_files.read_pages(files, settings, sources))
            plan.hide([each for each in left_out if each])
            check_ownership(plan)
            before = set(plan.files().values())
            self._build = Build(plan, self._runner, log.info, log.error)
            self._build.record()
        except ReplayError as error:
            raise PluginError(str(error)) from None
        templates = Path(config.theme.custom_dir) if config.theme.custom_dir else None
        self._own_maths = has_renderer(config.plugins, config.extra_javascript, templates)
        self._page = MarkdownPage(self._build, "index.md", None, self._own_maths)
        self._written_nav = config.nav
        self._generated = GeneratedBlocks(plan, site_files.foreign(files, builder.docs, sources))
        if self._dirty:
            site_files.mark_as_changed(
                sources.pages(files), plan, self._generated.listed, syntax.template_marks
            )
        added = site_files.add_pages(files, config, self._build, sources, before)
        site_files.add_navigation(files, config, plan, sources)
        self._held = HeldContent(files, config, added) if sources.languages.every else None

    @event_priority(-110)
    def _after_i18n(self, /, files: Files, *, config: MkDocsConfig) -> None:
        if self._held:
            self._held.restore(files)

    on_files = CombinedEvent(_add_files, _after_i18n)

    @event_priority(100)
    def on_nav(self, nav: object, *, config: MkDocsConfig, files: Files) -> None:
        config.nav = self._written_nav

    def _turn_to(self, page: SitePage) -> None:
        root = "../" * page.file.dest_uri.count("/")
        self._page = MarkdownPage(
            self._build, self._sources.uri_of(page.file), root, self._own_maths
        )
        self._page.language_prefix = self._sources.languages.prefix

    @event_priority(100)
    def on_page_markdown(self, markdown: str, *, page: SitePage, **_: Any) -> None:
        self._turn_to(page)
        self._page.starts_with(markdown)

    def on_page_content(self, html: str, *, page: SitePage, **_: Any) -> str:
        if not self._page.language_prefix:  # A translation only adds to the list.
            self._generated.rendered.add(self._page.uri)
        if jupyter.MARK in html:
            html = jupyter.finished(self._page, html)
        page.present_anchor_ids = {*(page.present_anchor_ids or ()), *self._page.ids}
        for links in (page.links_to_anchors or {}).values():
            for moment in [anchor for anchor in links if _MOMENT.search(anchor)]:
                link = links.pop(moment)
                if "=" not in (player := moment.partition("&")[0]):
                    links[player] = link
        return themes.color_code(html, self._page) if self._colors_code else html

    @event_priority(50)
    def _before_search(self, /, context: object, *, page: SitePage, **_: Any) -> None:
        self._turn_to(page)  # A blog converts the excerpts of its posts only now.
        self._content = page.content
        page.content = searchable(page.content or "")

    @event_priority(-50)
    def _after_search(self, /, context: object, *, page: SitePage, **_: Any) -> None:
        page.content = self._content

    on_page_context = CombinedEvent(_before_search, _after_search)

    def on_post_page(self, output: str, *, page: SitePage, **_: Any) -> str:
        # Before any card of the theme's, since the first one counts.
        if card := social_card(page.content or "", page.canonical_url):
            output = _END_OF_TITLE.sub(lambda end: end[0] + str(card), output, count=1)
        return self.on_post_template(output)

    def on_post_template(self, output: str, *args: Any, **_: Any) -> str:
        return themes.with_stand_ins(output, self._page)

    # Last, so that the site is whole, with its notices, before a mistake ends the build. Only
    # mkdocs-static-i18n comes later, and starts the build of the next language.
    @event_priority(-99)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        build, plan = self._build, self._build.plan
        self._generated.save()
        build.publish(Path(config.site_dir))
        if self._serving:
            recordings = map(plan.project.path_of, plan.jobs.values())
            earlier = self._watched if self._sources.languages.every else set()
            self._watched = {*earlier, *plan.watched, *plan.listings}
            self._watcher.end_build(list(self._watched), recordings)
        else:
            self._runner.close()
        for warning in build.warnings:
            log.warning(warning)
        errors = build.errors
        if config.strict and not log.isEnabledFor(logging.WARNING):
            errors = [*errors, *build.warnings]  # With --quiet, MkDocs counts no warnings.
        for message in errors if self._serving else errors[:-1]:
            log.error(message)
        if errors and not self._serving:
            raise PluginError(errors[-1])

    def on_build_error(self, *, error: Exception) -> None:
        self._watcher.end_build(None)
        if hasattr(self, "_generated"):
            self._generated.save()
        if not self._serving:
            self._runner.close()

    def on_serve(self, server: "LiveReloadServer", **_: Any) -> None:
        from watchdog.events import FileModifiedEvent

        # The server rebuilds for any event in the docs folder. Its watches of files filter theirs.
        server.watch(str(docs := self._sources.docs))
        emitter = next(e for e in server.observer.emitters if Path(e.watch.path) == docs)
        self._watcher.start(lambda: emitter.queue_event(FileModifiedEvent(str(docs / "index.md"))))
        if (plan := self._build.plan).mode != "never":
            self._runner.warm_up(plan.project, list(plan.jobs.values()))

    def on_shutdown(self) -> None:
        self._watcher.stop()
        self._runner.close()
        self._serving = False
