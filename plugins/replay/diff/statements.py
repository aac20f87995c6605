"""Changes to what a run says: its facts, claims, warnings and printed output."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from replay.data.header import Fact, Header, Scalar
from replay.diff.changes import FactChange, Other
from replay.diff.matching import match
from replay.diff.scenery import come_and_gone
from replay.diff.tolerance import agree, is_number

_NUMBER = re.compile(r"(-?[0-9]+\.[0-9]*(?:[eE][-+]?[0-9]+)?|-?[0-9]+[eE][-+]?[0-9]+)")
_CONTEXT = 30


def _whole(fact: Fact | None) -> Scalar | None:
    if fact is None:
        return None
    if not isinstance(fact.value, tuple):
        return fact.value
    return f"{len(fact.value)} rows of {', '.join(column.name for column in fact.columns)}"


def _row_titles(old: Fact, new: Fact) -> list[list[str]]:
    assert isinstance(old.value, tuple) and isinstance(new.value, tuple)
    before, after = ([row[0] if row else None for row in side] for side in (old.value, new.value))
    # Rows that start with a word are known by it, so that a new row does not shift the rest.
    if all(isinstance(first, str) for first in before + after):
        return [list(map(str, side)) for side in (before, after)]
    # A first column that stays as it was is most likely what the script varied.
    if before == after and len(set(after)) == len(after) and all(map(is_number, after)):
        return [[f"{first:g} {new.columns[0].unit}".strip() for first in after]] * 2
    return [[str(number + 1) for number in range(len(side))] for side in (before, after)]


def _cells(name: str, old: Fact, new: Fact, tolerance: float) -> Iterator[FactChange]:
    assert isinstance(old.value, tuple) and isinstance(new.value, tuple)
    columns = match((c.name for c in old.columns), (c.name for c in new.columns)).pairs
    rows, titles = (old.value, new.value), _row_titles(old, new)
    matched = match(*titles)
    for i, j in matched.pairs:
        for a, b in columns:
            before, after = (*rows[0][i][a : a + 1], None)[0], (*rows[1][j][b : b + 1], None)[0]
            was, column = old.columns[a], new.columns[b]
            if was.unit != column.unit or not agree(before, after, tolerance):
                units, cell = (was.unit, column.unit), (titles[1][j], column.name)
                yield FactChange(name, "changed", before, after, *units, column.digits, cell)
    if _whole(old) == _whole(new) and matched.added:
        gone = ", ".join(titles[0][i] for i in matched.removed)
        come = ", ".join(titles[1][j] for j in matched.added)
        yield FactChange(name, "changed", f"rows {gone}", f"rows {come}")


def _without_timings(fact: Fact | None) -> Fact | None:
    """Of a cost table only the text, because its numbers differ from run to run."""
    if not (fact and fact.hardware and isinstance(fact.value, tuple)):
        return fact
    rows = tuple(tuple(c if isinstance(c, str) else None for c in row) for row in fact.value)
    return Fact(rows, columns=fact.columns)


def fact_changes(old: Header, new: Header, tolerance: float) -> Iterator[FactChange]:
    """The facts that moved, came or went."""
    for name in new.facts | old.facts:
        was, fact = (_without_timings(side.facts.get(name)) for side in (old, new))
        if was is None or fact is None:
            only = was or new.facts[name]
            about = _whole(was), _whole(fact), only.unit, only.unit, only.digits
            yield FactChange(name, "added" if was is None else "removed", *about)
            continue
        if was.unit != fact.unit or not agree(_whole(was), _whole(fact), tolerance):
            units = was.unit, fact.unit
            yield FactChange(name, "changed", _whole(was), _whole(fact), *units, fact.digits)
        if isinstance(was.value, tuple) and isinstance(fact.value, tuple):
            yield from _cells(name, was, fact, tolerance)


def _says_the_same(old: str, new: str, tolerance: float) -> bool:
    if old == new or not tolerance:
        return old == new
    # NumPy pads its numbers, so the spaces change with the digits.
    a, b = (_NUMBER.split(line) for line in (old, new))
    words = [[part.split() for part in side[::2]] for side in (a, b)]
    numbers = zip(map(float, a[1::2]), map(float, b[1::2]), strict=False)
    return words[0] == words[1] and all(agree(x, y, tolerance) for x, y in numbers)


def _around_difference(old: str, new: str) -> list[str]:
    at = next((i for i, (a, b) in enumerate(zip_longest(old, new)) if a != b), 0)
    start = at - _CONTEXT if max(len(old), len(new)) > 3 * _CONTEXT and at > _CONTEXT else 0
    return ["…" * bool(start) + line[start:] for line in (old, new)]


def _output(old: str, new: str, tolerance: float) -> Iterator[Other]:
    lines = enumerate(zip_longest(old.splitlines(), new.splitlines(), fillvalue=""), 1)
    if differing := [(n, a, b) for n, (a, b) in lines if not _says_the_same(a, b, tolerance)]:
        number, before, after = differing[0]
        many = f"{len(differing)} lines, first " if len(differing) > 1 else ""
        before, after = _around_difference(before, after)
        yield Other("printed output", f"changed in {many}line {number}", old=before, new=after)


def statement_changes(old: Header, new: Header, tolerance: float) -> Iterator[Other]:
    """All but the facts."""
    texts = [claim.text for claim in old.claims], [claim.text for claim in new.claims]
    yield from come_and_gone("claim", *texts)
    # A sentence that quotes a number is a new one when that moves, and is news if it is false.
    held = {j: old.claims[i].holds for i, j in match(*texts).pairs}
    for j, claim in enumerate(new.claims):
        if held.get(j, True) != (holds := claim.holds):
            yield Other("claim", f"is now {str(holds).lower()}", (texts[1][j],))
    # Known by their kind, since the frame and the words may move with the smallest change.
    kinds = match(*([(note.kind, note.variant) for note in side.notes] for side in (old, new)))
    for change, side, indices in (("added", new, kinds.added), ("removed", old, kinds.removed)):
        if indices:
            yield Other("warning", change, tuple(str(side.notes[index]) for index in indices))
    for name in (name for name in new.quantities if name in old.quantities):
        if (before := old.quantities[name].unit) != (after := new.quantities[name].unit):
            yield Other("metric", "changed in unit", (name,), old=before, new=after)
    if old.result != new.result and not tolerance:
        yield Other("report on the model", "changed")
    if old.output is not None and new.output is not None:
        yield from _output(old.output, new.output, tolerance)
