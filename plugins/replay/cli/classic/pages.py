"""A classic site's page text as Markdown."""

import re
import textwrap
from pathlib import Path
from typing import Any

import jinja2
import yaml

from replay.cli.classic.fields import ClassicMetric, ClassicPage, CostTable, Index
from replay.core.markdown_code import block, span

SPEEDS = (0.1, 4.0)
"""The slowest and the fastest that the player plays."""

_BACKSLASHED = re.compile(r"[\\`*\[\]]|(?<![^\W_])_|_(?![^\W_])")
# What HTML, maths, macros, tables and Material's usual extensions would read as markup.
_AS_ENTITY = re.compile(
    r"[$|{^~]|<(?=\S)|&(?=#?\w+;)|=(?==)|\+(?=\+)|:(?=[\w+-]+:)|\((?=(?:c|r|tm)\))|-(?=-)|#\Z"
)
_OPENS_BLOCK = re.compile(r"\A(\d*)([#>+!?=:/-]|(?<=\d)[.)](?=\s))")


def plain(text: str) -> str:
    """Markdown that shows as exactly this text, on one line."""
    text = _BACKSLASHED.sub(r"\\\g<0>", " ".join(text.split()))
    text = _AS_ENTITY.sub(lambda mark: f"&#{ord(mark[0])};", text)
    return _OPENS_BLOCK.sub(lambda mark: f"{mark[1]}&#{ord(mark[2])};", text)


def _wrapped(text: str, indent: str = "") -> str:
    """Lines break only before a letter, which can open no list or heading."""
    glued = re.sub(r" (?![A-Za-z])", "\0", plain(text))
    lines = textwrap.wrap(glued, 96, break_long_words=False, break_on_hyphens=False)
    return f"\n{indent}".join(lines).replace("\0", " ")


def _paragraphs(text: str) -> str:
    return "\n\n".join(_wrapped(part) for part in re.split(r"\n\s*\n", text.strip()))


def _render(template: str, **values: Any) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        trim_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters |= {"plain": plain, "wrapped": _wrapped, "paragraphs": _paragraphs}
    environment.filters |= {"code": span, "code_block": lambda text: block(text.strip())}
    return environment.get_template(template).render(values).strip() + "\n"


def _charts(metric: ClassicMetric | None) -> list[dict[str, Any]]:
    if metric is None:
        return []
    own = {
        "keys": list(metric.multi) or None,
        "key": None if metric.multi else metric.key,
        "label": metric.label,
        "unit": metric.unit,
        "log": metric.log or None,
        "scene": None if metric.scene is None else str(metric.scene),
    }
    first = [{k: v for k, v in own.items() if v is not None}] if metric.multi or metric.key else []
    return first + [chart for other in (metric.alt, *metric.charts) for chart in _charts(other)]


def _cost_rows(text: ClassicPage, costs: CostTable | None) -> list[list[str]]:
    """The table's heading, and a row for each option with a column for each number of worlds."""
    if text.timing is None:
        return []
    rows, notes = costs.rows if costs else (), text.timing.notes
    counts = sorted({row.worlds for row in rows})
    cells = {}
    for row in rows:
        steps = row.substeps if text.timing.per == "frame" else 1
        median = (text.timing.per == "frame" and row.ms_per_frame) or row.ms_per_step * steps
        spread = "" if row.spread is None else f" ({row.spread * steps:.2g})"
        cells[row.label, row.worlds] = f"{median:.4g}{spread}"
    table = [["Option", *(f"{n:,} world{'s' * (n != 1)}" for n in counts), "Remark"]]
    for label in dict.fromkeys([*(row.label for row in rows), *notes]):
        table.append([label, *(cells.get((label, n), "") for n in counts), notes.get(label, "")])
    return [row if any(notes.values()) else row[:-1] for row in table] if table[1:] else []


def tutorial_page(text: ClassicPage, keys: dict[str, Any], costs: CostTable | None) -> str:
    """The page text of one tutorial. `keys` go first in its front matter."""
    speed = None if text.speed is None else min(max(text.speed, SPEEDS[0]), SPEEDS[1])
    front = {
        "title": text.title,
        "slug": text.id,
        **keys,
        "layout": "row" if any(text.spacing) else "overlay",
        "spacing": list(text.spacing) if any(text.spacing) else None,
        "speed": speed,
        "fit": text.fit if text.fit == "end" else None,
        "charts": _charts(text.metric) or False,
    }
    given = {key: value for key, value in front.items() if value is not None}
    dumped = yaml.safe_dump(
        given, sort_keys=False, allow_unicode=True, default_flow_style=None, width=200
    )
    table = _cost_rows(text, costs)
    return _render("tutorial.md.jinja", front=dumped, text=text, costs=costs, table=table)


def gallery_page(index: Index) -> str:
    """The page of all tutorials, with the list of those that are planned."""
    return _render("index.md.jinja", planned=index.planned)
