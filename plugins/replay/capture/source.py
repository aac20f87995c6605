"""What a running script's source tells: whether a loop can end, and where a picture goes."""

import ast
import linecache
from collections.abc import Iterator
from functools import cache
from itertools import islice
from types import CodeType, FrameType

_ASKS_WINDOW = {"is_running", "isConnected", "window_should_close"}
_ASKS_WINDOW |= {"waitKey", "get_key", "is_key_down"}
_EXITS = {"exit", "quit", "_exit", "SystemExit", "StopIteration"}
# Calls that give a picture to a file or a screen, or tell only its size.
SINKS = {
    *("imwrite", "imsave", "mimwrite", "mimsave", "save", "savez", "write", "write_video"),
    *("write_image", "append_data", "add_image", "imshow", "show", "show_image", "show_images"),
    *("show_video", "print", "len"),
}
# Calls whose result is the picture in another form.
_CONVERSIONS = {
    *("array", "asarray", "ascontiguousarray", "stack", "hstack", "vstack", "concatenate"),
    *("flipud", "fromarray", "cvtColor", "resize", "list", "ImageSequenceClip"),
}


class _SourceFile:
    def __init__(self, text: str) -> None:
        try:
            self.nodes = list(ast.walk(ast.parse(text)))
        except SyntaxError:
            self.nodes = []
        self.parents = {kid: node for node in self.nodes for kid in ast.iter_child_nodes(node)}

    def only_stores(self, node: ast.AST, followed: set[str]) -> bool:
        """Whether the value of `node` goes nowhere but into lists, files and windows."""
        parent = self.parents[node]
        match parent:
            case ast.Expr() | ast.Attribute(attr="shape" | "dtype"):
                return True
            case ast.Call() if last_name(parent.func) in SINKS:
                return True
            case ast.Attribute(attr="append" | "extend"):
                return True
            case (
                ast.Assign(targets=[ast.Name(id=name)])
                | ast.AugAssign(target=ast.Name(id=name))
                | ast.Call(func=ast.Attribute(value=ast.Name(id=name), attr="append" | "extend"))
            ):
                return self._name_only_stores(name, followed)
            case ast.For(target=ast.Name(id=name)) | ast.comprehension(target=ast.Name(id=name)):
                return node is parent.iter and self._name_only_stores(name, followed)
            case ast.Call(func=func) if func is not node and last_name(func) not in _CONVERSIONS:
                return False
            case ast.IfExp(test=test) if test is node:
                return False
            case ast.Yield() | ast.YieldFrom() | ast.NamedExpr() | ast.BoolOp():
                return False
        return isinstance(parent, ast.expr | ast.keyword) and self.only_stores(parent, followed)

    def _name_only_stores(self, name: str, followed: set[str]) -> bool:
        if name in followed:
            return True
        followed.add(name)
        uses = (node for node in self.nodes if isinstance(node, ast.Name) and node.id == name)
        return all(self.only_stores(use, followed) for use in uses if type(use.ctx) is ast.Load)


_parse = cache(_SourceFile)


def last_name(node: ast.AST) -> str:
    """The c for `a.b.c` or `c`, and empty for anything else."""
    return getattr(node, "attr", None) or getattr(node, "id", "")


@cache
def _call_at(filename: str, code: CodeType, offset: int) -> tuple[_SourceFile, ast.Call | None]:
    file = _parse("".join(linecache.getlines(filename)))
    _, line, _, column = next(islice(code.co_positions(), offset // 2, None))
    calls = (node for node in file.nodes if isinstance(node, ast.Call))
    return file, next(
        (c for c in calls if (c.end_lineno, c.end_col_offset) == (line, column)), None
    )


def _call(frame: FrameType) -> tuple[_SourceFile, ast.Call | None]:
    return _call_at(frame.f_code.co_filename, frame.f_code, frame.f_lasti)


@cache
def _result_only_stored(file: _SourceFile, call: ast.Call | None) -> bool:
    if call is None or any(keyword.arg in ("out", "output") for keyword in call.keywords):
        return False
    return file.only_stores(call, set())


def only_stores_result(frame: FrameType) -> bool:
    """Whether what the frame is calling for is only collected or saved. If in doubt, no."""
    return _result_only_stored(*_call(frame))


def _waits_for_person(test: ast.AST) -> bool:
    """Whether a condition changes only when someone closes a window or presses a key."""
    match test:
        case ast.BoolOp(values=values):
            return all(map(_waits_for_person, values))
        case ast.UnaryOp(operand=inner) | ast.Compare(left=inner) | ast.BinOp(left=inner):
            return _waits_for_person(inner)
    return isinstance(test, ast.Call) and last_name(test.func) in _ASKS_WINDOW


def _is_no_plan(node: ast.AST) -> bool:
    """Whether a way out of a loop in here is only for a failure, or for a person."""
    match node:
        case ast.ExceptHandler(type=kind):
            return kind is None or last_name(kind) not in (
                "StopIteration",
                "EOFError",
                "IndexError",
            )
        case ast.If(test=test, orelse=[]):
            return _waits_for_person(test)
    return isinstance(node, ast.FunctionDef)


def _exits(node: ast.AST, nested: bool = False) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        if _is_no_plan(child):
            continue
        leaves = isinstance(child, ast.Return | ast.Yield) or last_name(child) in _EXITS
        if leaves or (isinstance(child, ast.Break) and not nested):
            yield child
        yield from _exits(child, nested or isinstance(child, ast.For | ast.While))


@cache
def _in_endless_loop(file: _SourceFile, node: ast.AST | None) -> bool:
    while node is not None and not isinstance(node, ast.FunctionDef):
        match node:
            case ast.While(test=test) if isinstance(test, ast.Constant) or _waits_for_person(test):
                unbounded = True
            case ast.For(iter=ast.Call(func=func)):
                unbounded = ast.unparse(func) in ("count", "itertools.count", "itertools.cycle")
            case _:
                unbounded = False
        if unbounded and not any(_exits(node)):
            return True
        node = file.parents.get(node)
    return False


@cache
def _idle_loop_at(file: _SourceFile, line: int | None) -> bool:
    return any(
        isinstance(node, ast.While)
        and isinstance(node.test, ast.Constant)
        and all(isinstance(each, ast.Pass | ast.Continue) for each in node.body)
        and node.lineno <= (line or 0) <= (node.end_lineno or 0)
        for node in file.nodes
    )


def in_idle_loop(frame: FrameType) -> bool:
    """Whether the frame is in a script's `while True: pass`."""
    is_script = frame.f_globals.get("__name__") == "__main__"
    return is_script and _idle_loop_at(_call(frame)[0], frame.f_lineno)


def in_endless_loop(frame: FrameType | None) -> bool:
    """Whether the frame, or a caller, is in a loop that only a person could end."""
    while frame is not None:
        name = str(frame.f_globals.get("__name__"))
        if not name.startswith("replay.") and (
            _in_endless_loop(*_call(frame)) or in_idle_loop(frame)
        ):
            return True
        if name == "__main__" and frame.f_code.co_name == "<module>":
            break
        frame = frame.f_back
    return False
