"""What a script's source says about it. The script may well be broken."""

import ast
import inspect
import re
from collections.abc import Collection, Iterator

from replay.core.script_text import parse
from replay.core.text import Passage, SourceLocation

_DOCSTRING = re.compile(
    r"""(?:[ \t\f]*(?:\#.*)?\n)*
    (?P<string>[rRuU]?(?P<quote>"{3}|'{3}|"|')(?:\\[\s\S]|(?!(?P=quote))[^\\])*+(?P=quote))
    [ \t]*(?:\#|\n|$)""",
    re.VERBOSE,
)
_IMPORT_LINE = re.compile(r"^[ \t]*(?:from|import)[ \t]+(\w+)", re.MULTILINE)


def docstring(source: str, file: str) -> Passage:
    """The docstring as it is written, so that the backslashes of a formula are kept."""
    found = _DOCSTRING.match(source)
    if found is None:
        return Passage("", SourceLocation(file, 1))
    start, end = found.end("quote"), found.end("string") - len(found["quote"])
    text = source[start:end]
    if found["string"][0] not in "rR":
        text = re.sub(r"\\([\\\"'])|\\\n", lambda escape: escape[1] or "", text)
    first = start + len(text) - len(text.lstrip())
    return Passage(
        inspect.cleandoc(text).strip(), SourceLocation(file, source.count("\n", 0, first) + 1)
    )


def _imports(tree: ast.Module, package: str) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            if node.module in (None, package):
                yield from (alias.name for alias in node.names)
            yield node.module or ""
        elif isinstance(node, ast.Call) and node.args:
            name, function = node.args[0], ast.unparse(node.func)
            if function.endswith(("import_module", "__import__")) and isinstance(
                name, ast.Constant
            ):
                yield str(name.value)


def imported_among(source: str, modules: Collection[str], package: str) -> set[str]:
    """Which of `modules` the script imports. They lie beside it, in the folder `package`."""
    lines = (line for line in source.split("\n") if "import" in line)
    # Parsing is slow, and most scripts do not so much as name a sibling where they import.
    suspects = source if "import (" in source or "\\\n" in source else "\n".join(lines)
    if not any(word in modules for word in re.findall(r"\w+", suspects)):
        return set()
    tree = parse(source)
    names = _IMPORT_LINE.findall(source) if tree is None else _imports(tree, package)
    stems = (name.removeprefix(f"{package}.").partition(".")[0] for name in names)
    return {stem for stem in stems if stem in modules}
