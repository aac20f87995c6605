from pathlib import Path

import pytest

from replay.core.errors import ReplayError
from replay.core.text import decode

TEXT = "# Ball\n\nsize = 'Größe'\n"


@pytest.mark.parametrize("name", ["a.md", "a.py"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_bom_and_line_ends_make_no_difference(name, end, encoding):
    assert decode(TEXT.replace("\n", end).encode(encoding), Path(name)) == TEXT


def test_a_script_may_declare_its_encoding():
    text = "# coding: cp1251\nball = 'Шар'\n"
    assert decode(text.encode("cp1251"), Path("a.py")) == text


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.md", TEXT.encode("cp1252"), "a.md:3: the byte 0xF6 is not valid UTF-8"),
        ("a.py", TEXT.encode("cp1252"), "a.py:3: the byte 0xF6 is not valid UTF-8"),
        ("a.md", TEXT.encode("utf-16"), "a.md:1: the byte 0xFF is not valid UTF-8"),
        ("a.md", "# Ball".encode("utf-16-le"), "a.md: it holds zero bytes, as UTF-16 does"),
        ("a.py", TEXT.encode("utf-16"), "a.py:1: Python cannot decode it"),
        ("a.py", b"# coding: utf-9\n", "unknown encoding: utf-9"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(name, content, message):
    with pytest.raises(ReplayError, match=rf"{message}.*Save the file as UTF-8"):
        decode(content, Path(name))
