"""Our directives and the role `fact`. They leave marked nodes, and run nothing."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from docutils import nodes
from docutils.parsers.rst.states import RSTState
from docutils.statemachine import StringList, string2lines
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util.docutils import SphinxDirective, SphinxRole, switch_source_input

from replay.core.errors import ReplayError
from replay.core.text import Passage, SourceLocation
from replay.site.block import kind_of
from replay.site.notebooks.saved_players import split_at_players
from replay.site.options import SiteOptions
from replay.site.source.block_source import BlockSource
from replay.site.source.outline import Outline
from sphinx_replay.reading.notebooks import CellParser
from sphinx_replay.syntax.blocks import block_source
from sphinx_replay.syntax.directives import Directive, in_notebook
from sphinx_replay.syntax.notebooks import fenced_block

KEY, BLOCK, FACT, TEXT = "replay_key", "replay_block", "replay_fact", "replay_text"
"""The attributes that mark a node. They are plain nodes, which any extension can walk."""


class Reading(NamedTuple):
    """What directives must know of the site. The outlines of added pages go by docname."""

    settings: SiteOptions
    outlines: Mapping[str, Outline]


def _mark(node: nodes.Element, env: BuildEnvironment) -> None:
    node[KEY] = f"{env.docname}#{env.new_serialno('replay')}"
    env.metadata[env.docname][KEY] = True  # Sphinx merges and purges this for us.


def _fact(node: nodes.Element, place: SourceLocation, env: BuildEnvironment) -> nodes.Element:
    node[FACT] = " ".join(node.astext().split()), place
    _mark(node, env)
    return node


def _place(settings: SiteOptions, source: str | None, line: int | None) -> SourceLocation:
    file, mark, name = str(source).partition(":docstring of ")
    return SourceLocation(settings.name_of(Path(file).absolute()) + mark + name, line or 0)


class _SiteDirective(SphinxDirective):
    site: ClassVar[Reading]

    @property
    def _is_rst(self) -> bool:
        return isinstance(self.state, RSTState)

    def _file(self, text: Passage) -> str:
        return str(self.site.settings.project.root / text.place.file)

    def _rst_lines(self, text: Passage) -> StringList:
        lines = string2lines(text.text, self.state.document.settings.tab_width, True)
        first = max(text.place.line - 1, 0)
        return StringList(lines, items=[(self._file(text), first + i) for i in range(len(lines))])

    @contextmanager
    def _in_myst_file(self, text: Passage) -> Iterator[None]:
        """Have MyST name the text's own file in its warnings, as its `include` does."""
        document: Any = self.state.document
        before = document["source"], document.reporter.source
        document["source"] = document.reporter.source = self._file(text)
        try:
            yield
        finally:
            document["source"], document.reporter.source = before

    def _cell(self, text: Passage) -> list[nodes.Node]:
        settings, env = self.site.settings, self.env
        folder = Path(env.srcdir, env.doc2path(env.docname, False)).parent

        def block(info: str, body: str, place: SourceLocation) -> nodes.Element | None:
            source = fenced_block(info, body, place, settings, folder)
            return self._block(source) if source else None

        def fact(name: str, place: SourceLocation) -> nodes.Element:
            return _fact(nodes.inline(name, name), place, env)

        return CellParser(text, env.docname, folder, block, fact).parse()

    def _parse(
        self, text: Passage, *, is_line: bool = False, titles: bool = False
    ) -> nodes.Element:
        """The text, by the page's own parser. With `is_line`, "1. A" or "> 0" stays as it is."""
        node = nodes.container()
        node.document = self.state.document
        if in_notebook(text):
            node += self._cell(text)
            return node
        if self._is_rst:
            lines = self._rst_lines(Passage("\\ " * is_line + text.text, text.place))
            with switch_source_input(self.state, lines):
                self.state.nested_parse(lines, 0, node)
            return node
        with self._in_myst_file(text):
            if is_line:
                parsed, messages = self.state.inline_text(text.text, text.place.line - 1)
                node += [nodes.paragraph(text.text, "", *parsed), *messages]
            else:
                offset = text.place.line - 1 - self.lineno
                self.state.nested_parse(StringList(text.text.split("\n")), offset, node, titles)
        return node

    def _block(self, source: BlockSource) -> nodes.Element:
        node, kind = nodes.container(), kind_of(source)
        self.set_source_info(node)
        node[BLOCK] = source
        _mark(node, self.env)
        texts: dict[str, Passage] = {}
        with suppress(ReplayError):  # The block reports that.
            texts = {text.text.strip(): text for text in kind.texts(source)}
        for written, text in texts.items():
            is_line = "\n" not in written and not kind.late
            part = self._parse(Passage(written, text.place) if is_line else text, is_line=is_line)
            part[TEXT] = written
            node += part
        return node


class BlockDirective(_SiteDirective):
    """It reads its options itself, to tell the line of each and to take any that a block has."""

    optional_arguments = 1
    final_argument_whitespace = True
    has_content = True

    def run(self) -> list[nodes.Node]:
        if self._is_rst:
            opening, *lines = self.block_text.split("\n")
            argument = opening.partition("::")[2]
        else:
            argument, lines = "".join(self.arguments), [*[""] * self.content_offset, *self.content]
        settings = self.site.settings
        place = _place(settings, *self.get_source_info())
        folder = Path(self.env.srcdir, self.env.doc2path(self.env.docname, False)).parent
        directive = Directive.tidied(self.name, argument, lines, place)
        return [self._block(block_source(directive, settings, folder))]


class PartDirective(_SiteDirective):
    """A part of an added page. `pages.py` writes it, and authors do not."""

    required_arguments = 2

    def run(self) -> list[nodes.Node]:
        part = self.site.outlines[self.env.docname].parts[int(self.arguments[0])]
        if isinstance(part, BlockSource):
            return [self._block(part)]
        assert isinstance(part, Passage)
        if in_notebook(part) or not self._is_rst:
            return list(self._parse(part, titles=True).children)
        # As `include` does, so that its sections are the page's own.
        lines = self._rst_lines(Passage(f"{part.text}\n\n", part.place))
        self.state_machine.insert_input(lines, self._file(part))
        return []


class FactRole(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        name = " ".join(self.text.split())
        node = nodes.inline(self.rawtext, name)
        self.set_source_info(node)
        place = _place(_SiteDirective.site.settings, node.source, node.line)
        return [_fact(node, place, self.env)], []


def mark_saved_players(app: Sphinx, doctree: nodes.document) -> None:
    """Make a block of each recording in the outputs that nbsphinx or myst-nb has read."""
    for raw in [node for node in doctree.findall(nodes.raw) if node.get("format") == "html"]:
        place = _place(_SiteDirective.site.settings, doctree["source"], 0)
        pieces = list(split_at_players(raw.astext(), place))
        for piece in pieces if len(pieces) > 1 else ():
            if isinstance(piece, str):
                node: nodes.Element = nodes.raw("", piece, format="html")
            else:
                node = nodes.container()
                node[BLOCK] = piece
                _mark(node, app.env)
            raw.parent.insert(raw.parent.index(raw), node)
        if len(pieces) > 1:
            raw.parent.remove(raw)


def prepare(site: Reading) -> None:
    """Call this before Sphinx reads, and so before it forks."""
    _SiteDirective.site = site
