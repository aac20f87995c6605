"""The files that pages need beside them in the built site."""

import json
from collections.abc import Iterator
from pathlib import Path

import msgspec

from replay.core.errors import ReplayError
from replay.core.files import read_bytes
from replay.core.text import decode
from replay.format import dumps, read
from replay.format.assets import asset_bytes, asset_path
from replay.format.public import for_player
from replay.format.reading import asset_finder, blaming
from replay.freshness.hashes import stamp
from replay.site.output.cache import digest

FOLDER = "assets/replay"
_PACKAGE = Path(__file__).parents[1]
_FETCHED_LATER = {"player.js": ("export.js",)}


def shipped(name: str) -> Path:
    """A file or folder that comes with this package: a bundle, or a hand-written style."""
    for folder in ("styles", "static"):
        if (_PACKAGE / folder / name).exists():
            return _PACKAGE / folder / name
    raise ReplayError(f"{name} is missing from mkdocs-replay. Install the package again.")


def as_script(text: str) -> bytes:
    """A page that is opened from disk cannot fetch data, but it can load a script."""
    event = f'new CustomEvent("replay-data",{{detail:{json.dumps(text)}}})'
    return f"document.currentScript.dispatchEvent({event})\n".encode()


def _public_files(name: str, path: Path) -> Iterator[tuple[str, bytes | Path]]:
    stored = read(path)
    with blaming(path):
        file = for_player(stored, asset_finder(stored, path))
    if file.draco:
        yield "draco.js", shipped("draco.js")
    for key, asset in file.assets.items():
        yield f"runs/assets/{key}.json", asset_bytes(asset) if asset else asset_path(path, key)
    yield name, dumps(msgspec.structs.replace(file, assets=dict.fromkeys(file.assets)))


class Publication:
    """Files by their path in the site. Nothing is read or written until `write`."""

    def __init__(self) -> None:
        self._files: dict[str, bytes | Path] = {}
        self._replays: dict[str, Path] = {}
        self._shipped: dict[str, Path] = {}
        self._written: set[str] = set()

    def add(self, name: str, content: bytes | Path) -> str:
        """Publish data, and return its path in the site. A `.json` gains a `.json.js` twin."""
        self._files[f"{FOLDER}/{name}"] = content
        return f"{FOLDER}/{name}"

    def add_replay(self, name: str, path: Path) -> str:
        """Publish what a player needs of a replay and its assets. Returns its path in the site."""
        self._replays[f"runs/{name}.json"] = path
        return f"{FOLDER}/runs/{name}.json"

    def add_shipped(self, name: str) -> str:
        """Publish one of the package's own files or folders."""
        if name not in self._shipped:
            for each in (name, *_FETCHED_LATER.get(name, ())):
                self._shipped[each] = shipped(each)
        return f"{FOLDER}/{name}"

    def content(self, path: str) -> bytes | None:
        """The data that `add` was given for this path in the site."""
        given = self._files.get(path)
        return read_bytes(given) if isinstance(given, Path) else given

    def state(self) -> str:
        """It differs whenever what is to be written does."""
        every = sorted((self._files | self._replays | self._shipped).items())
        parts = (c if isinstance(c, bytes) else repr(stamp(c)) for _, c in every)
        return digest(repr([name for name, _ in every]), *parts)

    def _unwritten(self) -> Iterator[tuple[str, bytes]]:
        for name, path in self._replays.items():
            if f"{FOLDER}/{name}" not in self._written:
                for part, data in _public_files(name, path):
                    self.add(part, data)
        for name, source in self._shipped.items():
            if name in self._written:
                continue
            for path in sorted(source.rglob("*")) if source.is_dir() else [source]:
                if path.is_file():
                    inside = Path(name, path.relative_to(source)).as_posix()
                    yield f"{FOLDER}/{inside}", read_bytes(path)
        for name, given in self._files.items():
            if name in self._written:
                continue
            content = given if isinstance(given, bytes) else read_bytes(given)
            if name.endswith(".json"):
                text = decode(content, given if isinstance(given, Path) else Path(name))
                yield f"{name}.js", as_script(text)
                content = text.encode()
            yield name, content

    def write(self, site: Path) -> None:
        """Put into the folder of the site all that has been added since this was last called."""
        made: set[Path] = set()
        for name, content in self._unwritten():
            path = site / name
            try:
                if path.parent not in made:
                    path.parent.mkdir(parents=True, exist_ok=True)
                    made.add(path.parent)
                path.write_bytes(content)
            except OSError as error:
                raise ReplayError(
                    f"{path}: cannot be written: {error.strerror}. Check that the disk has room."
                ) from None
        self._written.update(self._shipped, self._files)
