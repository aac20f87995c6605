"""What an author is told."""

import pytest

from support.kit import DROP
from support.sites import Site

pytestmark = pytest.mark.slow

SLIPS = r"""---
title: Slips
---
The code `$\fract{a}{b}$` is fine.

```markdown
$\fract{a}{b}$
> [!Derivaton]
```

But $\fract{a}{b}$ is not,
and again $\fract{a}{b}$.

> [!Derivaton] Title
> $$
> x^{2 <b>
> $$

```quiz
questions:
  - kind: open
    q: |
      First line,
      then $\nope$.
    reference: None.
```

$$
a + b

The end.
"""


def test_slips_are_shown_in_place_and_fail_a_strict_build(site):
    site.write("docs/index.md", SLIPS.replace("\n", "\r\n").encode("utf-8-sig"))
    output = site.build().fails_with("strict mode").output
    found = [line.split("docs/index.md:")[1] for line in output.splitlines() if ".md:" in line]
    found.sort(key=lambda line: int(line.partition(":")[0]))
    starts = [
        r"11: the formula $\fract{a}{b}$ does not parse. Undefined control sequence: \fract",
        r"12: the formula $\fract{a}{b}$ does not parse.",
        '14: "Derivaton" is not a kind of callout. Did you mean "derivation"?',
        "15: the formula $$ x^{2 <b> $$ does not parse. Expected '}'",
        r"24: the formula $\nope$ does not parse.",
        "28: this $$ is not closed.",
    ]
    assert [line[: len(start)] for line, start in zip(found, starts, strict=True)] == starts
    html = site.read("site/index.html")
    assert html.count('class="replay-maths-error"') == 4
    assert "x^{2 &lt;b&gt;" in html


# Each is the second question of a quiz of its own, on line 4.
QUESTIONS = {
    "{q: Which, options: [a, b], answer: 2}": '"answer" is 2, but the 2 options count from 0 to 1',
    "{q: Which, options: [a, b], answer: -1}": '"answer" is -1',
    "{q: Which, options: [a, b], answer: b}": '"answer" must be a whole number, not "b"',
    "{q: Which, options: [a, b], answer: true}": '"answer" must be a whole number',
    "{q: Which, options: [a, b]}": 'lacks "answer"',
    "{q: Which, options: [a], answer: 0}": '"options" needs at least 2 entries',
    "{q: Which, options: [a, ''], answer: 0}": "an option is empty",
    "{q: Which, options: [$f(a, b)$, c], answer: 0}": "a comma splits a formula",
    "{q: Which, optons: [a, b], answer: 0}": 'Did you mean "options"?',
    "{q: Which, kind: numerc, answer: 1}": 'Did you mean "numeric"?',
    "{q: Which, q: Again}": '"q" is given twice',
    "{q: Which, options: [a, b], answer: 0, replay: {}}": '"replay" is not a key',
    "{q: Which, kind: predict, options: [a, b], answer: 0, replay: {}, sim: {}}": "Keep one",
    "{q: Which, kind: predict, options: [a, b], answer: 0, replay: {script: no.py}}": "no file",
    "{q: Which, kind: numeric}": 'needs one "answer"',
    "{q: Which, kind: numeric, answer: nan}": '"answer" must be a number',
    "{q: Which, kind: numeric, answer: 1, tol: -1}": '"tol" must be a number of at least 0',
    "{q: Which, kind: numeric, answer: {fact: drop.lwo}}": 'Did you mean "low"?',
    "{q: Which, kind: numeric, fact: drop.verdict}": "is not one number",
    "{q: Which, kind: numeric, answer: 'fact: drop.low', unit: cm}": '"drop.low" is in m',
    "{q: Which, kind: open}": 'lacks "reference"',
    r'{q: Which, kind: open, reference: "So $\tau = 1$"}': "was read as an escape",
    r'{q: Which, kind: open, reference: "$$a \frac12$$"}': "was read as an escape",
}
BLOCKS = {
    "```quiz\nquestions: []\n```": "2: this quiz has no questions",
    "```quiz\ntitle: T\n```": '2: a quiz lacks "questions"',
    "```quiz\nquestions:\n  - just text\n```": "3: question 1: it must be keys with values",
    "```quiz\nquestions:\n  - options: [a, b]\n    answer: 0\n```": '3: question 1: this "mcq" q',
    '```quiz\n{"questions": [\n{"q": "a"\n]}\n```': "4: this is not valid YAML or JSON",
    "```quiz\nid: a\nquestions: [{kind: numeric, q: A, answer: 1}]\n```\n\n"
    "```quiz\nid: a\nquestions: [{kind: numeric, q: B, answer: 1}]\n```": "7: another quiz",
    "```quiz\nquestions:\n- {q: A, kind: open}\n- {q: B, kind: open}\n```": '4: question 2 ("B")',
    "```io\n\nno label\n```": "3: this line has no label",
    '```quiz\n{"questions": [{"q": "$\\dot q$"}]}\n```': "2: this is not valid YAML or JSON",
    "```io\n```": "1: this io block is empty",
}


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("mistakes"))
    site.write("tutorials/drop.py", DROP)
    site.write("tutorials/drop.md", "---\ngroup: A\n---\nText.\n\n## More\n\nIt is $\\nope$.\n")
    for index, question in enumerate(QUESTIONS):
        good = "{kind: numeric, q: Good, answer: 1e-3, tol: 5%}"
        site.write(f"docs/q{index}.md", f"```quiz\nquestions:\n- {good}\n- {question}\n```\n")
    for index, block in enumerate(BLOCKS):
        site.write(f"docs/b{index}.md", block)
    return site.build(strict=False).fails_with().output


@pytest.mark.parametrize(("index", "message"), list(enumerate(QUESTIONS.values())))
def test_a_malformed_question_is_named(output, index, message):
    [line] = [line for line in output.splitlines() if f"docs/q{index}.md" in line]
    assert f'docs/q{index}.md:4: question 2 ("Which"): ' in line
    assert message in line


@pytest.mark.parametrize(("index", "message"), list(enumerate(BLOCKS.values())))
def test_a_malformed_block_fails_the_build(output, index, message):
    assert f"docs/b{index}.md:{message}" in output


def test_a_single_backslash_in_json_is_explained(output):
    assert r'write "\\dot" for \dot' in output


def test_a_formula_in_a_tutorial_is_reported_in_its_own_file(output):
    assert r"tutorials/drop.md:8: the formula $\nope$ does not parse" in output
