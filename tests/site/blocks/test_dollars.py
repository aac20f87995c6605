"""Which dollar signs are maths, and what KaTeX makes of them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mkdocs_replay.syntax.dollars import formulas
from replay.site.output import katex


@pytest.mark.parametrize(
    "text",
    [
        "$5 and $10",
        "from $5-$10, or $5–$10, or $5/$10",
        "It costs $20,000 and then $30,000.",
        "5$, 10$ or 15 $ and 20 $",
        "US$5 or CA$7",
        "$ 5 and $ 10",
        "$HOME/$USER and $PATH:$HOME and ${A}/${B}",
        r"\$x\$",
        "`$x$` and ``a ` $y$``",
        "$5 for `code`, 6$",
        "<code>$x$</code> <PRE>$y$</PRE>",
        '<a href="/a$b$c">link</a> <!-- $x$ -->',
        "[link](page$a$.md) https://example.org/$a$b",
        'cost ($), rate ($/h), or "$" and "$"',
        "rated $$ or $",
        "$a\n\nb$",
    ],
)
def test_text_that_is_not_maths(text):
    assert list(formulas(text)) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("$x$ and $y_1$.", ["$x$", "$y_1$"]),
        ("$5$ and $2 + 2$", ["$5$", "$2 + 2$"]),
        ("pay $5, so $x$ grows", ["$x$"]),
        ("pay $5 ($x$ each)", ["$x$"]),
        (r"the $n$th, 10$^3$, 2$\pi$, $\pm$0.1", ["$n$", "$^3$", r"$\pi$", r"$\pm$"]),
        (r"$ \alpha $", [r"$ \alpha $"]),
        (r"$p = \$5$", [r"$p = \$5$"]),
        (r"$a \text{ if $b$}$", [r"$a \text{ if $b$}$"]),
        ("$a<b$ and $c>d$", ["$a<b$", "$c>d$"]),
        ("$a &lt; b$", ["$a < b$"]),
        ("$a$$b$", ["$a$", "$b$"]),
        ("so $$ a\nb $$ and $c$", ["$$ a\nb $$", "$c$"]),
    ],
)
def test_text_that_is_maths(text, expected):
    assert [formula.source for formula in formulas(text)] == expected


@given(st.lists(st.tuples(st.integers(0, 10**6), st.sampled_from([" ", ", ", "-", " (", " or "]))))
def test_any_list_of_prices_is_text(prices):
    assert list(formulas("".join(f"${price:,}{gap}" for price, gap in prices))) == []


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        ("E = mc^2", "E = mc²"),
        (r"\dot M - 2C", "Ṁ − 2C"),
        (r"J^\top f", "Jᵀf"),
        (r"\frac{a+b}{2}", "(a + b)/2"),
        (r"x = -\sqrt{2h}", "x = −√2h"),
        (r"\sin\theta_1", "sin θ₁"),
        (r"C(q, \dot q)_{y}", "C(q, q̇)_y"),
    ],
)
def test_plain_text(tex, text, tmp_path):
    assert katex.typeset(tex, False, tmp_path).text == text


@pytest.mark.parametrize(
    ("tex", "reason"),
    [
        (r"\fract{a}{b}", r"Undefined control sequence: \fract"),
        ("x^{2", "Expected '}'"),
        (r"\href{page}{x}", r"\href is not supported"),
        (r"\def\a{\a}\a", "Too many expansions"),
        ("{" * 3000 + "}" * 3000, "nested too deeply"),
    ],
    ids=lambda text: text[:20],
)
def test_what_does_not_parse(tex, reason, tmp_path):
    for _ in ("set", "read from the cache"):
        assert reason in katex.typeset.__wrapped__(tex, False, tmp_path).error


def test_a_deep_continued_fraction_fits_the_engine(tmp_path):
    assert katex.typeset(r"\cfrac{1}{1+" * 10 + "x" + "}" * 10, True, tmp_path).error is None


def test_the_cache_spares_the_engine_and_heals(tmp_path, monkeypatch):
    typeset = katex.typeset.__wrapped__
    first = typeset("x^2", False, tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(katex, "_engine", lambda: pytest.fail("the engine was started"))
        assert typeset("x^2", False, tmp_path) == first
    [entry] = tmp_path.iterdir()
    entry.write_bytes(entry.read_bytes()[:40])
    assert typeset("x^2", False, tmp_path) == first
    assert typeset("x^2", False, entry / "not a folder") == first
    assert typeset("x^2", True, tmp_path) != first
