"""Leaving out what a cell does to set up Colab.

Such a cell often holds the notebook's imports too, so it is thinned out and not skipped whole.
"""

import ast
import re
from typing import Literal

_SHELL = re.compile(
    r"get_ipython\(\)\.(?!run_cell_magic\('(?:capture|time))|\bsubprocess\.|\bos\.(system|popen)\("
)
_INSTALLS = re.compile(r"\b(pip3?|apt|apt-get|conda|mamba|micromamba)\b.*\binstall\b|\buv\W+add\b")
_COLAB = re.compile(r"\bgoogle\.colab\b|from google import colab\b")
_CHANGES_MACHINE = re.compile(r"\bopen\(.*, (mode=)?'[wax]b?'|MUJOCO_GL|PYOPENGL_PLATFORM")
# It left Python with 3.12, and MuJoCo's notebooks import it to no end.
_ONLY_IN_COLAB = re.compile(rf"(import|from) distutils\b|{_COLAB.pattern}")
_BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")


def _own_code(statement: ast.stmt) -> str:
    """A statement without those that are nested in it."""
    if not any(hasattr(statement, block) for block in _BLOCKS):
        return ast.unparse(statement)
    parts = (n for n in ast.iter_child_nodes(statement) if isinstance(n, ast.expr | ast.withitem))
    return "\n".join(map(ast.unparse, parts))


def _is_setup(tree: ast.AST) -> bool:
    statements = (_own_code(node) for node in ast.walk(tree) if isinstance(node, ast.stmt))
    return any(_COLAB.search(s) or (_SHELL.search(s) and _INSTALLS.search(s)) for s in statements)


class ColabFilter(ast.NodeTransformer):
    """Takes from a set-up cell its shell commands, its uses of Colab and its changes to files.

    Attributes:
        state: What it has made of the cell. Set it back to "run" before each.
    """

    def __init__(self) -> None:
        self.state: Literal["run", "setup", "colab"] = "run"
        self._in_setup = False
        self._from_colab: set[str] = set()

    def _uses_colab(self, statement: ast.stmt) -> bool:
        return any(
            re.search(rf"(?<![\w.'\"]){n}[.(]", _own_code(statement)) for n in self._from_colab
        )

    def _skip(self, statement: ast.stmt) -> ast.stmt:
        self.state = "setup" if self._in_setup else "colab"
        return ast.copy_location(ast.Pass(), statement)

    def visit_Module(self, cell: ast.Module) -> ast.Module:
        self._in_setup = _is_setup(cell)
        # One that is inside `try` or `if` already knows that it may run elsewhere.
        for index, node in enumerate(cell.body if self._in_setup else ()):
            if isinstance(node, ast.Import | ast.ImportFrom) and _ONLY_IN_COLAB.search(
                ast.unparse(node)
            ):
                self._from_colab |= {re.escape(each.asname or each.name) for each in node.names}
                cell.body[index] = self._skip(node)
        if self._in_setup or self._from_colab:
            self.generic_visit(cell)
        return cell

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.expr):
            return node
        if isinstance(node, ast.stmt):
            code = _own_code(node) if self._in_setup else ""
            if _SHELL.search(code) or _CHANGES_MACHINE.search(code):
                return self._skip(node)
            if isinstance(node, ast.Expr) and self._uses_colab(node):  # Such as files.download().
                return self._skip(node)
        visited: ast.AST = super().visit(node)
        return visited
