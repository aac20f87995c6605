"""A lesson that uses the whole kit, and the maths in a built page."""

import re
from html import unescape

from support.sites import FALLING_BALL

MATERIAL = """\
site_name: Test
theme:
  name: material
  font: false
  features: [navigation.instant]
  palette: [{scheme: default}, {scheme: slate}]
plugins: [search, replay]
"""
# The mkdocs theme's script needs the search plugin, and that plugin's own fails from file://.
OTHER_THEMES = {
    "mkdocs": "site_name: Test\nplugins: [search, replay]\n",
    "readthedocs": "site_name: Test\ntheme: readthedocs\nplugins: [replay]\n",
}

DROP = FALLING_BALL.replace(
    "rec.save()",
    'rec.fact("low", run.series("height").min(), unit="m", digits=3)\n'
    'rec.fact("verdict", "it falls")\n'
    'rec.claim("It ends lower", z < 1.5)\n'
    "rec.save()",
)

LONG_SUM = " + ".join(rf"m_{n} \ddot q_{n}" for n in range(10))

LESSON = rf"""# Energy $E = mc^2$

It costs $5 and $10, and $\omega_1 \times I \omega_2$ does not.
A long one, $\left( {LONG_SUM} \right)$, stays in the column.

$$
{LONG_SUM} = \tau \tag{{1}}
$$

## The matrix $\dot M - 2C$

> [!Derivation] Rebound to $e^2 h$
> It leaves at $e v$.
>
> - one
> - two
>
> $$
> {LONG_SUM}
> $$

> [!plain]
> Each bounce keeps the same share.

```io
INPUT: positions $q$
PROCESS: solve for `qacc`
OUTPUT: accelerations
```

```quiz
id: drop
title: Check yourself
questions:
  - q: Which is the <b>weight</b> of a mass $m$?
    options: [$m/g$, $m g$, '$5']
    answer: 1
    explain: Force is mass times acceleration, zebra.
  - kind: debug
    q: |
      What is wrong here?

      ```python
      z = 1.5 + 9.81 / 2 * t**2
      ```
    options: [The sign, Nothing]
    answer: 0
  - kind: numeric
    q: What is $g_z$?
    answer: -9.81
    unit: m/s²
    explain: It points down.
  - kind: numeric
    q: How low does it get?
    answer: fact: drop.low
    tol: 0.01
    explain: It ends at `{{fact}} drop.low`.
  - kind: open
    q: Why does it speed up?
    reference: Gravity keeps pulling.
```
"""

PREDICTION = """\
# Predict

```quiz
{"id": "fall", "questions": [{
  "kind": "predict", "q": "Which way?", "options": ["Up", "Down"], "answer": 1,
  "replay": {"script": "examples/drop.py", "id": "drop", "loop": false}
}]}
```
"""


def write_lesson(site, config):
    site.write("mkdocs.yml", config)
    site.write("examples/drop.py", DROP)
    site.write("docs/index.md", "# Home\n\nIt costs $5 and $10. [Lesson](lesson.md)\n")
    site.write("docs/lesson.md", LESSON)
    site.write("docs/predict.md", PREDICTION)


def maths_in(html):
    """The TeX of each formula that KaTeX has set."""
    found = re.findall(r"<annotation[^>]*>(.*?)</annotation>", html, re.DOTALL)
    return [" ".join(unescape(tex).split()) for tex in found]
