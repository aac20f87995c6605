"""Maths, callouts and io blocks in built pages."""

import json
import re
from xml.etree import ElementTree

import pytest

from support.kit import maths_in
from support.sites import Site

pytestmark = pytest.mark.slow

MATHS = {
    "emphasis": (r"$a_1 * b_2$ and $c_3 * d_4$", ["a_1 * b_2", "c_3 * d_4"]),
    "escapes": (r"\$5, $\{a\} \\ b$, \$x\$ and $y$", [r"\{a\} \\ b", "y"]),
    "nested-inline": ("**bold $a$** and [link $b$](index.md)", ["a", "b"]),
    "code": ("`$a$` **<code>$b$</code>** $c$\n\n    $d|e$\n\n```\n$$f$$\n```", ["c"]),
    "table": ("a | b\n--|--\n$|x|$ | $\\|y\\|$\n$5 | $10\ncost ($) | fee ($)", ["|x|", r"\|y\|"]),
    "in-paragraph": ("So\n$$\na\n+ b\n=\n> c\n$$\nholds.", ["a + b = > c"]),
    "in-tight-list": ("- $a$\n  $$\n  b\n  - c\n  $$\n- $d$", ["a", "b - c", "d"]),
    "in-loose-list": ("1. a\n\n    $$\n    b\n    + c\n    $$", ["b + c"]),
    "in-quote": ("> $$\n> a\n> - b\n> $$", ["a - b"]),
    "in-callout": ("> [!note] $t$\n> - $$\n>   a\n>   + b\n>   $$", ["t", "a + b"]),
    "blank-lines": ("$$\na\n\n+ b\n\n$$\n\n$$c$$", ["a + b", "c"]),
    "comment": ("$$\na % why\n+ b\n$$", ["a % why + b"]),
    "aligned": (
        r"$$\begin{aligned} a &= b \\ c &<d \end{aligned}$$",
        [r"\begin{aligned} a &= b \\ c &<d \end{aligned}"],
    ),
    "raw-html": ("<div><p>$a &lt; b$</p><p>$5</p><p>6$</p><pre>$c$</pre></div>", ["a < b"]),
    "io": ("```io\nINPUT: $a_1$ and\n  $b_1$\n```", ["a_1", "b_1"]),
    "quiz": (
        '```quiz\n{"title": "$t$", "questions": [{"q": "<p>Is $a<b$?</p>", "answer": 0,\n'
        '"options": ["$\\\\tau$", "$5 or $6"], "explain": "<ul><li>$$e$$</li></ul>"}]}\n```',
        ["t", "a<b", r"\tau", "e"],
    ),
}

PAGES = {
    "search": "# Energy $E = mc^2$\n\n## The matrix $\\dot M$\n\nIt is $\\frac{a}{b}$ here.\n\n"
    "```quiz\nquestions: [{kind: open, q: Why, reference: zebra}]\n```",
    "prices": "It costs $5 and $10, or \\$3.\n\n> An ordinary quote.\n>\n> [!link](index.md)",
    "callouts": "> [!TIP]\n> one\n\n> [!Try] A *title*\n> two\n>\n> [!plain]\n> three\n\n"
    "> a quote\n> [!warning] Warning\n> four\n\n> another quote",
    "nesting": "- item\n\n    > [!note]\n    > - a\n    >\n    > > [!tip]\n    > > inner\n    >\n"
    "    > ```io\n    > IN: x\n    > ```\n    >\n    > ```python\n    > a = '$b$'\n    >\n"
    "    > c > d\n    > ```\n    >\n    > last",
    "io": "```io\nINPUT: a <b>model</b>: `x`\nwith more,\n    see: https://example.org\n\n"
    "STEP 2 : m*g*h\nOUTPUT:> 0\n```",
    "html-text": '```quiz\n{"questions": [{"q": "<pre>a*b __c__\\n  $d$</pre>", "answer": 0,\n'
    '"options": ["1. first", "> 0", "<code>_e_</code>", 2.50, "**f** `<g>`"]}]}\n```',
}


@pytest.fixture(scope="module", params=["", "pymdownx.superfences"], ids=["bare", "superfences"])
def built(request, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("pages"))
    theme = "{name: material, font: false}" if request.param else "{name: null, custom_dir: theme}"
    site.write("theme/main.html", "<article>{{ page.content }}</article>")
    site.write(
        "mkdocs.yml",
        f"site_name: T\ntheme: {theme}\nplugins: [search, replay]\n"
        f"markdown_extensions: [{request.param}]\n",
    )
    for name, text in ({f"maths-{n}": text for n, (text, _) in MATHS.items()} | PAGES).items():
        site.write(f"docs/{name}.md", text.encode())
    site.build().ok()
    return site


def content(site, name):
    return re.search(r"(?s)<article.*</article>", site.read(f"site/{name}/index.html"))[0]


def tree(site, name):
    return ElementTree.fromstring(re.sub("<link [^>]*>", "", content(site, name)))


def words(element):
    return " ".join("".join(element.itertext()).split())


