"""Finding a syntax error in a lab's JavaScript, which is parsed here and never run."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from replay.core.errors import ReplayError
from replay.site.output.cache import Cache, digest
from replay.site.source.yaml_nodes import YamlNode

_Verdicts = list[tuple[int, str] | None]


@dataclass(frozen=True)
class _Snippet:
    """Some code, and the function bodies that player/src/lab/worker/expression.ts makes of it."""

    what: str
    code: YamlNode
    bodies: tuple[str, ...]


def _snippets(lab: YamlNode) -> Iterator[_Snippet]:
    for key in ("setup", "controller"):
        yield _Snippet(f'"{key}"', lab[key], (lab[key].text,))
    for control in lab["controls"]:
        for key in ("apply", "run", "set"):
            body = control[key].text + "\n= value;" * (key == "set")
            yield _Snippet(f'"{key}" of "{control["label"].text}"', control[key], (body,))
    for part in (*lab["readouts"], *(trace for plot in lab["plots"] for trace in plot["traces"])):
        code = part["expr"].text
        bare = re.sub(r"[\s;]+$", "", code)
        what = f'"expr" of "{part["label"].text}"'
        yield _Snippet(what, part["expr"], (f"return ({bare}\n)", code))


def _parse(snippets: list[_Snippet]) -> _Verdicts:
    import dukpy

    script = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    found = dukpy.evaljs(script, snippets=[snippet.bodies for snippet in snippets])
    return [verdict and (verdict[0], verdict[1]) for verdict in found]


def check_syntax(lab: YamlNode, cache: Cache) -> None:
    """Raise one error for all the code in the block that a browser could not parse."""
    snippets = [snippet for snippet in _snippets(lab) if not snippet.code.is_empty]
    if not snippets:
        return
    inputs = digest(*(body for snippet in snippets for body in snippet.bodies))
    verdicts = cache.get(f"lab syntax {lab.place}", inputs, _Verdicts, lambda: _parse(snippets))
    mistakes = [
        f"{snippet.code.line(verdict[0])}: {snippet.what} is not valid JavaScript: "
        f"{verdict[1]}. Mend it."
        for snippet, verdict in zip(snippets, verdicts, strict=True)
        if verdict
    ]
    if mistakes:
        raise ReplayError("\n".join(mistakes))
