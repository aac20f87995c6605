"""Numeric questions that take their answer from a run."""

import re

import pytest

pytestmark = pytest.mark.slow

SWEEP = """\
from replay import Recorder

rec = Recorder()
height = rec.param("height", 2.0, values=[1.0, 2.0])
rec.fact("height", height, unit="m")
rec.fact("speed", (2 * 9.81 * height) ** 0.5, unit="m/s", digits=3)
rec.save()
"""
QUIZ = """\
```quiz
questions:
  - kind: numeric
    q: How fast is it after `{fact} fall.height`?
    answer: {fact: fall.speed}
  - kind: open
    q: And why `{fact} fall.speed`?
    reference: Energy.
```
"""


def test_the_answer_is_the_default_settings_and_is_never_an_old_one(site):
    site.write("tutorials/fall.py", SWEEP)
    site.write("docs/index.md", QUIZ)
    site.build().ok()
    _, measured, other = site.read("site/index.html").split('class="replay-quiz-question"')
    speed = (2 * 9.81 * 2.0) ** 0.5
    assert f'data-answer="{speed}" data-tolerance="{0.02 * speed}" data-unit="m/s"' in measured
    assert "The answer is 6.26&nbsp;m/s." in measured
    assert "data-replay-fact" not in measured
    assert "data-replay-fact" in other

    site.write("tutorials/fall.py", SWEEP.replace("9.81", "1.62"))
    site.build(strict=False, env={"REPLAY_RECORD": "never"}).ok()
    html = site.read("site/index.html")
    assert re.findall(r'data-kind="(\w+)"', html) == ["open", "open"]
    assert "out of date, so the question is not graded" in html