@pytest.mark.parametrize("name", MATHS)
def test_maths_is_found(built, name):
    html = content(built, f"maths-{name}")
    assert maths_in(html) == MATHS[name][1]
    assert not re.search("[\x02\x03\ue000-\ue004\ufdd0\ufdd1]|pending", html)


def test_text_round_a_formula_is_kept(built):
    assert "$5, " in (html := content(built, "maths-escapes"))
    assert ", $x$ and " in html
    assert "$d|e$" in content(built, "maths-code")
    assert content(built, "maths-table").count("<td>") == 6


def test_a_page_without_maths_loads_none(built):
    html = content(built, "prices")
    assert "<p>It costs $5 and $10, or $3.</p>" in html
    assert html.count("<blockquote>") == 1
    assert "assets/replay" not in html


def test_a_page_with_maths_loads_fonts_but_no_script(built):
    assert re.findall(r"assets/replay/[\w.]+", content(built, "maths-emphasis")) == [
        "assets/replay/maths.css"
    ]
    fonts = re.findall(r'url\("?([^")]+)', built.read("site/assets/replay/maths.css"))
    assert {font.rpartition(".")[2] for font in fonts} == {"woff2"}
    assert all((built.root / "site/assets/replay" / font).is_file() for font in fonts)
    assert not (built.root / "site/assets/replay/maths.js").exists()


def test_search_and_contents_get_plain_text(built):
    index = json.loads(built.read("site/search/search_index.json"))["docs"]
    entries = {entry["location"]: entry for entry in index}
    assert entries["search/"]["title"] == "Energy E = mc²"
    section = entries["search/#the-matrix-m"]
    assert section["title"] == "The matrix Ṁ"
    assert re.sub("</?p>", "", section["text"]).strip() == "It is a/b here."
    assert maths_in(content(built, "search")) == ["E = mc^2", r"\dot M", r"\frac{a}{b}"]


def test_callouts_in_a_row_stay_apart(built):
    parts = [part for part in tree(built, "callouts") if part.tag != "h1"]
    assert [(part.get("class", part.tag).rpartition("-")[2], words(part)) for part in parts] == [
        ("tip", "Tip one"),
        ("try", "Try it A title two"),
        ("plain", "In plain words three"),
        ("blockquote", "a quote"),
        ("warning", "Warning four"),
        ("blockquote", "another quote"),
    ]
    assert parts[1].find("p//em").text == "title"


def test_a_callout_holds_markdown_and_blocks(built):
    [callout] = tree(built, "nesting").findall("ul/li/div[@role='note']")
    assert words(callout.find("ul")) == "a"
    assert words(callout.find("div[@role='note']")) == "Tip inner"
    assert words(callout.find("dl")) == "IN x"
    assert "".join(callout.find(".//pre").itertext()).strip() == "a = '$b$'\n\nc > d"
    assert words(callout[-1]) == "last"


def test_io_is_a_definition_list(built):
    rows = tree(built, "io").find("dl")
    assert [(words(label), words(text)) for label, text in rows] == [
        ("INPUT", "a model: x with more, see: https://example.org"),
        ("STEP 2", "m*g*h"),
        ("OUTPUT", "> 0"),
    ]


def test_quiz_text_that_was_written_as_html_stays_as_it_is(built):
    html = content(built, "html-text")
    assert "<pre>a*b __c__\n  $d$</pre>" in html
    assert re.findall(r'value="\d"><div[^>]*>(.*)</div></label>', html) == [
        "1. first",
        "&gt; 0",
        "<code>_e_</code>",
        "2.50",
        "<strong>f</strong> <code>&lt;g&gt;</code>",
    ]


OWN_PAGE = """\
Prose $a$ at \\$5.

```quiz
questions:
  - {kind: open, q: '<p>Is $a_1 * b_1 < \\{c\\}$?</p>', reference: It is.}
```
"""
UNTOUCHED = ("Prose $a$ at \\$5.", r"Is $a_1 * b_1 &lt; \{c\}$?")


@pytest.mark.parametrize(
    ("setup", "expected"),
    [
        (
            "markdown_extensions: [pymdownx.arithmatex: {generic: true}]",
            (r'"arithmatex">\(a\)<', r'"arithmatex">\(a_1 * b_1 &lt; \{c\}\)<'),
        ),
        ("extra_javascript: [js/MathJax.js]", UNTOUCHED),
        ("theme: {name: mkdocs, custom_dir: theme}", UNTOUCHED),
    ],
    ids=["arithmatex", "script", "template"],
)
def test_a_site_keeps_its_own_maths(site, setup, expected):
    site.write("mkdocs.yml", f"site_name: T\nplugins: [replay]\n{setup}\n")
    site.write("theme/partials/head.html", '<script src="js/katex.min.js"></script>')
    site.write("docs/index.md", OWN_PAGE)
    site.build().ok()
    for fragment in expected:
        assert fragment in site.read("site/index.html")
    assert not (site.root / "site/assets/replay/maths.css").exists()
