"""A comparison as GitHub's Markdown, short enough for a comment on a pull request."""

import re
from collections.abc import Iterable

from replay.diff import wording
from replay.diff.changes import Diff
from replay.diff.document import Block, Bullets, Line, Paragraph, Quoted, Section, Table

LONGEST = 60_000
"""A comment may have 65,536 characters."""

_RESERVE = 200


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def _code(text: str) -> str:
    """Only in code does GitHub leave @names, #numbers, addresses and dollars alone."""
    fence, space = _fence(text, 1), " " * ("`" in text)
    return f"{fence}{space}{text}{space}{fence}"


def _line(line: Line) -> str:
    return "".join(_code(part.text) if isinstance(part, Quoted) else part for part in line)


def _row(cells: Iterable[str]) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def _block(block: Block) -> str:
    if isinstance(block, Paragraph):
        return _line(block.line)
    if isinstance(block, Bullets):
        return "\n".join(f"- {_line(line)}" for line in block.lines)
    if isinstance(block, Table):
        rows = (_row(map(_line, row)) for row in block.rows)
        return "\n".join([_row(block.head), "|---" * len(block.head) + "|", *rows])
    fence = _fence(block.text, 3)
    return f"{fence}text\n{block.text}\n{fence}"


def _section(section: Section) -> str:
    return "\n\n".join([f"### {_line([Quoted(section.name)])}", *map(_block, section.blocks)])


def markdown(diff: Diff) -> str:
    """The whole report. Parts for which there is no room are left out, and it says so."""
    changed = (wording.section(run) for run in diff.recordings if run.status == "changed")
    parts = [
        "## Physics diff",
        f"**{wording.headline(diff)}**",
        *map(_block, wording.overview(diff)),
        *map(_section, (*wording.problem_sections(diff), *changed)),
    ]
    kept, room = [], LONGEST - _RESERVE
    for part in parts:
        if len(part) + 2 <= room:
            kept.append(part)
            room -= len(part) + 2
    if left_out := len(parts) - len(kept):
        kept.append(f"There is no room for {left_out} more. `--out` and `--json` have them all.")
    return "\n\n".join(kept)
