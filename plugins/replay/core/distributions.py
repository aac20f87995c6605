"""What is installed, and where it came from, found without importing it."""

import json
from importlib import metadata
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

OURS = "mkdocs-replay"


class Origin(NamedTuple):
    """A distribution's `direct_url.json`. One from an index has no `url`."""

    url: str = ""
    inside: str = ""
    vcs: str = ""
    commit: str = ""
    editable: bool = False

    @property
    def path(self) -> Path | None:
        """The project's folder or archive, if that is on this machine."""
        if not self.url.startswith("file:"):
            return None
        from urllib.request import url2pathname  # It is slow to import, and seldom needed.

        return Path(url2pathname(urlsplit(self.url).path), self.inside)

    def requirement(self, name: str, url: str) -> str:
        """What pip takes for this commit and subdirectory, at `url`."""
        pinned = f"{self.vcs}+{url}@{self.commit}" if self.vcs else url
        return f"{name} @ {pinned}" + f"#subdirectory={self.inside}" * bool(self.inside)


def find(*names: str) -> metadata.Distribution | None:
    """The first of these that is installed."""
    found = (each for name in names if name for each in metadata.distributions(name=name))
    return next(found, None)


def version_of(*names: str) -> str | None:
    """Its version."""
    return found.version if (found := find(*names)) else None


def origin_of(distribution: metadata.Distribution | None) -> Origin:
    """Where it was installed from."""
    try:
        stated = json.loads((distribution and distribution.read_text("direct_url.json")) or "{}")
    except ValueError:  # One damaged package, which may not even be used, must not stop a build.
        return Origin()
    vcs, editable = stated.get("vcs_info", {}), stated.get("dir_info", {}).get("editable", False)
    url, inside = stated.get("url", ""), stated.get("subdirectory", "")
    return Origin(url, inside, vcs.get("vcs", ""), vcs.get("commit_id", ""), editable)
