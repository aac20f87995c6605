"""A comparison sees reshaping, verdicts at each setting, and the versions of packages."""

import re
from dataclasses import replace

import numpy as np
from msgspec import structs

from replay.data.header import Claim, Param
from replay.data.tracks import Reshaping
from replay.diff.changes import Diff
from replay.diff.report import comment
from replay.diff.runs import compare
from replay.format import pack, with_settings
from support.recordings import recording_of, tumbling

POSES = tumbling(seed=1, frames=31, bodies=3)
PLAIN = recording_of(POSES)


def growing(to, body=0):
    sizes = np.linspace(0.05, to, 31).reshape(31, 1, 1).repeat(3, axis=2)
    variant = replace(PLAIN.variants[0], reshaping=Reshaping((0,), POSES[:, [body]], sizes))
    return pack(structs.replace(PLAIN, variants=(variant,)))


def test_another_size_or_path_is_a_change():
    old = growing(0.1)
    assert compare("a", old, growing(0.1), 0).status == "same"
    for new in (pack(PLAIN), growing(0.2), growing(0.1, body=1)):
        (setting,) = compare("a", old, new, 1e-3).settings
        assert [other.change for other in setting.others] == ["moves or grows in another way"]


def said(old, new):
    return comment(Diff("old", "new", 0, (compare("a", old, new, 0),)))


def swept(*verdicts):
    params = (Param("mu", 1, (1, 2, 3)),)
    first, *others = (
        pack(structs.replace(PLAIN, params=params, values={"mu": mu}, claims=(Claim("Rests", v),)))
        for mu, v in enumerate(verdicts, 1)
    )
    return with_settings(first, others)


def test_a_changed_verdict_is_named_at_each_setting():
    text = said(swept(True, True, False), swept(True, False, True))
    assert "The default has not changed.\n\n- Claim is now false: `Rests`" in text
    assert re.search(r"- At `mu ?= ?3`, a claim is now true: `Rests`", text)


def test_a_changed_package_is_named_although_no_physics_changed():
    old, new = (pack(structs.replace(PLAIN, packages={"scipy": v})) for v in ("1.15", "1.16"))
    assert "No physics changed" in said(old, new)
    assert "- `scipy`: `1.15` → `1.16`, in 1 recording" in said(old, new)
