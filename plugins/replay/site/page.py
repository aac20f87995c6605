"""One page while it is rendered: all that a block may ask of the site."""

import re
from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from replay.core.errors import ReplayError
from replay.core.text import Passage, SourceLocation
from replay.core.wording import free_name
from replay.record.job import Job
from replay.site.build import Build
from replay.site.recordings.provenance import made_with
from replay.site.recordings.stored_run import StoredRun, at_setting
from replay.site.source.file_ref import ReplayFileRef

_MEGABYTE = 1e6


class Page(ABC):
    """A page, by its path under the docs folder. Each builder has its own kind.

    Attributes:
        root: What leads from this page to the site's root in a URL.
        place: The first line of the text that is being converted.
        ids: The anchors that blocks have put on the page.
        captioned: The run whose caption is being rendered.
    """

    def __init__(self, build: Build, uri: str, root: str | None = None) -> None:
        self.build, self.plan, self.uri = build, build.plan, uri
        self.contents = self.plan.page(uri)
        settings = self.plan.settings
        self.root = "../" * settings.address_of(uri).count("/") if root is None else root
        passages = self.contents.passages
        self.place = (
            passages[0].place if passages else SourceLocation(settings.name_of(settings.docs / uri))
        )
        self.ids: set[str] = set()
        self.captioned: StoredRun | None = None
        self._linked: dict[str, bool] = {}
        self._once: set[object] = set()
        self._weights: dict[Path, tuple[StoredRun, int]] = {}

    def first_time(self, key: object) -> bool:
        """True only on the first call with this key, for what a page shows once."""
        is_new = key not in self._once
        self._once.add(key)
        return is_new

    def anchor(self, name: str) -> str:
        """An id that is close to `name`, and that no other block on the page has."""
        self.ids.add(unique := free_name(re.sub(r"[^\w.-]+", "-", name), self.ids, "-"))
        return unique

    def url(self, path: str) -> str:
        """The URL, from this page, of a path in the built site."""
        return self.root + quote(path)

    def link(self, uri: str) -> str:
        """The URL of another page, given by its path under the docs folder."""
        return self.url(self.plan.settings.address_of(uri)) or "./"

    def static(self, name: str) -> str:
        """Copy a file or folder of the package into the site, and return its URL."""
        return self.url(self.build.publication.add_shipped(name))

    def use(self, *names: str) -> None:
        """Have this page load these scripts and styles of the package, in this order."""
        for name in names:
            if name not in self._linked:
                self.static(name)
                self._linked[name] = False

    def links(self) -> Markup:
        """The tags for what the page has come to use since this was last called."""
        names = [name for name, written in self._linked.items() if not written]
        self._linked |= dict.fromkeys(names, True)
        urls = [self.static(name) for name in names]
        return self.template("links.html", urls=urls) if urls else Markup()

    def publish(self, name: str, content: bytes | Path) -> str:
        """Put a file into the site, and return its URL."""
        return self.url(self.build.publication.add(name, content))

    def publish_replay(self, run: StoredRun, *, weigh: bool = True) -> str:
        """Put a recording and its assets into the site, and return its URL."""
        run = run.whole or run
        assert run.summary is not None
        if weigh:
            later = {setting.asset for setting in run.summary.header.settings}
            first = (name for name in run.summary.assets if name not in later)
            for path in (run.path, *map(run.asset, first)):
                self._weights[path] = (run, path.stat().st_size)
        # A finished file and a job may have one name.
        is_job = run.path.parent == self.plan.project.replays
        name = run.name if is_job else f"{run.name}.{run.part or 'file'}"
        return f"{self.url(self.build.publication.add_replay(name, run.path))}?v={run.version}"

    def check_weight(self) -> None:
        """Warn if the page's players load more than the site allows."""
        total = sum(size for _, size in self._weights.values()) / _MEGABYTE
        if total <= self.plan.settings.page_limit or not self.first_time("heavy"):
            return
        path, (run, size) = max(self._weights.items(), key=lambda entry: entry[1][1])
        part, cure = "the motion", "Lower its fps, its seconds, or its bodies and particles"
        if path != run.path:
            part, cure = "a mesh or texture", "Use coarser meshes and smaller textures"
        self.warn(
            f"this page loads {total:.3g} MB of replays, and the most, {size / _MEGABYTE:.3g} MB, "
            f"is {part} of {run.source}. {cure}; or split the page, or raise the option "
            f"page_limit from {self.plan.settings.page_limit:g}."
        )

    def run(self, source: Job | ReplayFileRef) -> StoredRun:
        """The recording that a block asked for while it was scanned.

        Where the reader sees only one setting of it, the text is about that one.
        """
        run = self.build.run(source)
        if self.captioned and self.captioned.whole is run:
            return self.captioned
        shown = [texts for each, texts in self.contents.players if self.build.run(each) is run]
        if shown and shown[0] and shown.count(shown[0]) == len(shown):
            with suppress(ReplayError):  # The block reports it.
                return at_setting(run, shown[0], self.build.cache)
        return run

    def template(self, template: str, /, **values: Any) -> Markup:
        """Fill in a file of `templates/`."""
        return self.build.templates.render(template, **values)

    def notice(self, run: StoredRun) -> Markup:
        """What the reader must be told of a run that is not current, or not whole."""
        if run.state == "current" and not run.remarks and not run.imported:
            return Markup()
        self.use("replay.css")
        made = made_with(run.summary.header) if run.imported and run.summary else ""
        return self.template(
            "notice.html", run=run, message=self.build.tidy(run.message), made=made
        )

    def claims(self, run: StoredRun) -> Markup:
        """What the run verified, to stand under its block, unless the page lists that already."""
        setting = run.summary.header.values.values() if run.whole and run.summary else ()
        if not run.verified or not self.first_time(("claims", run.name, *setting)):
            return Markup()
        self.use("replay.css")
        return self.template("claims.html", claims=run.verified, attached=True)

    @abstractmethod
    def text(
        self, text: str, place: SourceLocation, *, inline: bool = False, html: bool = True
    ) -> Markup:
        """Text inside a block, parsed as the page's own is, with its facts, maths and links.

        Put the result into the block's HTML as it is. Under Sphinx it only marks the place.

        Args:
            inline: Leave out the paragraph around a single one.
            html: Take tags as HTML. If not, they are shown.
        """

    def prose(self, passage: Passage) -> Markup:
        """The same for a short text, such as a question or one of its options."""
        return self.text(passage.text, passage.place, inline=True)

    def code(self, code: str, language: str, marked: int) -> Markup | None:
        """A code block as the builder highlights it. None leaves that to us."""
        return None

    def warn(self, text: str, place: SourceLocation | None = None) -> None:
        """Report something that fails a strict build."""
        self.plan.warnings.append(f"{place or self.place.file}: {text}")

    def fail(self, error: ReplayError | str) -> Markup:
        """Report a mistake, which fails the build, and return HTML that shows it."""
        self.plan.mistakes.append(str(error))
        self.use("replay.css")
        return self.template("mistake.html", message=self.build.tidy(str(error)))
