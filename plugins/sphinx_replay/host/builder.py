"""Sphinx, for the commands and for the scan that starts a build."""

import json
import os
import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cached_property
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from textwrap import indent
from typing import Any

from msgspec import structs
from pathspec import GitIgnoreSpec

from replay.cli.starter.files import render
from replay.core.errors import ReplayError
from replay.core.files import read_bytes
from replay.core.text import Passage, SourceLocation
from replay.site.block import scan
from replay.site.options import OptionKeys, SiteOptions, site_options
from replay.site.plan import Plan
from replay.site.project.builder import Builder
from replay.site.scan import scan_site
from sphinx_replay.host import conf
from sphinx_replay.host.folders import WORK
from sphinx_replay.syntax.language import SphinxSyntax

OPTIONS = {f"replay_{name}": name for name in OptionKeys.__struct_fields__}
"""Each option, by its name in `conf.py`."""

_NEVER_PAGES = [".*", "**/.*", "**/_build", "**/_sources", "**/site-packages", f"**/{WORK}"]


def _listed(given: Any) -> list[Any]:
    return [given] if isinstance(given, str | os.PathLike) else list(given or ())


class SphinxBuilder(Builder):
    """A build gives it the `variables` that it has read already, and its source folder."""

    name = "sphinx"

    def __init__(self, config: Path, docs: Path | None = None) -> None:
        super().__init__(config)
        self._docs = docs or self.config.parent

    @cached_property
    def variables(self) -> Mapping[str, Any]:
        """What `conf.py` sets."""
        return conf.evaluate(self.config)

    def gallery_folders(self, *keys: str) -> list[Path]:
        """The folders that these keys of sphinx-gallery's settings name."""
        given = self.variables.get("sphinx_gallery_conf") or {}
        names = (name for key in keys for name in _listed(given.get(key)))
        return [Path(os.path.normpath(self._docs / name)) for name in names]

    @cached_property
    def settings(self) -> SiteOptions:
        # A name that is like none of ours is a variable of the author's own.
        for name in (name for name in self.variables if name.startswith("replay_")):
            near = get_close_matches(
                name.removeprefix("replay_"), OPTIONS.values(), n=1, cutoff=0.75
            )
            if near and name not in OPTIONS:
                raise ReplayError(
                    f'{self.config.name}: "{name}" is no option. Did you mean "replay_{near[0]}"?'
                )
        settings = site_options(
            {option: self.variables.get(name) for name, option in OPTIONS.items()},
            self.config,
            docs=self._docs,
            site_name=str(self.variables.get("project", "")),
        )
        if settings.tutorials in self.gallery_folders("examples_dirs", "gallery_dirs"):
            # Those scripts have their pages already.
            return structs.replace(settings, tutorials=settings.project.cache / "no-tutorials")
        return settings

    @cached_property
    def syntax(self) -> SphinxSyntax:
        extensions = self.variables.get("extensions", ())
        myst = "myst_parser" in extensions or "myst_nb" in extensions
        # Those extensions make pages of all notebooks in the source folder.
        is_taken = "nbsphinx" in extensions or "myst_nb" in extensions
        is_taken &= self.settings.tutorials.is_relative_to(self._docs)
        return SphinxSyntax(self.settings, myst=myst, notebooks=not is_taken)

    @property
    def enabled(self) -> bool:
        # Told from the text first, so that no other project's file is run for nothing.
        is_named = conf.NAME.encode() in read_bytes(self.config)
        return is_named and conf.NAME in self.variables.get("extensions", ())

    @property
    def output(self) -> Path:
        return self.config.parent / "_build"

    @property
    def serve_command(self) -> str:
        program = "sphinx-autobuild" if find_spec("sphinx_autobuild") else "sphinx-build"
        return f"{program} . _build/html"

    @property
    def build_command(self) -> str:
        folders = '-d "$RUNNER_TEMP/doctrees" "$(dirname "$CONFIG")" "$RUNNER_TEMP/site"'
        return f"sphinx-build -W --keep-going {folders}"

    def _pages(self, included: list[str], excluded: list[str]) -> dict[str, Passage]:
        from sphinx.util.matching import get_matching_files

        given = _listed(self.variables.get("source_suffix"))
        suffixes = (*self.syntax.suffixes, *(s for s in given if s in (".txt", ".rest")))
        encoding, pages = self.variables.get("source_encoding", "utf-8-sig"), {}
        for uri in get_matching_files(self._docs, included, [*excluded, *_NEVER_PAGES]):
            if uri.endswith(suffixes) and (path := self._docs / uri).is_file():
                text = re.sub(r"\r\n?", "\n", read_bytes(path).decode(encoding, "replace"))
                pages[uri] = Passage(text, SourceLocation(self.settings.name_of(path), 1))
        return pages

    def scan(self, *, excluded: bool = False) -> Plan:
        settings, variables = self.settings, self.variables
        exclusions = _listed(variables.get("exclude_patterns"))
        skipped = list(map(str, exclusions + _listed(variables.get("templates_path"))))
        pages = self._pages(_listed(variables.get("include_patterns", ["**"])), skipped)
        plan = scan_site(settings, self.syntax, pages)
        plan.hide([GitIgnoreSpec.from_lines(f"/{pattern}" for pattern in exclusions)])
        for tutorial in plan.tutorials.values():
            text = tutorial.script.with_suffix(".md")
            if ".md" not in self.syntax.suffixes and text.is_file():
                plan.warnings.append(
                    f'{settings.name_of(text)}: this text is on no page. Add "myst_parser" to the '
                    "extensions, or write it as reStructuredText."
                )
        if excluded:
            # One may be only a part of another page, and have paths that start there.
            before = list(plan.mistakes), plan.incomplete
            for uri, text_of in self._pages(["**"], []).items():
                if uri not in pages and uri not in plan.pages:
                    scan(plan, uri, text_of)
            plan.mistakes, plan.incomplete = before
        return plan

    def distributions(self) -> Iterator[metadata.Distribution]:
        yield from metadata.distributions(name="sphinx")
        theme = self.variables.get("html_theme", "")
        found = metadata.entry_points(group="sphinx.html_themes", name=theme)
        yield from (entry.dist for entry in found if entry.dist)
        # The extensions, and what the file itself imports.
        imported = re.findall(rb"(?m)^(?:from|import) +([\w.]+)", read_bytes(self.config))
        modules = {*self.variables.get("extensions", ()), *map(bytes.decode, imported)}
        providers = metadata.packages_distributions()
        for module in modules:
            for each in map(metadata.distribution, providers.get(module.partition(".")[0], ())):
                # Many share a namespace, such as sphinxcontrib.
                path = module.replace(".", "/")
                if any(str(file).startswith(path) for file in each.files or ()):
                    yield each

    def enable(self) -> None:
        conf.add_extension(self.config, defined="extensions" in self.variables)
        extensions = [*self.variables.get("extensions", ()), conf.NAME]
        self.variables = {**self.variables, "extensions": extensions}

    def new_site(self, name: str, first: str | None) -> dict[Path, str]:
        theme = "furo" if find_spec("furo") else "alabaster"
        return {
            self.config.with_name("index.rst"): render("index.rst", name=name, first=first),
            self.config: render("conf.py", name=json.dumps(name, ensure_ascii=False), theme=theme),
        }

    def page_text(self, markdown: str) -> tuple[str, str]:
        _, front, text = markdown.split("---\n", 2)
        text = re.sub(r"`(.+?)`", r"``\1``", text)
        text = re.sub(r"``\{fact\} (\w+)``", r":fact:`\1`", text)
        text = re.sub(
            r"(?s)\$\$\n(.*?)\n\$\$", lambda m: f".. math::\n\n{indent(m[1], '   ')}", text
        )
        text = re.sub(r"\$(.+?)\$", r":math:`\1`", text)
        text = re.sub(r"(?m)^## (.+)", lambda m: f"{m[1]}\n{'-' * len(m[1])}", text)
        return ".rst", indent(front, ":") + text
