"""Named parts of a source file: marked by comments, or a Python function or class."""

import ast
import re
import textwrap
from collections.abc import Iterator

from replay.core.errors import did_you_mean
from replay.core.script_text import parse
from replay.core.text import SourceLocation

_MARK = re.compile(r"^\W*-8<-+[ \t]*\[[ \t]*(start|end)[ \t]*:[ \t]*([\w.-]+)[ \t]*\]\W*$")
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def without_marks(source: str) -> str:
    """The source, less the lines that mark its parts."""
    if "8<" not in source:
        return source
    return "\n".join(line for line in source.split("\n") if not _MARK.match(line))


def _definitions(body: list[ast.stmt], prefix: str = "") -> Iterator[tuple[str, slice]]:
    for node in body:
        if isinstance(node, _DEFINITIONS):
            first = min(each.lineno for each in (node, *node.decorator_list))
            yield prefix + node.name, slice(first - 1, node.end_lineno)
            yield from _definitions(node.body, f"{prefix}{node.name}.")


def part_of(source: str, name: str, file: str, place: SourceLocation) -> str:
    """The lines of one part, moved to the left margin. `place` is where it is asked for."""
    lines = source.split("\n")
    marks = {(m[1], m[2]): i for i, line in enumerate(lines) if (m := _MARK.match(line))}
    tree = parse(source) if file.endswith(".py") else None
    parts = dict(_definitions(tree.body)) if tree else {}
    for (kind, marked), start in marks.items():
        if kind == "start":
            parts[marked] = slice(start + 1, marks.get(("end", marked), 0))
    if name not in parts:
        raise place.error(f'{file} has no part "{name}". {did_you_mean(name, parts, "It has")}')
    if parts[name].stop < parts[name].start:
        raise SourceLocation(file, parts[name].start).error(
            f'the part "{name}" never ends. Put a comment "--8<-- [end:{name}]" after it.'
        )
    return textwrap.dedent(without_marks("\n".join(lines[parts[name]])))
