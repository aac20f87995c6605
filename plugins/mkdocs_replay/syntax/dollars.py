"""Which dollar signs are maths, and which are money, code or part of an address."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from msgspec import Struct

# While Markdown looks for tables, lists and headings, these stand in for what would mislead it.
_SHIELDS = {"|": "\ufdd0", "\n": "\ufdd1"}
_SHIELD = str.maketrans(_SHIELDS)

# \x02 and \x03 enclose what Markdown has already taken for something else.
_TOKEN = r"""
      \\.
    | (?P<ticks>`++) .+? (?<!`) (?P=ticks) (?!`)
    | (?P<code> <(?P<tag>code|pre|kbd|samp|script|style|textarea|replay-maths)\b
                .*? </(?P=tag)> )
    | <!-- .*? -->
    | <[a-z][\w-]*+ (?:\s++ [\w:-]++ (?:=(?:"[^"]*+"|'[^']*+'))? )*+ \s*+ /?>
    | \]\( [^\s()]*+ (?:\s+"[^"]*")? \)
    | \b https?:// [^\s<>]*+
    | \$\$ (?P<display> (?:\\.|\$(?!\$)|[^\\$`\x02\x03])++ ) \$\$
    | \$\$
    | \$ (?= (?P<inline> (?:\\text\w*\{[^{}]*+\}|\\.|[^\\$`\x02\x03])++ ) \$ )
"""
_PRICE = re.compile(r"\d[\d.,]*+[kKM]?\s")
_SURELY_TEX = re.compile(r"\\[a-zA-Z]|[\^_=]")
_ENTITIES = {"&lt;": "<", "&gt;": ">", "&amp;": "&"}


class Formula(Struct, frozen=True):
    start: int
    end: int
    tex: str
    display: bool

    @property
    def source(self) -> str:
        dollars = "$$" if self.display else "$"
        return f"{dollars}{self.tex}{dollars}"


@cache
def _token() -> re.Pattern[str]:
    """It is slow to compile, and many sites have no dollar sign."""
    return re.compile(_TOKEN, re.VERBOSE | re.DOTALL | re.IGNORECASE)


def formulas(text: str) -> Iterator[Formula]:
    position = 0
    while token := _token().search(text, position):
        position = token.end()
        if token["display"] and token["display"].strip():
            yield Formula(token.start(), position, _as_tex(token["display"]), display=True)
        elif inline := token["inline"]:
            start, end = token.start(), token.end("inline") + 1
            if _is_maths(text[start - 1 : start], unshield(inline), text[end : end + 1]):
                position = end
                yield Formula(start, end, _as_tex(inline), display=False)


def substitute(text: str, replace: Callable[[Formula, str], str]) -> str:
    """Put in each formula's place what `replace` makes of it and of its very characters."""
    pieces, position = [], 0
    for formula in formulas(text):
        raw = text[formula.start : formula.end]
        pieces += [text[position : formula.start], replace(formula, raw)]
        position = formula.end
    return "".join([*pieces, text[position:]])


def literal_dollar(text: str) -> tuple[int, int] | None:
    """The span of the first dollar sign that is escaped, or in an element such as `<code>`."""
    for token in _token().finditer(text):
        if token[0] == "\\$":
            return token.span()
        if "$" in (token["code"] or ""):
            start = text.index("$", token.start())
            return start, start + 1
    return None


def shield(formula: str) -> str:
    return formula.translate(_SHIELD)


def unshield(text: str) -> str:
    for original, stand_in in _SHIELDS.items():
        text = text.replace(stand_in, original)
    return text


def _as_tex(text: str) -> str:
    """Text that also holds HTML often spells `<` as an entity."""
    for entity, character in _ENTITIES.items():
        text = text.replace(entity, character)
    return unshield(text)


def _is_maths(before: str, inside: str, after: str) -> bool:
    if "\n\n" in inside:
        return False
    if inside[0].isspace() or inside[-1].isspace():  # $5 and $10, but $ \alpha $
        is_padded = inside[0].isspace() and inside[-1].isspace()
        return is_padded and not before.isalnum() and bool(_SURELY_TEX.search(inside))
    if before.isalnum() and inside[0] in ",.;:|-–":  # 5$, 10$
        return False
    if len(inside) > 1 and (inside[0] in ")/\"'”’" or inside[-1] == "("):  # cost ($), rate ($/h)
        return False
    if after.isdigit():  # $5-$10, but $\pm$0.1
        return inside[0] == "\\" or inside in ("<", ">", "-", "+")
    if after.isalpha() or after in ("\\", "{", "("):  # $HOME/$USER or $5 ($x$), but $n$th
        return inside[-1] not in '/:-_=,;."*' and not _PRICE.match(inside)
    return True
