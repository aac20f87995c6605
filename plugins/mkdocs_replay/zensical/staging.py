"""The stage: a copy of the docs with all that the plugin would add, and a configuration for it."""

import os
import re
import secrets
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from mkdocs.structure.files import File, file_sort_key

from mkdocs_replay import log
from mkdocs_replay.host.builder import MkDocsBuilder, files_under
from mkdocs_replay.host.config import entries, matching, theme_of
from mkdocs_replay.host.editing import as_text, inherited, with_entry
from mkdocs_replay.host.site_files import with_tutorials
from mkdocs_replay.processors.own_maths import has_renderer
from mkdocs_replay.syntax.language import markdown_of
from mkdocs_replay.zensical.moments import linked_moments
from replay.core.errors import ReplayError
from replay.core.files import read_bytes, write_atomic, write_changed
from replay.core.paths import relative
from replay.run.runner import Runner
from replay.site.build import Build
from replay.site.project.generated import GeneratedBlocks
from replay.site.project.sharing import check_ownership
from replay.site.tutorials.pages import generated_pages

# Not in .cache/, which `zensical build --clean` removes once it has read its configuration.
FOLDER = ".replay-stage"
STAMP = re.compile(r"\n*<!-- staged \w+ -->\s*\Z")


def _mirror(files: Mapping[str, bytes | Path], folder: Path) -> None:
    """Leave these files in the folder, and no others."""
    for uri, path in list(files_under(folder)):
        if uri not in files:
            path.unlink()
    for uri, source in files.items():
        path = folder / uri
        if path.is_dir():
            shutil.rmtree(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(source, bytes):
            path.write_bytes(source)
        elif not path.exists() or _size_and_time(path) != _size_and_time(source):
            shutil.copyfile(source, path)  # Not its mode: a read-only copy could not be renewed.
            os.utime(path, ns=(source.stat().st_atime_ns, source.stat().st_mtime_ns))


def _size_and_time(path: Path) -> tuple[int, int]:
    return path.stat().st_size, path.stat().st_mtime_ns


class StagedSite:
    """Making one scans the site and brings its recordings up to date.

    Attributes:
        settings: The author's configuration and ours, as text, once the stage is written.
        moments: The moments of each page's players that links lead to.
    """

    def __init__(self, config_file: Path, runner: Runner, *, drafts: bool = False) -> None:
        builder = MkDocsBuilder(config_file)
        plan = builder.scan(drafts=drafts)
        self._file, self._written, self.site = config_file, builder.written, builder.output
        self.settings = b""
        self.moments: dict[str, set[str]] = {}
        self._folder = plan.project.root / FOLDER
        if not plan.settings.docs.is_dir():
            raise ReplayError(f"{plan.settings.docs}: there is no such folder. Check docs_dir.")
        check_ownership(plan)
        self.build = Build(plan, runner, log.info)
        self.build.record()
        self.generated = GeneratedBlocks(plan)
        templates = theme_of(self._written).get("custom_dir")
        self.own_maths = has_renderer(
            entries(self._written, "plugins"),
            self._written.get("extra_javascript") or (),
            templates and plan.project.root / templates,
        )

    @property
    def config_file(self) -> Path:
        """The configuration that builds the stage."""
        return self._folder / "mkdocs.yml"

    def write(self) -> None:
        """Write the stage."""
        plan = self.build.plan
        withheld = plan.withheld() | set(map(plan.project.path_of, plan.jobs.values()))
        own = {uri: path for uri, path in files_under(plan.settings.docs) if path not in withheld}
        copied = plan.files() | {u: path for u, path in own.items() if not plan.leaves_out(u)}
        pages = {uri: page.passages[0].text for uri, page in plan.pages.items() if page.passages}
        pages |= {uri: markdown_of(each) for uri, each in generated_pages(self.build).items()}
        pages = {uri: text for uri, text in pages.items() if uri not in plan.hidden}
        for tutorial in (each for each in plan.tutorials.values() if each.text):
            if (uri := relative(tutorial.text or "", plan.settings.docs)) != tutorial.uri:
                copied.pop(uri, None)
        self.moments = linked_moments(pages)
        # Zensical reuses the HTML of a page whose text is as it was, and with it an old result.
        stamp = f"\n\n<!-- staged {secrets.token_hex(8)} -->\n"
        stamped = {uri: (text + stamp).encode(errors="replace") for uri, text in pages.items()}
        try:
            write_atomic(self._folder / ".gitignore", b"*\n")
            _mirror({**copied, **stamped}, self._folder / "docs")
        except OSError as error:
            raise ReplayError(f"{error.filename}: cannot be staged: {error.strerror}.") from None
        config = self._config(list(pages)).encode()
        self.settings = read_bytes(self._file) + config
        write_changed(self.config_file, config)

    def _nav(self, pages: list[str]) -> Any:
        plan, nav = self.build.plan, self._written.get("nav")
        unlisted = matching(self._written, "not_in_nav")
        files = sorted((File(uri, None, "", True) for uri in pages), key=file_sort_key)
        listed = [
            uri
            for uri in (file.src_uri for file in files)
            if not unlisted.match_file(uri)
            if nav is None or uri not in plan.added or uri == plan.gallery
        ]
        return with_tutorials(nav, listed, plan)

    def _config(self, pages: list[str]) -> str:
        written, settings = self._written, self.build.plan.settings
        config: dict[str, object] = {
            "INHERIT": f"../{self._file.name}",
            "docs_dir": f"{FOLDER}/docs",
            "nav": self._nav(pages),
        }
        theme = theme_of(written)
        if "font" not in theme:  # As the plugin does, so that no page asks another host.
            config["theme"] = {"name": theme.get("name", "material"), "font": False}
        if "edit_uri" not in written and "github.com" in str(written.get("repo_url")):
            config["edit_uri"] = f"edit/master/{settings.name_of(settings.docs)}"
        extensions = inherited(self._file, "markdown_extensions") or []
        # Zensical reads YAML 1.1, in which a page called "No" needs quotes.
        own = yaml.safe_dump(config, allow_unicode=True, sort_keys=False)
        return own + as_text({"markdown_extensions": with_entry(extensions, __package__)})
