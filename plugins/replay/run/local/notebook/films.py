"""Whether a cell's pictures serve only a film, whose place a player takes.

Such pictures need not be drawn, which would take minutes with no graphics card. In doubt they are.
"""

import ast
from collections.abc import Iterator, Sequence

from replay.capture.source import SINKS, last_name

_FILMS = {"show_video", "show_videos"}
_RENDERS = {"render", "get_frame"}
# With one of these, a cell may show a picture, or say how long it took to draw.
_NEEDS_PICTURES = (SINKS - _FILMS - {"print", "len", "show"}) | {"display", "run_line_magic"}
_NEEDS_PICTURES |= {"time", "perf_counter", "monotonic", "process_time", "timeit", "now"}


def _called(node: ast.AST) -> str:
    return last_name(node.func) if isinstance(node, ast.Call) else ""


def _names(node: ast.AST) -> Iterator[ast.Name]:
    """All but those that are only counted or filmed."""
    if isinstance(node, ast.Name):
        yield node
    elif _called(node) not in (*_FILMS, "len"):
        for child in ast.iter_child_nodes(node):
            yield from _names(child)


def _holders(cell: ast.Module) -> set[str]:
    """The variables that pictures may end up in."""
    stores: list[tuple[ast.AST, ast.AST]] = []
    for node in ast.walk(cell):
        if isinstance(node, ast.Assign):
            stores += [(target, node.value) for target in node.targets]
        elif isinstance(node, ast.AugAssign):
            stores.append((node.target, node.value))
        elif isinstance(node, ast.Call) and _called(node) in ("append", "extend"):
            stores += [(node.func, given) for given in node.args]
    holders: set[str] = set()
    for _ in stores:  # Enough rounds for the longest chain.
        for target, value in stores:
            renders = any(_called(node) in _RENDERS for node in ast.walk(value))
            if renders or any(name.id in holders for name in _names(value)):
                holders |= {name.id for name in _names(target)}
    return holders


def _is_read(name: str, cells: Sequence[ast.Module | None]) -> bool:
    """Whether one of these cells reads the variable before it is set again."""
    for cell in cells:
        if cell is None:
            return True
        for statement in ast.walk(cell):  # An assignment reads its right side first.
            if isinstance(statement, ast.AugAssign) and ast.unparse(statement.target) == name:
                return True
        uses = sorted((n for n in _names(cell) if n.id == name), key=lambda n: n.lineno)
        if uses:
            return any(type(n.ctx) is ast.Load for n in uses if n.lineno == uses[0].lineno)
    return False


def only_films(cell: ast.Module, later: Sequence[ast.Module | None]) -> bool:
    """`later` are the cells after it, with None for one that cannot be looked into."""
    calls = set(map(_called, ast.walk(cell)))
    if calls & _NEEDS_PICTURES or not calls & _RENDERS:
        return False
    holders = _holders(cell)
    shown = [node for node in ast.walk(cell) if _called(node) == "print"] + cell.body[-1:]
    for node in shown:
        is_value = isinstance(node, ast.Call | ast.Expr)
        if is_value and any(_called(n) in _RENDERS for n in ast.walk(node)):
            return False
        if is_value and any(name.id in holders for name in _names(node)):
            return False
    return not any(_is_read(name, later) for name in holders)
