"""The `quiz` block. Its HTML is whole without a script; quiz.js adds grading and memory."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from markupsafe import Markup, escape

from replay.core.errors import ReplayError, gather
from replay.core.text import Passage
from replay.data import quantities
from replay.site.block import Block, make, texts_in
from replay.site.output.cache import digest
from replay.site.output.search import searchable
from replay.site.output.templating import following
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.recordings.stored_run import StoredRun
from replay.site.rendering import facts, quotes
from replay.site.source.block_source import BlockSource
from replay.site.source.questions import NumericAnswer, Question, naming, passage, read_question
from replay.site.source.typed_keys import Keys, convert
from replay.site.source.yaml_nodes import YamlNode

# "answer: fact: peak" is how the key is described, though YAML wants quotes around it.
_BARE_FACT = re.compile(r"^([ -]*answer: +)(fact: +[^\s#']+)(?= *(#|$))", re.MULTILINE)
_FIGURE_TAG = re.compile(r"<replay-(player|lab)(?=[\s>])")
_FOLLOWS_SWEEP = re.compile(r' data-replay-fact(="")?(?=[ >])')
_RUN = re.compile(r' data-run="([^"]+)"')
_MARKED_UP = re.compile(r"[$<&`]")
_LABELS = {
    "debug": "Find the fault",
    "predict": "Predict",
    "open": "Not graded",
    "code": "Write code",
}


class _QuizKeys(Keys, frozen=True, kw_only=True):
    id: str | None = None
    title: str | None = None
    questions: tuple[YamlNode, ...]


@dataclass(frozen=True)
class _ShownQuestion:
    """A question for the template. `key` changes with all that a stored answer depends on."""

    kind: str
    label: str
    prompt: Markup
    explain: Markup
    options: list[Markup]
    answer: float | None
    solution: Markup
    figure: Markup
    key: str = ""
    tolerance: float = 0
    unit: Markup = field(default_factory=Markup)
    notes: dict[str, dict[str, str]] = field(default_factory=dict)


def _parse(fence: BlockSource) -> YamlNode:
    try:
        return replace(fence, body=_BARE_FACT.sub(r"\1'\2'", fence.body)).data()
    except ReplayError as error:
        if "escape" not in str(error).partition(": ")[2]:
            raise
        raise ReplayError(f'{error} Within double quotes, write "\\\\dot" for \\dot.') from None


def _text(page: Page, text: Passage | None) -> Markup:
    return page.prose(text) if text else Markup()


def _waiting(figure: Markup) -> Markup:
    return Markup(_FIGURE_TAG.sub(r"\g<0> wait", str(figure), count=1))


def _spoken(option: Markup) -> str:
    """The name of an option that holds maths, which browsers leave out of a label's name."""
    return Markup(searchable(str(option))).striptags() if "<replay-maths" in option else ""


def _unit(page: Page, unit: Passage | None) -> Markup:
    if unit is None or _MARKED_UP.search(unit.text):
        return _text(page, unit)
    return escape(quantities.unit(unit.text))


def _note(run: StoredRun) -> dict[str, dict[str, str]]:
    """An element that says, while the run is off its default, which setting the answer is for."""
    if not (run.summary and run.summary.others):
        return {}
    setting = facts.setting_in_words(run.summary.header, run.summary.header.values)
    text = escape(f"This question is about {setting}, not the setting on show.")
    return {run.name: following(run.name, [text] * len(run.summary.others))}


