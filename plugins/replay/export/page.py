"""Replays as one HTML page that needs no site, no server and no other file."""

from collections.abc import Sequence
from functools import cache
from importlib import resources
from typing import Any

import jinja2
from markupsafe import Markup

from replay.data import quantities
from replay.data.recording import Recording
from replay.format import ReplayFile, dumps, pack
from replay.format.public import for_player


def _bundled(name: str) -> Markup:
    """One of the player's files, fit to stand inside its element. It is data here, not a module."""
    text = resources.files("replay").joinpath("site", "static", name).read_text(encoding="utf-8")
    for closing in ("</script", "</style"):
        text = text.replace(closing, closing.replace("/", r"\/"))
    return Markup(text.replace("<!--", r"\x3C!--"))


def _embedded(file: ReplayFile) -> Markup:
    return Markup(dumps(for_player(file)).decode().replace("<", r"\u003c"))


@cache
def templates(*packages: str) -> jinja2.Environment:
    """The page's templates, after those of `packages`, which may extend them."""
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader([*map(jinja2.PackageLoader, (*packages, "replay.export"))]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "embedded": _embedded,
        "number": quantities.number,
        "unit": quantities.unit,
        "quantity": quantities.quantity,
    }
    environment.globals["bundled"] = _bundled
    return environment


def render(template: str, **values: Any) -> str:
    page = templates().get_template(template).render(**values)
    return page.encode("utf-8", "replace").decode()  # A file's name may not be valid Unicode.


def standalone_page(title: str, replays: Sequence[ReplayFile]) -> str:
    """A whole page that plays these replays, which hold their assets. Write it as UTF-8."""
    return render("page.html", title=title, replays=replays, framed=False)


def notebook_html(recording: Recording) -> str:
    """A frame that plays `recording` in a notebook's output, apart from the notebook's styles."""
    page = render("page.html", title="Replay", replays=[pack(recording)], framed=True)
    return render("frame.html", page=page)
