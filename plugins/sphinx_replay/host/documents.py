"""Documents that Sphinx reads, though they are not in its source folder."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from sphinx.project import Project

from sphinx_replay.host.folders import WORK


class AddedDocument(NamedTuple):
    """Sphinx reads `file`. Paths in it, and links to it, take it to be at `place`."""

    file: Path
    place: Path


class ProjectWithPages(Project):
    """Nothing is written among the author's files, so there is nothing to ignore or to clean."""

    def __init__(self, project: Project, added: Mapping[str, AddedDocument]) -> None:
        super().__init__(project.srcdir, project.source_suffix)
        self.restore(project)
        self.added = dict(added)
        self._by_place = {each.place: docname for docname, each in added.items()}

    def discover(
        self, exclude_paths: Iterable[str] = (), include_paths: Iterable[str] = ("**",)
    ) -> set[str]:
        # A tutorial's page text may lie in the source folder, under any name.
        texts = (os.path.relpath(place, self.srcdir) for place in self._by_place)
        own = [f"**/{WORK}", *(Path(text).as_posix().replace("[", "[[]") for text in texts)]
        super().discover([*exclude_paths, *own], include_paths).update(self.added)
        return self.docnames

    def path2doc(self, filename: str | os.PathLike[str]) -> str | None:
        path = Path(os.path.normpath(Path(self.srcdir, filename)))
        files = {each.file: docname for docname, each in self.added.items()}
        return self._by_place.get(path) or files.get(path) or super().path2doc(filename)

    def doc2path(self, docname: str, absolute: bool) -> Any:
        usual = super().doc2path(docname, absolute)
        if (added := self.added.get(docname)) is None:
            return usual
        return type(usual)(added.file if absolute else os.path.relpath(added.place, self.srcdir))
