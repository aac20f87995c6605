"""The bundled KaTeX, run in an embedded JavaScript engine, behind a cache on disk."""

import threading
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec

from replay.freshness.hashes import stamp
from replay.site.output.cache import Cache

_SCRIPT = Path(__file__).parents[1] / "static" / "maths.js"
_engines = threading.local()  # QuickJS measures its stack from the thread that started it.


class Typeset(msgspec.Struct, frozen=True):
    """What player/src/maths/typeset.ts returns."""

    html: str
    text: str
    wide: bool
    error: str | None


@lru_cache(maxsize=4096)
def typeset(tex: str, display: bool, folder: Path) -> Typeset:
    """Set a formula, or read it from `folder` if this very KaTeX has set it before."""

    def run() -> Typeset:
        found = _engine().evaljs("typeset(dukpy.tex, dukpy.display)", tex=tex, display=display)
        return msgspec.convert(found, Typeset)

    return Cache(folder).get(f"{display} {tex}", repr(stamp(_SCRIPT)), Typeset, run)


def _engine() -> Any:
    if not hasattr(_engines, "engine"):
        import dukpy

        engine = dukpy.JSInterpreter()
        # KaTeX warns of glyphs that it has no metrics for, which the browser draws all the same.
        engine.evaljs(["console.warn = () => {}", _SCRIPT.read_text(encoding="utf-8"), "null"])
        _engines.engine = engine
    return _engines.engine
