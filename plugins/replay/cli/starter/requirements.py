"""What a site needs, as lines that install the same things on another machine."""

import re
from collections.abc import Iterable
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit

from replay import format as replay_format
from replay.core import git
from replay.core.distributions import OURS, Origin, find, origin_of
from replay.core.errors import ReplayError
from replay.core.installing import public_url
from replay.core.paths import relative
from replay.record.registry import engines
from replay.record.versions import release

_PIN = re.compile(r"\w[\w.-]*==[\w.!+-]+")


def _public_line(name: str, origin: Origin) -> str:
    public = public_url(origin.url)
    return origin.requirement(name, public) if public and (origin.commit or not origin.vcs) else ""


def _from_disk(name: str, path: Path, repository: Path) -> str:
    """A path in the site's own repository, or else the remote of the clone that it lies in."""
    if path.is_relative_to(repository) and path.exists():
        inside = relative(path, repository)
        is_own = (
            not path.is_dir()
            or Path(git.answer(path, "rev-parse", "--show-toplevel")) == repository
        )
        if is_own and not git.answer(repository, "check-ignore", inside):
            return "." if inside == "." else f"./{inside}"
    if not path.is_dir() or not git.answer(path, "ls-files", "pyproject.toml", "setup.py"):
        return ""
    # The newest commit that the remote has too.
    commit = git.answer(path, "merge-base", "HEAD", "@{upstream}") or git.answer(
        path, "rev-parse", "HEAD"
    )
    inside = git.answer(path, "rev-parse", "--show-prefix").rstrip("/")
    return _public_line(
        name, Origin(git.answer(path, "config", "remote.origin.url"), inside, "git", commit)
    )


def line_for(distribution: metadata.Distribution, repository: Path) -> str:
    """The line that gets it from where the user did. Empty if no other machine could."""
    name, origin = distribution.name, origin_of(distribution)
    if not origin.url:
        # An index may give our name to anyone. Others were found on one, by theirs.
        return "" if name == OURS else f"{name}=={release(distribution.version)}"
    path = origin.path
    return _from_disk(name, path.resolve(), repository) if path else _public_line(name, origin)


def own_line(given: str | None, repository: Path) -> str:
    """The line for this package, from `--package` or else from how it was installed."""
    advice = "Give --package a git URL (git+https://...), or a wheel that is in the repository."
    if given is None:
        if line := line_for(metadata.distribution(OURS), repository):
            return line
        raise ReplayError(
            f"{OURS} is on no package index, and this copy came from a place that GitHub cannot "
            f"reach. {advice}"
        )
    url = given.removeprefix(f"{OURS} @ ")
    if (public := public_url(url)) and not re.search(r"\s", url):
        is_archive = urlsplit(public).path.endswith((".whl", ".tar.gz", ".zip"))
        return f"{OURS} @ {'' if is_archive or public.startswith('git+') else 'git+'}{public}"
    if line := _from_disk(OURS, Path(given).resolve(), repository):
        return line
    raise ReplayError(f'GitHub could not install {OURS} from "{given}". {advice}')


def lines_for(distributions: Iterable[metadata.Distribution], repository: Path) -> list[str]:
    """A line for each, but for this package."""
    named = {each.name: each for each in distributions if each.name != OURS}
    return [
        line_for(named[name], repository) or f"# Add {name}. It was installed from a local file."
        for name in sorted(named, key=str.casefold)
    ]


def _recorded_packages(replays: Path) -> dict[str, str]:
    found: dict[str, str] = {}
    for path in sorted(replays.glob("*.json")):
        with suppress(ReplayError):
            found |= replay_format.read(path).packages
    return found


def to_record(replays: Path, repository: Path) -> list[str]:
    """The engines, and the other packages that the recordings name, as they are installed here.

    Another version would make a recording stale. What is not installed keeps its recorded one.
    """
    packages = _recorded_packages(replays)
    names = {*packages, *(name for engine in engines().values() for name in engine.distributions)}
    here = {name: find(name) for name in names}
    # A recording is data, and a line of it could otherwise be any option of pip's.
    pins = (f"{name}=={release(version)}" for name, version in packages.items() if not here[name])
    return lines_for(filter(None, here.values()), repository) + sorted(filter(_PIN.fullmatch, pins))
