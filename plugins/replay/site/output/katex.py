"""The bundled KaTeX, run in an embedded JavaScript engine, behind a cache on disk."""

import hashlib
import threading
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import msgspec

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
    path = folder / hashlib.sha256(f"{_script_hash()}{display}{tex}".encode()).hexdigest()[:32]
    with suppress(OSError, msgspec.DecodeError, UnicodeDecodeError):
        return msgspec.json.decode(path.read_bytes(), type=Typeset)
    found = _engine().evaljs("typeset(dukpy.tex, dukpy.display)", tex=tex, display=display)
    result = msgspec.convert(found, Typeset)
    with suppress(OSError):  # A cache that is read-only or cut short only costs time.
        folder.mkdir(parents=True, exist_ok=True)
        path.write_bytes(msgspec.json.encode(result))
    return result


@cache
def _script_hash() -> str:
    return hashlib.sha256(_SCRIPT.read_bytes()).hexdigest()


def _engine() -> Any:
    if not hasattr(_engines, "engine"):
        import dukpy

        engine = dukpy.JSInterpreter()
        # KaTeX warns of glyphs that it has no metrics for, which the browser draws all the same.
        engine.evaljs(["console.warn = () => {}", _SCRIPT.read_text(encoding="utf-8"), "null"])
        _engines.engine = engine
    return _engines.engine
