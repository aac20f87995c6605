"""The SHA-256 of the part of a file that can change a run.

Recordings keep these hashes for good, so a change to what is hashed makes every one stale.
"""

import ast
import codecs
import hashlib
import re
from collections.abc import Iterator
from importlib.util import decode_source
from pathlib import Path
from typing import Literal

from replay.core.errors import ReplayError
from replay.core.ipynb import Cell, cells_in
from replay.core.script_text import parse

_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_XML_COMMENT = re.compile(rb"<!--.*?-->", re.DOTALL)
_XML_GAP = re.compile(rb">\s+<")
_MODEL = re.compile(rb"\s*(?:<\?xml[^>]*>\s*)?<(?:mujoco|mujocoinclude|robot)[\s>]")
_MAGIC = re.compile(r"^([ \t]*)([!%].*)", re.MULTILINE)
_RUN_TAGS = ("skip-execution", "raises-exception")
_HELP_KEYWORDS = ("description", "epilog", "help", "usage")
_UNSEEN_FIELDS = frozenset({"ctx", "kind", "type_comment", "type_ignores"})


def _does_nothing(node: object) -> bool:
    """A docstring, or the `pass` that stands in for one."""
    return isinstance(node, ast.Pass) or (
        isinstance(node, ast.Expr)
        and isinstance(node.value, ast.Constant)
        and isinstance(node.value.value, str)
    )


def _pieces(string: ast.JoinedStr) -> object:
    """An f-string, whose literal parts each version of Python cuts up in its own way."""
    pieces: list[object] = []
    for node in string.values:
        piece: object = node.value if isinstance(node, ast.Constant) else node
        if isinstance(piece, str) and pieces and isinstance(pieces[-1], str):
            pieces[-1] += piece
        elif piece != "":
            pieces.append(piece)
    if all(isinstance(piece, str) for piece in pieces):
        return ast.Constant("".join(map(str, pieces)))
    return pieces


def _tokens(tree: ast.AST, docstrings: bool) -> Iterator[str]:
    """The tree without empty fields, because later Pythons add some. A tuple is punctuation."""
    stack: list[object] = [tree]
    while stack:
        item = stack.pop()
        if isinstance(item, tuple):
            yield item[0]
        elif isinstance(item, ast.JoinedStr):
            stack.append(_pieces(item))
        elif isinstance(item, ast.AST):
            yield type(item).__name__
            stack.append((")",))
            for field in sorted(set(item._fields) - _UNSEEN_FIELDS):
                value = getattr(item, field, None)
                is_plain_import = field == "is_lazy" and not value  # Python 3.15 adds the field.
                if value is not None and value != [] and not is_plain_import:
                    stack += [value, (f"{field}=",)]
        elif isinstance(item, list):
            yield "["
            stack.append(("]",))
            stack += [node for node in reversed(item) if docstrings or not _does_nothing(node)]
        else:
            yield hex(item) if type(item) is int else ascii(item)


def _python(content: bytes, docstrings: bool) -> bytes:
    try:
        text = decode_source(content)
    except (SyntaxError, UnicodeError, LookupError):
        return content
    if (tree := parse(text)) is None:
        return text.encode("utf-8", "replace")
    return " ".join(_tokens(tree if tree.body else ast.parse("pass"), docstrings)).encode()


def _data(content: bytes) -> bytes:
    text = content.removeprefix(codecs.BOM_UTF8)
    if _CONTROL.search(text):
        return content
    text = text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if text.lstrip().startswith(b"<") and _MODEL.match(bare := _XML_COMMENT.sub(b"", text)):
        return _XML_GAP.sub(b"><", bare).strip()
    return text


def uses_docstrings(source: str) -> Literal["", "own", "any"]:
    """Whether the code reads its module's docstring, or any other, for more than a help text."""
    tree = parse(source) if "__doc__" in source or "getdoc" in source else None
    names, stack = set(), list[ast.AST](filter(None, [tree]))
    while stack:
        node = stack.pop()
        if not (isinstance(node, ast.keyword) and node.arg in _HELP_KEYWORDS):
            stack += ast.iter_child_nodes(node)
            fields = (getattr(node, field, None) for field in ("id", "attr", "name", "value"))
            names |= {(type(node), name) for name in fields if name in ("__doc__", "getdoc")}
    return "any" if names - {(ast.Name, "__doc__")} else "own" if names else ""


def digest(content: bytes, *, python: bool, docstrings: bool = False) -> str:
    """Python counts by its syntax, a model without comments, and text without its line ends."""
    return hashlib.sha256(_python(content, docstrings) if python else _data(content)).hexdigest()


def cell_digest(cell: Cell) -> str:
    """Code counts by its syntax. A last string is displayed, unless a semicolon follows it."""
    code = _MAGIC.sub(lambda line: f"{line[1]}{line[2].rstrip()!r}", cell.source)
    tags = [tag for tag in _RUN_TAGS if cell.has_tag(tag)]
    is_quiet = bool(re.search(r";\s*(#[^\n]*\s*)*\Z", code))
    is_python = not cell.source.lstrip().startswith("%%")
    meaning = (
        _python(code.encode("utf-8", "replace"), docstrings=True) if is_python else cell.source
    )
    return hashlib.sha256(ascii((tags, is_quiet, meaning)).encode()).hexdigest()[:16]


def notebook_digest(content: bytes, path: Path) -> str:
    """Only its code counts: not its prose, its saved outputs or its metadata."""
    try:
        cells = [cell_digest(cell) for cell in cells_in(content, path) if cell.is_code]
    except ReplayError:
        return digest(content, python=False)
    return hashlib.sha256(" ".join(cells).encode()).hexdigest()
