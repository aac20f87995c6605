"""The questions of a quiz, read from an author's data and checked."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from textwrap import shorten
from typing import Any, Literal, cast

from replay.core.errors import ReplayError
from replay.core.text import Passage
from replay.site.source.block_source import BlockSource
from replay.site.source.typed_keys import Keys, convert
from replay.site.source.yaml_nodes import YamlNode

Kind = Literal["mcq", "debug", "predict", "numeric", "open", "code"]

_OPENS_FORMULA = re.compile(r"(?<!\S)\$[^\d\s]")
# What is left of \tau, \frac, \beta, \rho or \nu when a double-quoted string reads it as an escape.
_EATEN_COMMAND = re.compile(r"[\a\b\t\v\f\r\x1b\u2028\u2029][a-z]|\n(?:u|abla|eq?)(?![a-z])")


class _Common(Keys, frozen=True, kw_only=True):
    q: str
    kind: Kind = "mcq"
    explain: str | None = None
    label: str | None = None


class _Choice(_Common, frozen=True, kw_only=True):
    options: tuple[str, ...]
    answer: int


class _Predict(_Choice, frozen=True, kw_only=True):
    replay: YamlNode | None = None
    sim: YamlNode | None = None


class _FromFact(Keys, frozen=True):
    fact: str


class _Numeric(_Common, frozen=True, kw_only=True):
    answer: _FromFact | str | None = None
    fact: str | None = None
    tol: str | None = None
    unit: str | None = None


class _Open(_Common, frozen=True, kw_only=True):
    reference: str | None = None


_KEYS: dict[Kind, type[_Common]] = {
    "mcq": _Choice,
    "debug": _Choice,
    "predict": _Predict,
    "numeric": _Numeric,
    "open": _Open,
    "code": _Open,
}


@dataclass(frozen=True)
class NumericAnswer:
    """A numeric answer: `written` is a number as the author typed it, or the name of a fact."""

    written: Passage
    value: float | None
    tolerance: float
    is_percentage: bool
    unit: Passage | None

    def margin(self, answer: float) -> float:
        """How far from `answer` a reader may be."""
        return self.tolerance / 100 * abs(answer) if self.is_percentage else self.tolerance


@dataclass(frozen=True)
class Question:
    """`right` is the index of the right option, and `figure` what plays after a prediction."""

    kind: Kind
    prompt: Passage
    explain: Passage | None
    label: str | None
    options: tuple[Passage, ...] = ()
    right: int | None = None
    figure: BlockSource | None = None
    quantity: NumericAnswer | None = None
    reference: Passage | None = None


@contextmanager
def naming(number: int, data: YamlNode) -> Iterator[None]:
    """Add the question's number and first words to each mistake raised meanwhile."""
    try:
        yield
    except ReplayError as error:
        words = ""
        if data.is_mapping and data.node:  # Not data["q"]: a repeated key may be the mistake.
            words = next((v.value for k, v in data.node.value if k.value == "q"), "")
        start = shorten(words, 50, placeholder="…") if isinstance(words, str) else ""
        name = f'question {number} ("{start}")' if start else f"question {number}"
        place = re.compile(rf"^{re.escape(data.place.file)}(:\d+)?: ", re.MULTILINE)
        raise ReplayError(place.sub(lambda found: f"{found[0]}{name}: ", str(error))) from None


def passage(data: YamlNode) -> Passage | None:
    """Text for readers, or None where there is none."""
    if data.is_empty or not data.text.strip():
        return None
    style = getattr(data.node, "style", None)
    if style == '"' and any(map(_EATEN_COMMAND.search, re.findall(r"\$\$?([^$]+)\$", data.text))):
        raise data.error(
            "a backslash in this formula was read as an escape. Within double quotes, write two, "
            'as in "$\\\\tau$".'
        )
    return Passage(data.text, data.place.down(style in ("|", ">")))


def _required(data: YamlNode, what: str) -> Passage:
    if (text := passage(data)) is None:
        raise data.error(f"{what} is empty. Write its text.")
    return text


def _options(data: YamlNode) -> tuple[Passage, ...]:
    options = tuple(_required(option, "an option") for option in data)
    if len(options) < 2:
        raise data.error(f'"options" needs at least 2 entries, and has {len(options)}.')
    unquoted = [option.text for option in data if not getattr(option.node, "style", None)]
    unpaired = [text for text in unquoted if text.count("$") % 2]
    is_split = any(_OPENS_FORMULA.search(text) for text in unpaired[:-1])
    if is_split and getattr(data.node, "flow_style", False) and unpaired[-1][0] != "$":
        raise data.error("a comma splits a formula into two options. Put quotes around it.")
    return options


def _figure(data: YamlNode) -> BlockSource | None:
    sim, replay = data["sim"], data["replay"]
    if sim.is_empty:
        return None if replay.is_empty else BlockSource.holding("replay", replay)
    if not replay.is_empty:
        raise sim.error('it has both "replay" and "sim". Keep one.')
    # The course writes its quizzes as JSON, and their labs with its own camera angles.
    is_json = all(getattr(key.node, "style", None) == '"' for key, _ in sim.items())
    return BlockSource.holding("lab simlab" if is_json else "lab", sim)


def _number(text: str) -> float | None:
    try:
        number = float(text.replace("−", "-"))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def _numeric_answer(data: YamlNode, keys: _Numeric) -> NumericAnswer:
    if (keys.answer is None) == (keys.fact is None):
        raise data.error('it needs one "answer": a number, or "fact: NAME".')
    given, value = data["answer"], None
    if not isinstance(keys.answer, str):
        written = _required((given if keys.answer else data)["fact"], '"fact"')
    elif named := re.fullmatch(r"fact:\s*(\S.*)", keys.answer.strip()):
        written = Passage(named[1], given.place)
    elif (value := _number(keys.answer)) is not None:
        written = Passage(keys.answer, given.place)
    else:
        raise given.error('"answer" must be a number, such as 0.25, or "fact: NAME".')
    tol = keys.tol or "2%"
    if (tolerance := _number(tol.removesuffix("%"))) is None or tolerance < 0:
        raise data["tol"].error('"tol" must be a number of at least 0, or a share such as 5%.')
    return NumericAnswer(written, value, tolerance, tol.endswith("%"), passage(data["unit"]))


def read_question(data: YamlNode) -> Question:
    """One entry of `questions`."""
    if not data.is_mapping:
        raise data.error('it must be keys with values, starting with "q: " and its text.')
    kind: Kind = convert(data["kind"], cast(Any, Kind | None), '"kind"') or "mcq"
    keys = convert(data, _KEYS[kind], f'this "{kind}" question')
    common = (kind, _required(data["q"], '"q"'), passage(data["explain"]), keys.label)
    if isinstance(keys, _Choice):
        options, figure = _options(data["options"]), _figure(data)
        count = len(options)
        if not 0 <= keys.answer < count:
            raise data["answer"].error(
                f'"answer" is {keys.answer}, but the {count} options count from 0 to {count - 1}.'
            )
        return Question(*common, options, keys.answer, figure)
    if isinstance(keys, _Numeric):
        return Question(*common, quantity=_numeric_answer(data, keys))
    question = Question(*common, reference=passage(data["reference"]))
    if not (question.reference or question.explain):
        raise data.error('it lacks "reference". Add the answer that readers compare theirs with.')
    return question
