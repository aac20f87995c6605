"""The flat set of files that MuJoCo is handed with a model's text."""

import hashlib
from collections.abc import Mapping
from pathlib import Path

from replay.core.files import read_bytes
from replay.models import mesh_files
from replay.models.locating import Locator
from replay.models.names import Names, identifier
from replay.models.xml_tree import Node


class Assets:
    """`paths` has the file that each <mesh> of a URDF names."""

    def __init__(self, locator: Locator, paths: Mapping[tuple[Node, str], Path]) -> None:
        self.files: dict[str, bytes] = {}
        self.stems = Names(any_case=True)
        self._locator, self._paths = locator, paths
        self._names: dict[tuple[Path, str], str] = {}
        self._pieces: dict[Path, tuple[list[mesh_files.Piece], list[str]]] = {}

    def path_of(self, mesh: Node) -> Path:
        return self._paths[mesh, "filename"]

    def add(self, path: Path, content: bytes, suffix: str) -> str:
        """Each gets a stem of its own, or MuJoCo takes visual/a.stl for collision/a.stl."""
        # MuJoCo 3.3 caches an asset by its name alone, so the name must follow the content.
        digest = hashlib.sha256(content).hexdigest()[:8]
        if (path, digest) not in self._names:
            name = f"{self.stems.claim(identifier(path.stem))}-{digest}{suffix}"
            self._names[path, digest], self.files[name] = name, content
        return self._names[path, digest]

    def add_file(self, path: Path) -> str:
        return self.add(path, read_bytes(path), path.suffix.lower())

    def pieces(self, path: Path) -> tuple[list[mesh_files.Piece], list[str]]:
        """A mesh file's pieces, and the names of the materials that it lacks."""
        if path not in self._pieces:
            self._pieces[path] = mesh_files.read_pieces(path, self._locator)
        return self._pieces[path]

    def picture(self, texture: Node) -> tuple[Path, bytes] | None:
        """The file of a URDF's <texture>, and that as PNG."""
        path = self._locator.find_beside(texture.get("filename"), texture.file)
        png = path and mesh_files.read_png(path)
        return (path, png) if path and png else None
