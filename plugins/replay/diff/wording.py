"""A comparison in words and tables."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from replay.core.wording import counted
from replay.diff.amounts import (
    NOTHING,
    amount,
    degrees,
    difference,
    farthest,
    metres,
    seconds,
    telling_digits,
)
from replay.diff.changes import (
    Diff,
    FactChange,
    Metric,
    Motion,
    Moved,
    Other,
    RunDiff,
    SettingDiff,
    Status,
)
from replay.diff.document import (
    Block,
    Bullets,
    Line,
    Message,
    Paragraph,
    Quoted,
    Section,
    Table,
    names,
)
from replay.record.sweeps import describe

_MAX_ROWS, _MAX_RUNS = 12, 80
_STATUS: dict[Status, str] = {
    "changed": "changed",
    "added": "added",
    "removed": "removed",
    "within": "within the tolerance",
    "same": "the same",
}


def _table(head: Sequence[str], rows: Sequence[Sequence[Line]], most: int = _MAX_ROWS) -> Table:
    """Cut short, and without the columns that have nothing to say."""
    used = [i for i in range(len(head)) if any(row[i] != [NOTHING] for row in rows[:most])]
    kept = [[row[i] for i in used] for row in rows[:most]]
    if len(rows) > most:
        kept.append([[f"and {len(rows) - most} more"], *([] for _ in used[1:])])
    return Table([head[i] for i in used], kept)


def _motion(motion: Motion) -> list[Line]:
    return [
        [Quoted(motion.variant)],
        seconds(motion.first),
        farthest(motion.distance, motion.body),
        farthest(motion.angle, motion.turned, angle=True),
    ]


def _fact(fact: FactChange) -> list[Line]:
    digits = telling_digits(fact.old, fact.new, fact.digits)
    cell: Line = [", ", Quoted(fact.cell[1]), " in row ", Quoted(fact.cell[0])] if fact.cell else []
    by = difference(fact.old, fact.new, fact.unit) if fact.old_unit == fact.unit else [NOTHING]
    return [
        [Quoted(fact.name), *cell],
        [NOTHING] if fact.change == "added" else amount(fact.old, fact.old_unit, digits),
        [NOTHING] if fact.change == "removed" else amount(fact.new, fact.unit, digits),
        by if fact.change == "changed" else [fact.change],
    ]


def _metric(metric: Metric) -> list[Line]:
    digits = telling_digits(metric.old, metric.new)
    old, new = (amount(value, metric.unit, digits) for value in (metric.old, metric.new))
    return [
        [Quoted(metric.name)],
        [Quoted(metric.variant)],
        seconds(metric.gap.first),
        [*old, " → ", *new, " at ", *seconds(metric.gap.at)],
    ]


def _others(others: Sequence[Other]) -> Iterator[Line]:
    """One line for a change that several variants share."""
    variants = defaultdict(list)
    for other in others:
        variants[replace(other, variant=None)].append(other.variant)
    for other, labels in variants.items():
        line: list[str | Quoted] = [f"{other.subject.capitalize()} {other.change}"]
        if None not in labels and other.subject != "label":
            line += [", in ", *names(map(str, labels), 3)]
        line += [": ", *names(other.names)] if other.names else []
        if other.old is not None and other.new is not None:
            line += [", " if other.names else ": ", Quoted(other.old), " → ", Quoted(other.new)]
        yield line


def _in_full(setting: SettingDiff) -> Iterator[Block]:
    if lines := list(_others(setting.others)):
        more = [[f"and {len(lines) - _MAX_ROWS} more"]] * (len(lines) > _MAX_ROWS)
        yield Bullets([*lines[:_MAX_ROWS], *more])
    if setting.motion:
        head = ("Variant", "Diverges at", "Greatest distance", "Greatest turn")
        yield _table(head, [_motion(motion) for motion in setting.motion])
    if setting.facts:
        rows = [_fact(fact) for fact in setting.facts]
        yield _table(("Fact", "Before", "After", "Change"), rows, 2 * _MAX_ROWS)
    if setting.metrics:
        head = ("Metric", "Variant", "Diverges at", "Farthest apart")
        yield _table(head, [_metric(metric) for metric in setting.metrics])


def _in_brief(settings: Sequence[SettingDiff]) -> list[Line]:
    """When they first diverge, how far, and what else moved."""
    times = [setting.first for setting in settings if setting.first is not None]
    distances = [setting.distance for setting in settings if setting.distance is not None]
    angles = [setting.angle for setting in settings if setting.angle is not None]
    facts = names((fact.name for setting in settings for fact in setting.facts), 4)
    rest = ["metrics" for setting in settings if setting.metrics]
    rest += [other.subject for setting in settings for other in setting.others]
    if distances or angles:  # The columns before have said so.
        rest = [subject for subject in rest if subject != "motion"]
    return [
        seconds(min(times, default=None)),
        metres(max(distances, default=None)),
        degrees(max(angles, default=None)),
        facts or [NOTHING],
        [", ".join(dict.fromkeys(rest)) or NOTHING],
    ]


_BRIEF = ("Diverges at", "Greatest distance", "Greatest turn", "Facts", "Also")


def _moved(moved: Moved) -> Line:
    return [Quoted(moved.old or "not used"), " → ", Quoted(moved.new or "not used")]


def _about(run: RunDiff) -> Line:
    sentences: list[Line] = [["From ", Quoted(run.source)]] * bool(run.source)
    sentences += [["It was called ", Quoted(run.was)]] if run.was else []
    sentences += [["Inputs that differ: ", *names(run.inputs)]] if run.inputs else []
    sentences += [["Device: ", *_moved(run.device)]] if run.device else []
    sentences += [[Quoted(name), ": ", *_moved(moved)] for name, moved in run.engines.items()]
    return [part for sentence in sentences for part in (" ", *sentence, ".")][1:]


def section(run: RunDiff) -> Section:
    """All that is said of one recording."""
    blocks: list[Block] = [Paragraph(about)] if (about := _about(run)) else []
    if (leading := run.leading) is not None:
        rest = [setting for setting in run.settings if setting is not leading]
        if leading.values:
            which = ", the default:" if leading.default else ". The default has not changed."
            blocks.append(Paragraph(["At ", Quoted(describe(leading.values)), which]))
        blocks += _in_full(leading)
        if rest:
            rows = [[[Quoted(describe(s.values))], *_in_brief([s])] for s in rest]
            blocks.append(_table(("Other setting", *_BRIEF), rows))
    return Section(run.name, blocks)


def problem_sections(diff: Diff) -> Iterator[Section]:
    """A section for each thing that went wrong, however many recordings it befell."""
    befell = defaultdict(list)
    for problem in diff.problems:
        befell[problem.message].append(problem.name)
    for message, (first, *rest) in befell.items():
        too: Line = [", nor were ", *names(rest)] if rest else []
        yield Section(first, [Paragraph(["It was not compared", *too, ":"]), Message(message)])


def headline(diff: Diff) -> str:
    """The counts."""
    counts = Counter(run.status for run in diff.recordings)
    counts["same"] += diff.identical
    parts = [f"{count} {words}" for status, words in _STATUS.items() if (count := counts[status])]
    parts += [f"{len(diff.problems)} not compared"] * bool(diff.problems)
    counted = f"Recordings: {', '.join(parts)}." if parts else "There are no recordings."
    if diff.stale:  # What these will do is not known yet.
        return f"{counted} {len(diff.stale)} must be recorded again."
    return (
        counted if diff.changed or diff.problems or not parts else f"No physics changed. {counted}"
    )


def _side(title: str) -> str | Quoted:
    return title if title in ("the working tree", "the recordings", "a new run") else Quoted(title)


def _notes(diff: Diff) -> Iterator[Line]:
    if diff.stale:
        yield ["Stale or missing, so run ", Quoted("replay record"), ": ", *names(diff.stale)]
    moves = Counter(
        (name, moved)
        for run in diff.recordings
        for name, moved in (*run.engines.items(), ("device", run.device))
        if moved
    )
    for (name, moved), count in moves.most_common(_MAX_ROWS):
        yield [Quoted(name), ": ", *_moved(moved), f", in {counted(count, 'recording')}"]
    for status in ("added", "removed", "within"):
        if which := [run.name for run in diff.recordings if run.status == status]:
            yield [f"{_STATUS[status].capitalize()}: ", *names(which, _MAX_RUNS)]
    for run in [run for run in diff.recordings if run.was and not run.settings][:_MAX_ROWS]:
        yield ["Renamed: ", Quoted(run.was or ""), " → ", Quoted(run.name)]


def overview(diff: Diff) -> Iterator[Block]:
    """What stands above the sections, after the headline."""
    tolerance = [f", with a tolerance of {diff.tolerance:g}"] * bool(diff.tolerance)
    yield Paragraph(["From ", _side(diff.old), " to ", _side(diff.new), *tolerance, "."])
    if notes := list(_notes(diff)):
        yield Bullets(notes)
    changed = [run for run in diff.recordings if run.status == "changed"]
    if len(changed) > 1:
        rows = [[[Quoted(run.name)], *_in_brief(run.settings)] for run in changed]
        yield _table(("Recording", *_BRIEF), rows, _MAX_RUNS)
