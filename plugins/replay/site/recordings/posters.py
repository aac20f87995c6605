"""Stills of recordings, which are stored beside them so that a build needs no browser."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from replay.core.errors import ReplayError
from replay.core.files import read_bytes, write_atomic
from replay.core.own_output import refuse_foreign, sign
from replay.format import read_whole
from replay.run.store import POSTERS
from replay.site.output.cache import digest
from replay.site.plan import Plan
from replay.site.recordings.stored_run import StoredRun
from replay.site.source.poster import Poster

SIZE = (1200, 630)
"""What social sites ask of a card, and nearly the shape of a player."""


def path_of(plan: Plan, poster: Poster) -> Path:
    """Where it is stored."""
    name = poster.source.name
    look = digest(repr((poster.attributes, poster.time)))[:8]
    return plan.project.replays / POSTERS / f"{name}-{look}.png"


def _stamp(run: StoredRun) -> str:
    return f"of recording {run.version}"


def stored(plan: Plan, poster: Poster, run: StoredRun) -> bytes | None:
    """The PNG, if it shows this very recording."""
    with suppress(ReplayError):
        if _stamp(run).encode() in (content := read_bytes(path_of(plan, poster))):
            return content
    return None


def draw_missing(
    plan: Plan, posters: Iterable[tuple[Poster, StoredRun]], log: Callable[[str], None]
) -> None:
    """Draw those that are not stored. Where that cannot be done, their pages do without."""
    missing = [
        (poster, run)
        for poster, run in posters
        if run.current and run.summary and run.summary.variants and not stored(plan, poster, run)
    ]
    if not missing:
        return
    from replay.export.browser import chromium
    from replay.export.encoding import png
    from replay.export.frames import Look, open_frames

    try:
        with chromium() as browser:
            for poster, run in (each for each in missing if not stored(plan, *each)):
                refuse_foreign([path := path_of(plan, poster)])
                look = Look(SIZE, dict(poster.attributes), transparent=True)
                with open_frames(browser, read_whole(run.path), look) as frames:
                    picture = frames.at(frames.still if poster.time is None else poster.time)
                write_atomic(path, sign(png(picture, _stamp(run))))
                log(f"Drew the poster of {run.source}")
    except ReplayError as error:
        log(f"Posters are missing, and were not drawn: {error}")