def _with_fact(page: Page, shown: _ShownQuestion, quantity: NumericAnswer) -> _ShownQuestion:
    name, place, given = quantity.written.text, quantity.written.place, quantity.unit
    try:
        run, fact = quotes.find(page, name, place)
    except facts.UnmeasuredError:
        run = None
    if run is None or not run.current:  # That is reported already. Nobody is graded against it.
        return replace(
            shown,
            kind="open",
            label=_LABELS["open"],
            solution=page.template("quiz-unmeasured.html"),
        )
    if isinstance(fact.value, bool) or not isinstance(fact.value, int | float):
        raise place.error(f'the fact "{name}" is not one number. Use another.')
    if abs(fact.value) > sys.float_info.max:
        raise place.error(f'the fact "{name}" is too large for a browser to grade. Use another.')
    unit = escape(quantities.unit(fact.unit))
    if unit and given and not _MARKED_UP.search(given.text) and shown.unit != unit:
        raise given.place.error(f'"unit" is {given.text}, but "{name}" is in {unit}. Remove it.')
    return replace(
        shown,
        answer=fact.value,
        solution=escape(quantities.number(fact.value, fact.digits)),
        unit=shown.unit or unit,
        notes=shown.notes | _note(run),
        # The answer is the default setting's, so the facts beside it must not follow a sweep.
        prompt=Markup(_FOLLOWS_SWEEP.sub("", str(shown.prompt))),
        explain=Markup(_FOLLOWS_SWEEP.sub("", str(shown.explain))),
    )


def _show(page: Page, question: Question, figure: Block | None) -> _ShownQuestion:
    shown = _ShownQuestion(
        "open" if question.kind == "code" else question.kind,
        question.label or _LABELS.get(question.kind, ""),
        page.prose(question.prompt),
        _text(page, question.explain),
        [page.prose(option) for option in question.options],
        question.right,
        _text(page, question.reference),
        _waiting(figure.html(page)) if figure else Markup(),
    )
    quoted = _RUN.findall("".join([shown.prompt, shown.explain, shown.solution, *shown.options]))
    for run in (run for run in page.build.runs if run.name in quoted):
        shown.notes.update(_note(run))
    if quantity := question.quantity:
        solution = escape(re.sub(r"^-", "−", quantity.written.text))
        unit = _unit(page, quantity.unit)
        shown = replace(shown, answer=quantity.value, solution=solution, unit=unit)
        shown = _with_fact(page, shown, quantity) if quantity.value is None else shown
        shown = replace(shown, tolerance=quantity.margin(shown.answer or 0))
    texts = (text.text for text in (question.prompt, *question.options))
    return replace(shown, key=digest(shown.kind, repr((shown.answer, shown.tolerance)), *texts))


class Quiz(Block):
    argument = "title"
    text_keys = ("title", "q", "options", "explain", "reference", "unit", "caption", "note")

    @classmethod
    def texts(cls, fence: BlockSource) -> Iterator[Passage]:
        return texts_in(_parse(fence), cls.text_keys)

    def __init__(self, fence: BlockSource, plan: Plan) -> None:
        data = _parse(fence)
        self._keys = convert(data, _QuizKeys, "a quiz")
        self._title, self._id_place = passage(data["title"]), data["id"].place
        if not self._keys.questions:
            raise data["questions"].error("this quiz has no questions. Add one.")

        def read(number: int, entry: YamlNode) -> tuple[Question, Block | None]:
            with naming(number, entry):
                question = read_question(entry)
                return question, make(plan, question.figure) if question.figure else None

        entries = enumerate(self._keys.questions, 1)
        self._questions = gather(partial(read, *entry) for entry in entries)

    @property
    def figures(self) -> list[Block]:
        """The labs and replays that its questions play."""
        return [figure for _, figure in self._questions if figure]

    def render(self, page: Page) -> str:
        name = self._keys.id
        if name and not page.first_time(("quiz", name)):
            raise self._id_place.error(
                f'another quiz on this page has the id "{name}". Rename one.'
            )
        questions: list[_ShownQuestion] = []

        def show(number: int, entry: YamlNode) -> None:
            with naming(number, entry):
                shown = _show(page, *self._questions[number - 1])
            is_repeat = any(other.key == shown.key for other in questions)
            questions.append(replace(shown, key=f"{shown.key}-{number}") if is_repeat else shown)

        gather(partial(show, *entry) for entry in enumerate(self._keys.questions, 1))
        page.use(*["replay.css"] * any(each.notes for each in questions), "quiz.css", "quiz.js")
        anchor = page.anchor(f"quiz-{name}" if name else "replay-quiz")
        return page.template(
            "quiz.html",
            id=anchor,
            key=f"{page.plan.settings.site_name}/{page.uri}#{anchor}",
            title=_text(page, self._title),
            questions=questions,
            spoken=_spoken,
        )
