"""A script's source, however it was saved and however broken it is.

The hashes in recordings are of this text, so decoding it in another way can make them stale.
"""

import ast
import codecs
import io
import tokenize
import warnings


def decode_script(content: bytes) -> str:
    """A script's text, also where its editor used an encoding that it does not declare."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = content.decode("utf-16", "replace")
    else:
        try:
            text = content.decode(tokenize.detect_encoding(io.BytesIO(content).readline)[0])
        except (SyntaxError, UnicodeError, LookupError):
            text = content.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def parse(source: str) -> ast.Module | None:
    """The syntax tree, or None where there is a syntax error. Running the script reports that."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
