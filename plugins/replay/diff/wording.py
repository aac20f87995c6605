"""A comparison in words and tables, as blocks of Markdown."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from replay.core.wording import counted
from replay.diff import amounts
from replay.diff.amounts import amount, seconds
from replay.diff.changes import Diff, FactChange, Metric, Motion, Moved, Other, RunDiff, SettingDiff
from replay.diff.markdown import NOTHING, bullets, code, code_block, names, table
from replay.record import registry
from replay.record.devices import ARRAY_LIBRARIES
from replay.record.sweeps import describe

_MAX_ROWS, _MAX_RUNS = 12, 80
_STATUS = {
    "changed": "changed",
    "added": "added",
    "removed": "removed",
    "within": "within the tolerance",
    "same": "the same",
}
_MOTION = ("Diverges at", "Greatest distance", "Greatest turn")


def _motion(motion: Motion) -> list[str]:
    return [
        code(motion.variant),
        seconds(motion.first),
        amounts.farthest(motion.distance, motion.body, amounts.metres),
        amounts.farthest(motion.angle, motion.turned, amounts.degrees),
    ]


def _fact(fact: FactChange) -> list[str]:
    digits = amounts.telling_digits(fact.old, fact.new, fact.digits)
    cell = f", {code(fact.cell[1])} in row {code(fact.cell[0])}" if fact.cell else ""
    by = amounts.difference(fact.old, fact.new, fact.unit)
    return [
        code(fact.name) + cell,
        NOTHING if fact.change == "added" else amount(fact.old, fact.old_unit, digits),
        NOTHING if fact.change == "removed" else amount(fact.new, fact.unit, digits),
        fact.change if fact.change != "changed" else by if fact.old_unit == fact.unit else NOTHING,
    ]


def _metric(metric: Metric) -> list[str]:
    digits = amounts.telling_digits(metric.old, metric.new)
    old, new = (amount(value, metric.unit, digits) for value in (metric.old, metric.new))
    apart = f"{old} → {new} at {seconds(metric.gap.at)}"
    return [code(metric.name), code(metric.variant), seconds(metric.gap.first), apart]


def _others(others: Sequence[Other]) -> Iterator[str]:
    """One line for a change that several variants share."""
    variants = defaultdict(list)
    for other in others:
        variants[replace(other, variant=None)].append(other.variant)
    for other, labels in variants.items():
        line = f"{other.subject.capitalize()} {other.change}"
        if None not in labels and other.subject != "label":
            line += f", in {names(map(str, labels), 3)}"
        line += f": {names(other.names)}" if other.names else ""
        if other.old is not None and other.new is not None:
            line += f"{',' if other.names else ':'} {code(other.old)} → {code(other.new)}"
        yield line


def _some_bullets(lines: Sequence[str]) -> list[str]:
    more = [f"and {len(lines) - _MAX_ROWS} more"] * (len(lines) > _MAX_ROWS)
    return [bullets([*lines[:_MAX_ROWS], *more])] if lines else []


def _in_full(setting: SettingDiff) -> Iterator[str]:
    yield from _some_bullets(list(_others(setting.others)))
    if setting.motion:
        yield table(("Variant", *_MOTION), list(map(_motion, setting.motion)), _MAX_ROWS)
    if setting.facts:
        rows = list(map(_fact, setting.facts))
        yield table(("Fact", "Before", "After", "Change"), rows, 2 * _MAX_ROWS)
    if setting.metrics:
        head = ("Metric", "Variant", "Diverges at", "Farthest apart")
        yield table(head, list(map(_metric, setting.metrics)), _MAX_ROWS)


def _in_brief(settings: Sequence[SettingDiff]) -> list[str]:
    """When they first diverge, how far, and what else moved."""
    motions = [motion for setting in settings for motion in setting.motion]
    metrics = [metric for setting in settings for metric in setting.metrics]
    times = [motion.first for motion in motions] + [metric.gap.first for metric in metrics]
    distances = [motion.distance.greatest for motion in motions if motion.distance]
    angles = [motion.angle.greatest for motion in motions if motion.angle]
    rest = ["metrics"] * bool(metrics) + [o.subject for setting in settings for o in setting.others]
    if motions:  # The columns before have said so.
        rest = [subject for subject in rest if subject != "motion"]
    return [
        seconds(min(times)) if times else NOTHING,
        amounts.metres(max(distances)) if distances else NOTHING,
        amounts.degrees(max(angles)) if angles else NOTHING,
        names((fact.name for setting in settings for fact in setting.facts), 4) or NOTHING,
        ", ".join(dict.fromkeys(rest)) or NOTHING,
    ]


def _moved(moved: Moved) -> str:
    return f"{code(moved.old or 'not used')} → {code(moved.new or 'not used')}"


def section(run: RunDiff) -> Iterator[str]:
    """All that is said of one recording."""
    about = [f"From {code(run.source)}."] if run.source else []
    about += [f"It was called {code(run.was)}."] if run.was else []
    about += [f"Inputs that differ: {names(run.inputs)}."] if run.inputs else []
    about += [f"Device: {_moved(run.device)}."] if run.device else []
    about += [f"{code(name)}: {_moved(moved)}." for name, moved in run.engines.items()]
    yield from [" ".join(about)] if about else []
    if (leading := run.leading) is None:
        return
    if leading.values:
        which = ", the default:" if leading.default else ". The default has not changed."
        yield f"At {code(describe(leading.values))}{which}"
    yield from _in_full(leading)
    if rest := [(code(describe(s.values)), s) for s in run.settings if s is not leading]:
        rows = [[values, *_in_brief([setting])] for values, setting in rest]
        yield table(("Other setting", *_MOTION, "Facts", "Also"), rows, _MAX_ROWS)
        verdicts = [
            f"At {values}, a claim {other.change}: {names(other.names)}"
            for values, setting in rest
            for other in setting.others
            if other.change.startswith("is now")
        ]
        yield from _some_bullets(verdicts)


def problem_sections(diff: Diff) -> Iterator[tuple[str, list[str]]]:
    """A name and its blocks for each thing that went wrong, in however many recordings."""
    affected = defaultdict(list)
    for problem in diff.problems:
        affected[problem.message].append(problem.name)
    for message, (first, *rest) in affected.items():
        too = f", nor were {names(rest)}" if rest else ""
        yield first, [f"It was not compared{too}:", code_block(message)]


def headline(diff: Diff) -> str:
    """The counts."""
    counts = Counter[str](run.status for run in diff.recordings)
    counts["same"] += diff.identical
    parts = [f"{count} {words}" for status, words in _STATUS.items() if (count := counts[status])]
    parts += [f"{len(diff.problems)} not compared"] * bool(diff.problems)
    text = f"Recordings: {', '.join(parts)}." if parts else "There are no recordings."
    if diff.stale:  # What these will do is not known yet.
        return f"{text} {len(diff.stale)} must be recorded again."
    return text if diff.changed or diff.problems or not parts else f"No physics changed. {text}"


def _side(title: str) -> str:
    return title if title in ("the working tree", "the recordings", "a new run") else code(title)


def _on_gpus(runs: Sequence[RunDiff], quote: Callable[[str], str]) -> str:
    used = sorted({name for run in runs for name in run.gpu_libraries or ()})
    known = (registry.engines().get(name) or ARRAY_LIBRARIES.get(name) for name in used)
    ways = [each.repeatable for each in known if each and each.repeatable]
    mend = f" To make them repeatable, {', and '.join(ways)}." if ways else ""
    return (
        f"Runs on a GPU may differ by themselves: {names((r.name for r in runs), quote=quote)}."
        f"{mend} To allow for it, use `--tolerance`."
    )


def _notes(diff: Diff, quote: Callable[[str], str]) -> Iterator[str]:
    if diff.stale:
        yield f"Stale or missing, so run `replay record`: {names(diff.stale, quote=quote)}"
    if on_gpus := [run for run in diff.recordings if run.counts and run.gpu_libraries is not None]:
        yield _on_gpus(on_gpus, quote)
    moves = Counter(
        (name, moved)
        for run in diff.recordings
        for name, moved in (*run.engines.items(), ("device", run.device))
        if moved
    )
    for (name, moved), count in moves.most_common(_MAX_ROWS):
        yield f"{code(name)}: {_moved(moved)}, in {counted(count, 'recording')}"
    for status in ("added", "removed", "within"):
        if which := [run.name for run in diff.recordings if run.status == status]:
            yield f"{_STATUS[status].capitalize()}: {names(which, _MAX_RUNS, quote)}"
    for run in [run for run in diff.recordings if run.was and not run.settings][:_MAX_ROWS]:
        yield f"Renamed: {code(run.was or '')} → {code(run.name)}"


def overview(diff: Diff, quote: Callable[[str], str] = code) -> Iterator[str]:
    """What stands between the headline and the sections. `quote` sets a recording's name."""
    tolerance = f", with a tolerance of {diff.tolerance:g}" if diff.tolerance else ""
    yield f"From {_side(diff.old)} to {_side(diff.new)}{tolerance}."
    if notes := bullets(_notes(diff, quote)):
        yield notes
    changed = [run for run in diff.recordings if run.status == "changed"]
    if len(changed) > 1:
        rows = [[quote(run.name), *_in_brief(run.settings)] for run in changed]
        yield table(("Recording", *_MOTION, "Facts", "Also"), rows, _MAX_RUNS)
