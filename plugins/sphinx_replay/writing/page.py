"""Rendering a page's blocks and facts to HTML in which Sphinx's own nodes have their places."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from docutils import nodes
from markupsafe import Markup, escape
from sphinx import addnodes
from sphinx.builders import Builder

from replay.core.text import SourceLocation
from replay.site.block import take
from replay.site.blocks.fact import render_fact
from replay.site.build import Build
from replay.site.page import Page
from sphinx_replay.reading.directives import BLOCK, FACT, KEY, TEXT
from sphinx_replay.reading.pages import docname_of

# A text's marker holds the HTML of its facts, since a block may want to see or to change that.
MARKER = re.compile("\ue000(?P<kind>[a-z]+)(?P<index>\\d+)\ue001(?P<facts>.*?)\ue002", re.DOTALL)
_FACT = re.compile("\ue003(\\d+)\ue004(.*?)\ue005", re.DOTALL)


@dataclass
class Rendered:
    """One page.

    Attributes:
        html: That of each block and fact, by the key of its node.
        code: The text, the language and the marked line of each piece of code.
        links: The tags for its scripts and styles.
    """

    html: dict[str, str] = field(default_factory=dict)
    code: list[tuple[str, str, int]] = field(default_factory=list)
    links: str = ""


def marked(node: nodes.Node, shows: Callable[[str], bool]) -> Iterator[nodes.Element]:
    """The outermost blocks and facts in a tree. `shows` judges the condition of an `only`."""
    for child in node.children:
        if isinstance(child, nodes.Element) and not isinstance(
            child, nodes.substitution_definition
        ):
            if KEY in child:
                yield child
            elif not isinstance(child, addnodes.only) or shows(child["expr"]):
                yield from marked(child, shows)


class SphinxPage(Page):
    """`address` gives the URL of another document from this one."""

    def __init__(self, build: Build, uri: str, root: str, builder: Builder) -> None:
        super().__init__(build, uri, root)
        self.rendered, self._builder = Rendered(), builder
        self._block = nodes.Element()
        self._facts: list[str] = []

    def _shows(self, condition: str) -> bool:
        try:
            return self._builder.tags.eval_condition(condition)
        except Exception:  # Sphinx warns of it, and shows the content.
            return True

    def link(self, uri: str) -> str:
        builder = self._builder
        if builder.format != "html":
            return ""
        return builder.get_relative_uri(docname_of(self.uri), docname_of(uri)) or "./"

    def code(self, code: str, language: str, marked: int) -> Markup:
        self.rendered.code.append((code, language, marked))
        return Markup(f"\ue000code{len(self.rendered.code) - 1}\ue001\ue002")

    def text(
        self, text: str, place: SourceLocation, *, inline: bool = False, html: bool = True
    ) -> Markup:
        parts = [getattr(part, "attributes", {}).get(TEXT) for part in self._block.children]
        if text.strip() not in parts:
            return escape(text)
        index, facts = parts.index(text.strip()), []
        for node in self._render(self._block[index]):
            if FACT in node:
                facts.append(f"\ue003{len(self._facts)}\ue004{self.rendered.html[node[KEY]]}\ue005")
                self._facts.append(node[KEY])
        kind = "inline" if inline else "text"
        return Markup(f"\ue000{kind}{index}\ue001{''.join(facts)}\ue002")

    def _render(self, tree: nodes.Node) -> list[nodes.Element]:
        found, html = list(marked(tree, self._shows)), self.rendered.html
        for node in found:
            if FACT in node:
                html[node[KEY]] = str(render_fact(self, *node[FACT]))
                continue
            outer, self._block = self._block, node
            whole = str(take(self.plan, self.uri, node[BLOCK]).html(self))
            self._block = outer
            html |= {self._facts[int(index)]: fact for index, fact in _FACT.findall(whole)}
            html[node[KEY]] = _FACT.sub("", whole)
        return found

    def render(self, doctree: nodes.document) -> Rendered:
        """Render all that the page has."""
        if self._render(doctree):
            self.check_weight()
            self.use("sphinx.css")
            self.rendered.links = str(self.links())
        return self.rendered
