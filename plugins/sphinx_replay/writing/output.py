"""What an output folder holds of ours, so that a build renews only what has changed."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

import msgspec
from sphinx.builders import Builder

from replay.core.errors import ReplayError
from replay.core.files import read_bytes, write_atomic, write_changed
from replay.core.text import Passage, SourceLocation, read_text
from replay.site.build import Build
from replay.site.output.cache import digest
from replay.site.output.publication import FOLDER
from replay.site.tutorials.public_text import public_keys
from sphinx_replay.writing.page import Rendered

_FILES = "/files"  # No document has this name.
_PRIVATE = re.compile(r"\b(env|inputs)\b")


class OutputFolder:
    """Builders share their doctrees, so each output folder has its own record of this."""

    def __init__(self, builder: Builder, work: Path) -> None:
        self._builder, self._folder = builder, Path(builder.outdir)
        self._record = work / f"{builder.name}-{digest(str(self._folder))}.json"
        self._known: dict[str, str] = {}
        self._now: dict[str, str] = {}
        with suppress(OSError, msgspec.DecodeError):
            self._known = msgspec.json.decode(self._record.read_bytes(), type=dict[str, str])

    def outdated(self, pages: Mapping[str, Rendered]) -> list[str]:
        """The documents whose blocks or facts are not as they were when last written."""
        self._now = {docname: digest(repr(rendered)) for docname, rendered in pages.items()}
        return [name for name, state in self._now.items() if self._known.get(name) != state]

    def publish(self, build: Build) -> None:
        """Write the recordings, the player and the tutorials' scripts, unless they are there."""
        plan = build.plan
        scripts = {
            name: tutorial.copy or path
            for uri, tutorial in plan.tutorials.items()
            for name, (path, *_) in plan.pages[uri].links.items()
            if path == tutorial.script and uri not in plan.hidden
        }
        for name, path in scripts.items():
            write_changed(self._folder / name, read_bytes(path))
        state, mistakes = build.publication.state(), len(plan.mistakes)
        if self._known.get(_FILES) != state or not (self._folder / FOLDER).is_dir():
            build.publish(self._folder)
            self._known[_FILES] = state if len(plan.mistakes) == mistakes else ""

    def clean_sources(self, build: Build, docnames: Collection[str]) -> None:
        """Sphinx publishes each page's source. Take out the run keys that no page may show."""
        env, plan = self._builder.env, build.plan
        for docname in docnames:
            name = Path(env.doc2path(docname, False)).as_posix()
            copy = self._folder / "_sources" / f"{docname}{Path(name).suffix}"
            suffix = self._builder.config.html_sourcelink_suffix
            for path in filter(Path.is_file, {copy, copy.with_name(copy.name + suffix)}):
                with suppress(ReplayError):  # Not UTF-8.
                    text = Passage(read_text(path), SourceLocation(name))

                    def clean(keys: str) -> str:
                        return (
                            public_keys(keys, plan.project.root) if _PRIVATE.search(keys) else keys
                        )

                    if (public := plan.syntax.with_keys(text, clean)) != text.text:
                        write_atomic(path, public.encode())

    def save(self, written: Collection[str]) -> None:
        """Note that these documents are now as they were rendered."""
        self._known |= {name: self._now[name] for name in written if name in self._now}
        write_atomic(self._record, msgspec.json.encode(self._known))
