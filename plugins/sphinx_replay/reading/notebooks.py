"""A notebook's Markdown as Sphinx's own nodes, so that every builder can write it."""

import re
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING
from urllib.parse import unquote

from docutils import nodes
from sphinx import addnodes

from replay.core.text import Passage, SourceLocation
from sphinx_replay.syntax.directives import markdown

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_WRAPPERS: dict[str, Callable[[], nodes.Element]] = {
    "paragraph": nodes.paragraph,
    "heading": nodes.rubric,  # One inside a list or a quote. The others are sections by now.
    "em": nodes.emphasis,
    "strong": nodes.strong,
    "bullet_list": lambda: nodes.bullet_list(bullet="*"),
    "list_item": nodes.list_item,
    "thead": nodes.thead,
    "tbody": nodes.tbody,
    "tr": nodes.row,
}
_CALLOUT = re.compile(r"\[!(note|tip|important|warning|caution)\]\s*", re.IGNORECASE)


class CellParser:
    """One cell's text.

    Args:
        folder: Where its paths start.
        block: Gives the node for a fence, by its opening words, body and place, if it is a block.
        fact: Gives the node for a fact.
    """

    def __init__(
        self,
        text: Passage,
        docname: str,
        folder: Path,
        block: Callable[[str, str, SourceLocation], nodes.Element | None],
        fact: Callable[[str, SourceLocation], nodes.Element],
    ) -> None:
        self._text, self._docname, self._folder = text, docname, folder
        self._block, self._fact, self._place = block, fact, text.place

    def parse(self) -> list[nodes.Node]:
        """Its nodes."""
        from markdown_it.tree import SyntaxTreeNode

        # MyST writes a fact as {fact}`name`, and MkDocs as `{fact} name`.
        text = re.sub(r"(?<!`)\{fact\}`(?=[^`\n]+`)", "`{fact} ", self._text.text)
        return self._inside(SyntaxTreeNode(markdown().parse(text)))

    def _inside(self, tree: "SyntaxTreeNode") -> list[nodes.Node]:
        return [node for child in tree.children for node in self._convert(child)]

    def _link(self, tree: "SyntaxTreeNode") -> nodes.Element:
        target, inside = str(tree.attrs["href"]), nodes.inline("", "", *self._inside(tree))
        path = PurePosixPath(unquote(target.partition("#")[0]))
        about = {"refdoc": self._docname, "refexplicit": True, "refwarn": True}
        if ":" not in target and path.suffix in (".md", ".rst"):
            about |= {"refdomain": "std", "reftype": "doc", "reftarget": str(path.with_suffix(""))}
            return addnodes.pending_xref("", inside, **about)
        # A notebook that is no tutorial may have private outputs, and is not published.
        if ":" not in target and path.suffix != ".ipynb" and (self._folder / path).is_file():
            about |= {"refdomain": "", "reftype": "download", "reftarget": str(path)}
            return addnodes.download_reference("", "", inside, **about)
        return nodes.reference("", "", inside, refuri=target)

    def _quote(self, tree: "SyntaxTreeNode") -> nodes.Element:
        inside = self._inside(tree)
        first = next(inside[0].findall(nodes.Text), None) if inside else None
        if first is None or (callout := _CALLOUT.match(first)) is None:
            return nodes.block_quote("", *inside)
        first.parent.replace(first, nodes.Text(first[callout.end() :]))
        admonition: nodes.Element = getattr(nodes, callout[1].lower())("", *inside)
        return admonition

    def _leaf(self, tree: "SyntaxTreeNode") -> nodes.Node | None:
        match tree.type:
            case "text" | "softbreak":
                return nodes.Text(tree.content if tree.type == "text" else "\n")
            case "code_inline" if tree.content.startswith("{fact} "):
                return self._fact(tree.content.removeprefix("{fact} "), self._place)
            case "code_inline":
                return nodes.literal(tree.content, tree.content)
            case "math_inline":
                return nodes.math(tree.content, tree.content)
            case "math_inline_double" | "math_block" | "math_block_label":
                tex, about = tree.content.strip(), {"number": None, "label": None}
                whole = tex.startswith(("\\begin{equation", "\\begin{align", "\\begin{gather"))
                whole &= not tex.startswith(("\\begin{aligned", "\\begin{gathered"))
                return nodes.math_block(tex, tex, docname=self._docname, nowrap=whole, **about)
            case "fence" | "code_block":
                if (block := self._block(tree.info, tree.content, self._place)) is not None:
                    return block
                language, code = next(iter(tree.info.split()), "text"), tree.content.rstrip("\n")
                return nodes.literal_block(code, code, language=language, force=True)
            case "image":
                return nodes.image(uri=unquote(str(tree.attrs["src"])), alt=tree.content)
            case "html_block" | "html_inline":
                return nodes.raw("", tree.content, format="html")
            case "hardbreak" | "hr":
                return nodes.raw("", "<hr>" if tree.type == "hr" else "<br>", format="html")
        return None

    def _convert(self, tree: "SyntaxTreeNode") -> list[nodes.Node]:
        if tree.map:
            self._place = self._text.place.down(tree.map[0])
        place, node = self._place, self._leaf(tree)
        if node is not None:
            pass
        elif tree.type == "link":
            node = self._link(tree)
        elif tree.type == "blockquote":
            node = self._quote(tree)
        elif tree.type == "ordered_list":
            style = {"enumtype": "arabic", "prefix": "", "suffix": ".", **tree.attrs}
            node = nodes.enumerated_list("", *self._inside(tree), **style)
        elif tree.type in ("th", "td"):
            node = nodes.entry("", nodes.paragraph("", "", *self._inside(tree)))
        elif tree.type == "table":
            columns = [nodes.colspec(colwidth=1) for _ in tree.children[0].children[0].children]
            group = nodes.tgroup("", *columns, *self._inside(tree), cols=len(columns))
            node = nodes.table("", group, classes=["colwidths-auto"])
        elif tree.type in _WRAPPERS:
            node = _WRAPPERS[tree.type]()
            node += self._inside(tree)
        else:
            return self._inside(tree)
        node.source, node.line = str(self._folder / PurePosixPath(place.file).name), place.line
        return [node]
