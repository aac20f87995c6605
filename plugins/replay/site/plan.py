"""All that a site asks for, gathered before anything runs."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from msgspec import Struct
from pathspec import GitIgnoreSpec

from replay.core import menagerie
from replay.core.errors import ReplayError, did_you_mean
from replay.core.paths import PACKAGE, Resolver, resolve
from replay.core.text import Passage, SourceLocation
from replay.record.job import MODEL_JOBS, Job, name_for
from replay.site.options import SiteOptions
from replay.site.source.block_source import BlockSource
from replay.site.source.file_ref import ReplayFileRef
from replay.site.source.outline import Outline
from replay.site.source.poster import Poster
from replay.site.source.syntax import Syntax
from replay.site.source.tutorial import Tutorial
from replay.site.source.yaml_nodes import YamlNode


class PagePlan(Struct):
    """One page: the text that it is made of, its blocks, and its runs.

    Attributes:
        blocks: What `block.take` has made of each source.
        players: For each player, its run and the values that it is fixed at, if any.
        links: For each path in the site that it links to or shows, where the file may be.
        parent: The page whose block added this one.
    """

    passages: list[Passage] = []
    blocks: dict[BlockSource, object] = {}
    runs: list[Job | ReplayFileRef] = []
    players: list[tuple[Job | ReplayFileRef, dict[str, str]]] = []
    links: dict[str, list[Path]] = {}
    parent: str | None = None


class Plan:
    """Blocks tell it what they need as they are scanned.

    Attributes:
        pages: Each page, by its path under the docs folder.
        incomplete: Whether a mistake has kept a block or tutorial from asking for its runs.
        hidden: The pages that the site leaves out, such as drafts.
        added: The pages that blocks have added.
        gallery: The page of the tutorials' cards, if there are any.
        finished: The replays that `file:` blocks show, by name.
        asking: The blocks that need a recording, add a page or are mistaken, with their pages.
        tolerated: The runs whose failure is only a warning, by name.
        watched: Files that were read or looked for.
        listings: Folders, each with a glob whose matches were listed.
    """

    def __init__(self, settings: SiteOptions, syntax: Syntax) -> None:
        self.syntax, self.gallery = syntax, ""
        self.settings, self.project, self.mode = settings, settings.project, settings.mode
        self.tutorials: dict[str, Tutorial] = {}
        self.pages: dict[str, PagePlan] = {}
        self.hidden: set[str] = set()
        self.added: dict[str, Outline] = {}
        self.finished: dict[str, ReplayFileRef] = {}
        self.asking: list[tuple[str, BlockSource]] = []
        self.tolerated: set[str] = set()
        self.posters: list[Poster] = []
        self.watched: set[Path] = set()
        self.listings: set[tuple[Path, str]] = set()
        self.incomplete = False
        self.mistakes: list[str] = []
        self.warnings: list[str] = []
        self._asked: dict[str, Job] = {}
        self._aliases: dict[str, str] = {}
        self._page = PagePlan()
        self._left_out: Sequence[GitIgnoreSpec] = ()

    @property
    def uri(self) -> str:
        """The page whose blocks are being scanned."""
        return next(uri for uri, page in self.pages.items() if page is self._page)

    def name_of(self, job: Job) -> str:
        """The job's recording. One with no name of its own shares that of an equal, named run."""
        return self._aliases.get(job.name, job.name)

    @property
    def jobs(self) -> dict[str, Job]:
        """What must be recorded, by name."""
        jobs = {job.name: job for job in self._asked.values() if job.name not in self._aliases}
        for job in self._asked.values():
            if name := self._aliases.get(job.name):
                jobs[name] = jobs[name].joined(job)
        # Any page may show the picture that a script saves, and not only one that plays it.
        linked = {p for page in self.pages.values() for ps in page.links.values() for p in ps}
        scripts = {tutorial.script for tutorial in self.tutorials.values()}
        shown = frozenset(map(self.settings.name_of, linked - scripts))
        for name, job in jobs.items():
            if shown and not job.spec.source.startswith(MODEL_JOBS):
                jobs[name] = replace(job, shown_files=shown)
        return jobs

    def leaves_out(self, uri: str) -> bool:
        """Whether the site leaves out this page or file. An added page goes with its parent."""
        parent = self.pages[uri].parent if uri in self.pages else None
        by_parent = parent is not None and self.leaves_out(parent)
        return by_parent or any(patterns.match_file(uri) for patterns in self._left_out)

    def hide(self, patterns: Sequence[GitIgnoreSpec]) -> None:
        """Leave out all that these patterns match, once the site has been scanned."""
        self._left_out = patterns
        self.hidden = set(filter(self.leaves_out, self.pages))
        is_plain = self.gallery in self.added and not self.pages[self.gallery].passages
        if is_plain and self.tutorials.keys() <= self.hidden:
            self.hidden.add(self.gallery)

    def files(self, *, hidden: bool = False) -> dict[str, Path]:
        """The scripts and linked files of the pages that are shown, or of those that are not.

        They are given by their path under the docs folder. Runs may write some, so record first.
        """
        files, copies = {}, {each.script: each.copy for each in self.tutorials.values()}
        for uri, page in self.pages.items():
            if (uri in self.hidden) == hidden:
                for target, places in page.links.items():
                    if path := next(filter(os.path.isfile, places), None):
                        files[target] = copies.get(path) or path
        return {uri: path for uri, path in files.items() if hidden or not self.leaves_out(uri)}

    def withheld(self) -> set[Path]:
        """Notebooks as they were saved, and what no page shows of the hidden tutorials."""
        own = (each for uri, each in self.tutorials.items() if uri in self.hidden)
        files = {*self.files(hidden=True).values(), *(each.text for each in own if each.text)}
        beside = {path for path in files if path.is_relative_to(self.settings.tutorials)}
        notebooks = {each.script for each in self.tutorials.values() if each.copy}
        return (beside | notebooks) - set(self.files().values())

    def asked_for(self, name: str) -> Job | ReplayFileRef | None:
        """The run that has this id, or the tutorial that has this name."""
        job = self._asked.get(name.casefold())
        return job if job and job.name == name else self.finished.get(name)

    def need(self, job: Job) -> Job:
        """Ask for a run. Its recording is there when the page is rendered."""
        # Two names that differ only in case are one file on macOS and Windows.
        first = self._asked.setdefault(job.name.casefold(), job)
        if (first.name, first.spec) != (job.name, job.spec):
            raise ReplayError(
                f'{job.origin}: the name "{job.name}" belongs to a different run, at '
                f"{first.origin}. Rename one, or give both the same source and run keys."
            )
        if first is not job:
            self._asked[job.name.casefold()] = first.joined(job)
        if job.name != (unnamed := name_for(job.spec)):
            self._aliases.setdefault(unnamed, job.name)
        self._page.runs.append(job)
        return job

    def show(self, replay: ReplayFileRef) -> ReplayFileRef:
        """Ask for a finished replay."""
        first = self.finished.setdefault(replay.name, replay)
        if first.path != replay.path:
            raise ReplayError(
                f'{replay.origin}: the name "{replay.name}" belongs to a different file, at '
                f"{first.origin}. Rename one."
            )
        self._page.runs.append(replay)
        return replay

    def play(self, source: Job | ReplayFileRef, setting: dict[str, str]) -> None:
        """Say that the page has a player of a run that was asked for."""
        self._page.players.append((source, setting))

    @property
    def kept(self) -> set[Path]:
        """The finished replays that pages show, which no job makes and nothing may remove."""
        return {replay.path for replay in self.finished.values()}

    def watch(self, path: Path, glob: str | None = None) -> None:
        """Build again when this file changes, or when `glob` matches other files in this folder."""
        if glob is None:
            self.watched.add(path)
        else:
            self.listings.add((path, glob))

    def _place(self, given: YamlNode | str, place: SourceLocation | None) -> SourceLocation:
        whole = SourceLocation(self.settings.config.name)
        return given.place if isinstance(given, YamlNode) else place or whole

    def path(
        self, given: YamlNode | str, place: SourceLocation | None = None, *, folder: bool = False
    ) -> Path:
        """The file that an author named, from the root or by `package://`. It must exist."""
        text = given.text if isinstance(given, YamlNode) else given
        config = self.settings.config.name
        place = self._place(given, place)
        try:
            path = Path(os.path.normpath(resolve(self.project.root, text.replace("\\", "/"))))
        except ReplayError as error:
            raise place.error(error) from None
        if not folder:
            self.watch(path)
        if os.path.isdir(path) if folder else os.path.isfile(path):  # noqa: PTH112, PTH113
            return path
        # An empty name is the project's own folder, whose neighbours are none of a page's business.
        has_choices = os.path.isdir(path.parent) and not os.path.isdir(path)  # noqa: PTH112
        beside = sorted(os.listdir(path.parent)) if has_choices else []  # noqa: PTH208
        beside = [name for name in beside if name.endswith(path.suffix) and name != path.name]
        choices = f" {did_you_mean(path.name, beside, 'Its folder holds')}" if beside else ""
        kind = "folder" if folder else "file"
        missing = f'there is no {kind} "{text}". Paths start at {config}.'
        raise place.error(missing + choices)

    def portable(
        self, given: YamlNode | str, place: SourceLocation | None = None, *, folder: bool = False
    ) -> str:
        """The same file, spelled one way and with no trace of this machine, for a `RunSpec`."""
        text = (given.text if isinstance(given, YamlNode) else given).replace("\\", "/")
        if text.startswith(menagerie.PREFIX):  # Nothing is downloaded until it is needed.
            try:
                if menagerie.package():
                    menagerie.robot(text)
            except ReplayError as error:
                raise self._place(given, place).error(error) from None
            return text
        # A site builds from its recordings where the package is not installed.
        if text.startswith(PACKAGE) and Resolver(self.project.root).find(text) is None:
            return text
        path = self.path(given, place, folder=folder)
        name = text if text.startswith(PACKAGE) else self.settings.name_of(path)
        if os.path.isabs(name):  # noqa: PTH117
            at = given.place if isinstance(given, YamlNode) else place or SourceLocation(name)
            raise at.error(
                f'"{text}" is on another drive, and a recording holds no path of one machine. '
                "Link to it from a folder of the project, and name the link."
            )
        return name

    def page(self, uri: str) -> PagePlan:
        """The plan of a page. It starts empty."""
        if uri not in self.pages:
            self.pages[uri] = PagePlan()
        return self.pages[uri]

    @contextmanager
    def on(self, uri: str) -> Iterator[PagePlan]:
        """Count what is asked for meanwhile as this page's."""
        outer, self._page = self._page, self.page(uri)
        try:
            yield self._page
        finally:
            self._page = outer

    def link(self, uri: str, text: Passage) -> None:
        """Take in the files that some text of a page links to or shows."""
        links = self.syntax.links(uri, text)
        self.page(uri).links |= links
        for path in (path for places in links.values() for path in places):
            if not path.is_relative_to(self.settings.docs):
                self.watch(path)
