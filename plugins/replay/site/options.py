"""What a site is set up to do, apart from the tool that builds it."""

import os
import posixpath
from pathlib import Path

from msgspec import Struct

from replay.core.paths import portable, relative
from replay.record.job import Mode, Project


class SiteOptions(Struct, frozen=True):
    """The options, with absolute paths.

    Attributes:
        page_limit: In megabytes.
        config_name: The configuration's file, in the project's root.
        excludes_pages: Whether it has `exclude_docs`.
        snippets: Where `pymdownx.snippets` looks, if the site uses it.
        template_marks: What opens a template's tag, if the site uses macros.
    """

    project: Project
    docs: Path
    tutorials: Path
    mode: Mode = "stale"
    page_limit: float = 10.0
    directory_urls: bool = True
    snippets: tuple[Path, ...] = ()
    template_marks: tuple[str, ...] = ()
    config_name: str = "mkdocs.yml"
    excludes_pages: bool = False

    @property
    def config(self) -> Path:
        """The configuration's file."""
        return self.project.root / self.config_name

    def name_of(self, path: Path) -> str:
        """A path as messages and recordings give it: from the root, with forward slashes."""
        whole, root = str(path), f"{self.project.root}{os.sep}"
        if whole.startswith(root) and ".." not in whole:  # Much quicker, and nearly always so.
            return portable(whole[len(root) :].replace(os.sep, "/"))
        return relative(path, self.project.root)

    def address_of(self, uri: str) -> str:
        """Where the Markdown page `uri` is served, from the site's root."""
        folder, name = posixpath.split(posixpath.splitext(uri)[0])
        name = "index" if name == "README" else name
        if not self.directory_urls:
            return posixpath.join(folder, f"{name}.html")
        return posixpath.join(folder, "" if name == "index" else f"{name}/")
