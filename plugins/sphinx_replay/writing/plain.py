"""A block as ordinary nodes, for LaTeX, EPUB, text and whatever else runs no script.

It is what a browser shows of the block's HTML without JavaScript, so a new block needs no more.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser
from itertools import zip_longest
from unicodedata import normalize

from docutils import nodes

_VOID = {"br", "hr", "img", "input", "link", "source"}
_LEFT_OUT = {"button", "output", "script", "select", "style", "svg", "template", "textarea"}
_CLASSES_LEFT_OUT = {
    "replay-quiz-actions",
    "replay-catalog-search",
    "replay-eyebrow",
    "replay-downloads",
}
_INLINE: dict[str, type[nodes.TextElement]] = {
    "b": nodes.strong,
    "code": nodes.literal,
    "em": nodes.emphasis,
    "samp": nodes.literal,
    "strong": nodes.strong,
    "sub": nodes.subscript,
    "sup": nodes.superscript,
}
_FOR_PDFLATEX = str.maketrans("\N{NARROW NO-BREAK SPACE}−Ω", "\xa0–\N{OHM SIGN}")
_RUNS_ON = {"a", "small", "span"}
_TITLES = {"replay-title", "replay-quiz-title", "replay-quiz-number", "replay-card-title"}

Picture = Callable[[str], nodes.image | None]
"""The node for a picture that the page has published at this URL, if the builder can show it."""


@dataclass
class _Tag:
    name: str
    attributes: dict[str, str | None] = field(default_factory=dict)
    children: "list[_Tag | nodes.Node]" = field(default_factory=list)

    @property
    def classes(self) -> set[str]:
        return set((self.attributes.get("class") or "").split())

    def find(self, *names: str) -> Iterator["_Tag"]:
        for child in self.children:
            if isinstance(child, _Tag):
                yield from [child] if child.name in names else child.find(*names)

    def text(self) -> str:
        return "".join(c.text() if isinstance(c, _Tag) else c.astext() for c in self.children)


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [_Tag("div")]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.open[-1].children.append(opened := _Tag(tag, dict(attrs)))
        if tag not in _VOID:
            self.open.append(opened)

    def handle_endtag(self, tag: str) -> None:
        if tag in (each.name for each in self.open[1:]):
            while self.open.pop().name != tag:
                pass

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(nodes.Text(data))


def _is_inline(node: nodes.Node) -> bool:
    is_picture = isinstance(node, nodes.image) and "replay-picture" in node["classes"]
    return isinstance(node, nodes.Text | nodes.Inline) and not is_picture


def in_paragraphs(found: Iterable[nodes.Node]) -> list[nodes.Node]:
    """The nodes, with each run of inline ones in a paragraph."""
    blocks: list[nodes.Node] = []
    run: list[nodes.Node] = []
    for node in [*found, None]:
        if node is not None and _is_inline(node):
            is_first_text = isinstance(node, nodes.Text) and not run
            node = nodes.Text(str(node).lstrip()) if is_first_text else node
            run += [node] if str(node) else []
            continue
        blocks += [nodes.paragraph("", "", *run)] if run else []
        blocks += [] if node is None else [node]
        run = []
    return blocks


class _Converter:
    def __init__(self, picture: Picture) -> None:
        self._picture = picture

    def inside(self, tag: _Tag) -> list[nodes.Node]:
        return [node for child in tag.children for node in self._convert(child)]

    def _blocks(self, tag: _Tag) -> list[nodes.Node]:
        return in_paragraphs(self.inside(tag))

    def _table(self, tag: _Tag) -> list[nodes.Node]:
        rows_of_text = ([cell.text() for cell in row.find("th", "td")] for row in tag.find("tr"))
        columns = list(zip_longest(*rows_of_text, fillvalue=""))
        width, group = len(columns), nodes.tgroup(cols=len(columns))
        group += [nodes.colspec(colwidth=max(1, *map(len, column))) for column in columns]
        for section in tag.find("thead", "tbody"):
            rows: nodes.Element = nodes.thead() if section.name == "thead" else nodes.tbody()
            for row in section.find("tr"):
                cells = [nodes.entry("", *self._blocks(cell)) for cell in row.find("th", "td")]
                rows += nodes.row("", *cells, *(nodes.entry() for _ in range(width - len(cells))))
            group += [rows] if len(rows) else []
        captions = [node for caption in tag.find("caption") for node in self._blocks(caption)]
        has_body = group.next_node(nodes.tbody) is not None
        return [*captions, nodes.table("", group, classes=["colwidths-auto"])] if has_body else []

    def _list(self, items: Iterable[_Tag], *, numbered: bool = False) -> list[nodes.Node]:
        entries = [nodes.list_item("", *self._blocks(item)) for item in items]
        if numbered:
            return [nodes.enumerated_list("", *entries, enumtype="arabic", prefix="", suffix=".")]
        return [nodes.bullet_list("", *entries, bullet="*")] if entries else []

    def _convert(self, tag: _Tag | nodes.Node) -> list[nodes.Node]:
        if not isinstance(tag, _Tag):
            return [nodes.Text(re.sub(r"[ \t\n]+", " ", tag))] if type(tag) is nodes.Text else [tag]
        name, attributes = tag.name, tag.attributes
        if name in _LEFT_OUT or "hidden" in attributes or tag.classes & _CLASSES_LEFT_OUT:
            return []
        if name == "img":
            alt = attributes.get("alt") or ""
            if picture := self._picture(attributes.get("src") or ""):
                picture["alt"] = alt
                return [picture]
            return in_paragraphs([nodes.Text(alt and f"[{alt}]")])  # It is at least named.
        if tag.classes & {"replay-footer", "replay-source-bar"}:  # Without their downloads.
            return in_paragraphs(
                node for s in list(tag.find("span"))[:1] for node in self.inside(s)
            )
        if name == "table":
            return self._table(tag)
        if name == "pre":
            return [nodes.literal_block(tag.text(), tag.text(), language="text")]
        if name in ("ul", "ol") or "replay-quiz-options" in tag.classes:
            return self._list(tag.find("li", "label"), numbered=name != "ul")
        if "replay-cards" in tag.classes:
            return self._list(tag.find("a"))
        if name in ("dt", "summary", "h2", "h3") or tag.classes & _TITLES:
            return in_paragraphs([nodes.strong("", "", *filter(_is_inline, self.inside(tag)))])
        if name in _INLINE:
            return [_INLINE[name]("", "", *self.inside(tag))]
        if name in _RUNS_ON:
            return self.inside(tag)
        return self._blocks(tag)


def for_pdflatex(html: str) -> str:
    """Without the characters of our numbers and units that it would stop at."""
    html = re.sub("[⁺⁻][⁰¹²³⁴-⁹]+", lambda power: f"<sup>{normalize('NFKC', power[0])}</sup>", html)
    return html.translate(_FOR_PDFLATEX)


def plain_nodes(pieces: Iterable[str | nodes.Node], picture: Picture) -> list[nodes.Node]:
    """The nodes for pieces of HTML, and the nodes between them."""
    parser = _Parser()
    for piece in pieces:
        if isinstance(piece, str):
            parser.feed(piece)
            parser.close()
        else:
            parser.open[-1].children.append(piece)
    return _Converter(picture).inside(parser.open[0])
