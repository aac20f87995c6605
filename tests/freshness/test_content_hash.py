import codecs
import hashlib
import os
import subprocess

import pytest

from replay.freshness import content_hash, hashes
from support.sites import REPOSITORY

SCRIPT = '''\
"""Title"""
import math
from a import (b as c, d)

class Ball(Base, metaclass=M):
    """Doc."""
    radius: float = 0.1

@decorate(1)
async def step(x, /, y=2, *rest, z=None, **more) -> int:
    """Doc."""
    label = f"{x!r:>{y}.3f} é {z=}" "tail" f"" f"{x:}{y:.2f}{{}}"
    match x:
        case [1, *_] | {"k": None} if y: return -0x10
    try:
        await (lambda: b"\\xff")()
    except* E:
        pass
    return {k: ... for k in rest[1:, ::2] if not k}, u"😀", 1e-3j, {**more}
'''
# Committed recordings hold such hashes, so this one must never change.
SCRIPT_HASH = "72361d4d41346f89c5a4f8fb813524f9fe75edfdf3805933157e8bdc03572b0c"


def of_script(content):
    return content_hash.digest(
        content if isinstance(content, bytes) else content.encode(), python=True
    )


def of_data(content):
    return content_hash.digest(content, python=False)


def test_the_hash_of_a_script_is_fixed_for_good():
    assert of_script(SCRIPT) == SCRIPT_HASH


@pytest.mark.slow
def test_the_newest_python_agrees():
    python = os.environ.get("NEWEST_PYTHON") or pytest.skip("set NEWEST_PYTHON; .ci/run does")
    code = (
        "import sys; from replay.freshness.content_hash import digest\n"
        "print(digest(sys.stdin.buffer.read(), python=True))"
    )
    done = subprocess.run(
        [python, "-Bc", code],
        cwd=REPOSITORY / "plugins",
        input=SCRIPT.encode(),
        capture_output=True,
    )
    assert done.stdout.decode().strip() == SCRIPT_HASH, done.stderr


@pytest.mark.parametrize(
    "saved",
    [
        SCRIPT.replace("\n", "\r\n"),
        SCRIPT.replace("\n", "\r"),
        codecs.BOM_UTF8 + SCRIPT.encode(),
        f"# A comment.\n\n{SCRIPT}  # And another\n",
        SCRIPT.replace("Title", "Another\n\ntitle").replace('    """Doc."""\n', ""),
        SCRIPT.replace("    ", "\t").replace('"tail"', "'tail'").replace("0.1", "1e-1"),
    ],
)
def test_how_a_script_is_saved_does_not_count(saved):
    assert of_script(saved) == of_script(SCRIPT)


def test_nor_does_its_encoding():
    text = 'unit = "°C"\n'
    declared = b"# coding: latin-1\n" + text.encode("latin-1")
    assert of_script(text) == of_script(declared) != of_script(text.encode("cp1252"))


def test_every_change_of_meaning_counts():
    scripts = [
        *("x = 1", "x = 1.0", "x = True", "x = '1'", "x = b'1'", "x = None", "x = ''", "x = 0"),
        *("x = [a, b]", "x = [[a], b]", "x = (a, b)", "x = a[1:]", "x = a[:1]", "x = {**a}"),
        *("x = f'{a}'", "x = f'{a!r}'", "x = f'{a:3}'", "x = f' {a}'", "x = '# a'", "x = '# b'"),
        *("if a:\n b\n c", "if a:\n b\nc", "if a:\n b\nelse:\n c", "def f(a): b", "def f(*a): b"),
        *("x = (", "x = ((", "x = " + "+".join("1" * 400)),
    ]
    assert len(set(map(of_script, scripts))) == len(scripts)


def test_text_counts_without_its_line_ends_and_bytes_count_whole():
    table = "x,é\n1,2\n"
    saved = [
        table.replace("\n", "\r\n").encode(),
        table.encode("utf-8-sig"),
    ]
    assert {of_data(content) for content in saved} == {hashlib.sha256(table.encode()).hexdigest()}
    assert of_data(b"\x00\x01\r\n") != of_data(b"\x00\x01\n")


def test_a_model_counts_without_its_comments():
    model = b'<mujoco>\n  <option gravity="0 0 -1"/>\n</mujoco>\n'
    noted = b"<!-- Ours -->\n" + model.replace(b"  <option", b"  <!-- Low\n -->\n<option")
    assert of_data(noted) == of_data(model) != of_data(model.replace(b"-1", b"-2"))


@pytest.mark.parametrize("settled", [False, True])
def test_the_cache_cannot_hide_an_edit_that_keeps_size_and_time(tmp_path, monkeypatch, settled):
    if settled:
        monkeypatch.setattr(hashes, "_SETTLED_NS", -1)
    path = tmp_path / "data.txt"
    path.write_text("one")
    before, stamp = path.stat(), hashes.stamp(path)
    cache = hashes.Hashes(tmp_path / "cache")
    assert cache.source(path) == of_data(b"one")
    cache.save()
    while True:
        path.write_text("two")
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        if not settled or hashes.stamp(path) != stamp:  # Settled means a later tick of the clock.
            break
    assert hashes.Hashes(tmp_path / "cache").source(path) == of_data(b"two")


def test_the_cache_spares_the_work_and_survives_damage(tmp_path):
    path, calls = tmp_path / "a.py", []
    path.write_text("x = 1")
    for _ in range(2):
        cache = hashes.Hashes(tmp_path / "cache")
        cache.derive(path, "kind", lambda content: calls.append(content) or "done")
        cache.save()
        path.touch()
    assert calls == [b"x = 1"]
    next((tmp_path / "cache").glob("*.json")).write_text('{"a": [1')
    assert hashes.Hashes(tmp_path / "cache").source(path) == of_script("x = 1")
