"""MkDocs and ProperDocs, for the commands."""

import json
import os
from collections.abc import Iterator, Mapping
from functools import cached_property
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from mkdocs.utils import is_markdown_file
from pathspec import GitIgnoreSpec

from mkdocs_replay.host.config import entries, matching, read_config, theme_of
from mkdocs_replay.syntax.language import MarkdownSyntax
from mkdocs_replay.syntax.translations import Languages
from replay.cli.starter.files import render
from replay.core.errors import ReplayError
from replay.core.text import Passage, SourceLocation, read_text
from replay.site.options import SiteOptions, site_options
from replay.site.plan import Plan
from replay.site.project.builder import Builder
from replay.site.scan import scan_site

_NEVER_PAGES = GitIgnoreSpec.from_lines([".*", "/templates/"])


class MkDocsBuilder(Builder):
    @cached_property
    def written(self) -> dict[str, Any]:
        """What the author wrote in the configuration."""
        return read_config(self.config)

    @property
    def name(self) -> str:
        return "properdocs" if self.config.stem == "properdocs" else "mkdocs"

    @property
    def docs(self) -> Path:
        return Path(os.path.normpath(self.config.parent / (self.written.get("docs_dir") or "docs")))

    @property
    def settings(self) -> SiteOptions:
        own = entries(self.written, "plugins").get("replay", {})
        if not isinstance(own, dict):
            raise ReplayError(f"{self.config}: the options of replay must be keys with values.")
        return self.settings_of(own, self.docs, self.written.get("use_directory_urls", True))

    def settings_of(self, own: Mapping[str, Any], docs: Path, directory_urls: bool) -> SiteOptions:
        """The options, given what a build's flags and other plugins may have changed."""
        return site_options(
            own,
            self.config,
            docs=docs,
            site_name=str(self.written.get("site_name", "")),
            directory_urls=directory_urls,
            excludes_pages=bool(self.written.get("exclude_docs")),
        )

    @property
    def languages(self) -> Languages:
        return Languages.of(entries(self.written, "plugins").get("i18n"))

    def syntax(self, settings: SiteOptions, languages: Languages | None = None) -> MarkdownSyntax:
        extensions = entries(self.written, "markdown_extensions")
        return MarkdownSyntax(
            settings, extensions, entries(self.written, "plugins"), languages or self.languages
        )

    @property
    def enabled(self) -> bool:
        return "replay" in entries(self.written, "plugins")

    @property
    def output(self) -> Path:
        return self.config.parent / str(self.written.get("site_dir") or "site")

    @property
    def serve_command(self) -> str:
        return f"{self.name} serve"

    @property
    def build_command(self) -> str:
        return f'{self.name} build --strict -f "$CONFIG" --site-dir "$RUNNER_TEMP/site"'

    def scan(self, *, excluded: bool = False, drafts: bool = False) -> Plan:
        """With `drafts`, those are shown. They are scanned in any case."""
        settings, exclusions = self.settings, matching(self.written, "exclude_docs")
        skipped = _NEVER_PAGES if excluded else _NEVER_PAGES + exclusions
        pages = {
            uri: Passage(read_text(path), SourceLocation(settings.name_of(path), 1))
            for uri, path in files_under(settings.docs)
            if is_markdown_file(uri) and not skipped.match_file(uri)
        }
        plan, *translated = (
            scan_site(
                settings,
                self.syntax(settings, languages),
                {uri: pages[name] for uri, name in languages.chosen(pages).items()},
            )
            for languages in self.languages.each()
        )
        for other in translated:  # A translation may ask for runs of its own.
            for job in other.jobs.values():
                plan.need(job)
            plan.finished |= other.finished
            plan.mistakes += [each for each in other.mistakes if each not in plan.mistakes]
            plan.incomplete |= other.incomplete
        plan.hide([exclusions] if drafts else [exclusions, matching(self.written, "draft_docs")])
        return plan

    def distributions(self) -> Iterator[metadata.Distribution]:
        yield from metadata.distributions(name=self.name)
        plugins = entries(self.written, "plugins")
        extensions = entries(self.written, "markdown_extensions")
        wanted = {
            "mkdocs.themes": [theme_of(self.written).get("name", "mkdocs")],
            "mkdocs.plugins": list(plugins),
            "markdown.extensions": list(extensions),
        }
        for group, names in wanted.items():
            found = metadata.entry_points(group=group)
            yield from (entry.dist for entry in found if entry.name in names and entry.dist)
        # Extensions may go by their module, and the handlers of mkdocstrings always do.
        modules = {name.partition(".")[0] for name in extensions}
        modules |= {"mkdocstrings_handlers"} if "mkdocstrings" in plugins else set()
        providers = metadata.packages_distributions() if modules else {}
        for module in modules:
            yield from map(metadata.distribution, providers.get(module, ()))

    def enable(self) -> None:
        from mkdocs_replay.host.editing import add_plugin  # ruamel.yaml is slow to import.

        add_plugin(self.config)
        del self.written

    def new_site(self, name: str, first: str | None) -> dict[Path, str]:
        home, quoted = self.config.parent / "docs/index.md", json.dumps(name, ensure_ascii=False)
        files = {home: render("index.md", name=name, first=first)}
        config = render("mkdocs.yml", name=quoted, material=find_spec("material") is not None)
        return ({} if home.with_name("README.md").exists() else files) | {self.config: config}


def files_under(folder: Path) -> Iterator[tuple[str, Path]]:
    """Each file, in order, with its path from the folder."""
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders.sort()
        for path in filter(os.path.isfile, (Path(parent, name) for name in sorted(names))):
            yield path.relative_to(folder).as_posix(), path
