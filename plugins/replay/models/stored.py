"""Files as text, for a run to print and a page to read back."""

import base64
import zlib
from collections.abc import Iterable


def packed(content: bytes) -> str:
    """A file as text, with no slash that could be taken for part of a path."""
    return base64.urlsafe_b64encode(zlib.compress(content)).decode()


def unpacked(text: str) -> bytes:
    return zlib.decompress(base64.urlsafe_b64decode(text))


def fit(texts: Iterable[str], most: int) -> bool:
    """Whether these packed files come to at most so many compressed bytes."""
    return sum(map(len, texts)) * 3 / 4 <= most
