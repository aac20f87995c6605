"""Blocks that are in no file of the site, because a macro, a docstring or a plugin writes them.

Only a build can see them. It lists them beside the recordings, for the commands that build nothing.
"""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

import msgspec
import yaml

from replay.core.errors import ReplayError
from replay.core.files import write_atomic
from replay.core.paths import config_in, relative
from replay.core.text import SourceLocation, read_text
from replay.site.block import take
from replay.site.options import SiteOptions
from replay.site.output.cache import digest
from replay.site.plan import Plan
from replay.site.source.block_source import BlockSource

_HEADING = (
    "# Blocks that macros, docstrings and plugins write. Each build renews this. Commit it.\n"
)
_STEM = "generated-blocks"
_RENEW = "Build the site, which writes this file again."

Listing = dict[str, list[str]]
"""The blocks of each page. One is the words of its opening line, and then its body."""


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def _path(settings: SiteOptions) -> Path:
    """Configurations may share the folder, so each but the usual one has a list of its own."""
    replays = settings.project.replays
    if settings.config == config_in(replays.parent):
        return replays / f"{_STEM}.yml"
    name = relative(settings.config.resolve(), replays.resolve())
    return replays / f"{_STEM}.{settings.config.stem}-{digest(name)[:8]}.yml"


def listings(settings: SiteOptions) -> list[Path]:
    """The lists of all the configurations that use this replays folder."""
    return sorted(settings.project.replays.glob(f"{_STEM}*.yml"))


def _read(settings: SiteOptions, path: Path) -> Listing:
    if not path.exists():
        return {}
    try:
        return msgspec.convert(yaml.safe_load(read_text(path)), Listing)
    except (yaml.YAMLError, msgspec.ValidationError):
        raise ReplayError(f"{settings.name_of(path)} is damaged. {_RENEW}") from None


def take_listed(plan: Plan, path: Path | None = None) -> None:
    """Have the plan ask for what such blocks asked for in the last build, or in the given list."""
    path = path or _path(plan.settings)
    name, before = plan.settings.name_of(path), len(plan.mistakes)
    for uri, blocks in _read(plan.settings, path).items():
        for info, _, body in (text.partition("\n") for text in blocks):
            take(plan, uri, BlockSource(info, body, SourceLocation(f"{name} ({uri})")))
    plan.mistakes[before:] = [f"{mistake} {_RENEW}" for mistake in plan.mistakes[before:]]


class GeneratedBlocks:
    """The list during one build. Make it when the site has been scanned.

    Args:
        foreign: The pages that other plugins have added or replaced.

    Attributes:
        listed: What the last build found.
        rendered: The pages that this one has finished.
    """

    def __init__(self, plan: Plan, foreign: Collection[str] = ()) -> None:
        self._plan = plan
        self._scanned = {(uri, fence) for uri, fence in plan.asking if uri not in foreign}
        self.rendered: set[str] = set()
        self.listed: Listing = {}
        self._damaged = True
        with suppress(ReplayError):
            self.listed, self._damaged = _read(plan.settings, _path(plan.settings)), False

    def save(self) -> None:
        """Renew the list. A page that this build left out, such as a draft, keeps its blocks."""
        plan, path = self._plan, _path(self._plan.settings)
        found = {
            uri: set(blocks)
            for uri, blocks in self.listed.items()
            if uri not in self.rendered
            if uri in plan.pages or (plan.settings.docs / uri).is_file()
        }
        for uri, fence in set(plan.asking) - self._scanned:
            found.setdefault(uri, set()).add(f"{fence.info}\n{fence.body}")
        listing = {uri: sorted(blocks) for uri, blocks in found.items()}
        if listing == self.listed and not self._damaged:
            return
        try:
            if listing:
                text = yaml.dump(listing, Dumper=_Dumper, allow_unicode=True)
                write_atomic(path, (_HEADING + text).encode())
            else:
                path.unlink(missing_ok=True)
            self.listed, self._damaged = listing, False
        except (ReplayError, OSError) as error:
            plan.warnings.append(f"The list of generated blocks is out of date. {error}")
