"""XML as MuJoCo accepts it, with the file and line of each element."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.parsers import expat
from xml.sax.saxutils import quoteattr

from replay.core.errors import ReplayError
from replay.core.files import read_bytes, shown
from replay.core.text import decode

# MuJoCo's parser lets these pass, where a strict one stops: "--" in a comment, a declaration
# that is not on the first line, an "&" that starts no entity.
_IGNORED = re.compile(rb"<!--.*?-->|<\?.*?\?>|<!DOCTYPE[^>\[]*(\[.*?\])?\s*>", re.DOTALL)
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[0-9a-fA-F]+);)")
_MAX_DEPTH = 500


@dataclass(eq=False)
class Node:
    """An element. Neither MJCF nor URDF has a use for the text between elements.

    `origin` is the element of a URDF that it was made from. What xacro made has the line 0.
    """

    tag: str
    attributes: dict[str, str]
    file: Path
    line: int
    children: list["Node"] = field(default_factory=list)
    origin: "Node | None" = None

    @property
    def place(self) -> str:
        return f"{shown(self.file)}:{self.line}" if self.line else shown(self.file)

    def get(self, attribute: str, default: str = "") -> str:
        return self.attributes.get(attribute, default)

    def all(self, *tags: str) -> list["Node"]:
        """The descendants reached by way of `tags`, one tag a level."""
        found = [self]
        for tag in tags:
            found = [child for node in found for child in node.children if child.tag == tag]
        return found

    def first(self, *tags: str) -> "Node | None":
        return next(iter(self.all(*tags)), None)

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def add(self, tag: str, origin: "Node | None" = None, /, **attributes: str) -> "Node":
        """Append a child that stands for `origin`, or else for what this element does."""
        origin = origin or self.origin
        at = origin or self
        self.children.append(Node(tag, attributes, at.file, at.line, origin=origin))
        return self.children[-1]


def parse(path: Path, text: str | None = None) -> Node:
    """The top element of the file, or of `text` that stands in for it."""
    # Comments go first, since they are where a stray byte of another encoding usually is.
    content = read_bytes(path).rstrip(b"\0 \t\r\n") if text is None else text.encode()
    text = decode(_IGNORED.sub(lambda match: b"\n" * match[0].count(b"\n"), content), path)
    parser = expat.ParserCreate()
    open_nodes = [Node("", {}, path, 0)]

    def start(tag: str, attributes: dict[str, str]) -> None:
        node = Node(tag, attributes, path, parser.CurrentLineNumber)
        if len(open_nodes) > _MAX_DEPTH:
            raise ReplayError(f"{node.place}: MuJoCo reads elements only {_MAX_DEPTH} levels deep.")
        open_nodes[-1].children.append(node)
        open_nodes.append(node)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_nodes.pop()
    try:
        parser.Parse(_BARE_AMPERSAND.sub("&amp;", text), True)
    except expat.ExpatError as error:
        last = open_nodes[-1]
        hint = f" The last element still open is <{last.tag}>, from line {last.line}."
        raise ReplayError(
            f"{shown(path)}:{error.lineno}: not valid XML: {expat.ErrorString(error.code)}."
            + (hint if last.tag else " An MJCF starts with <mujoco>, and a URDF with <robot>.")
        ) from None
    return open_nodes[0].children[0]


def one_per_line(node: Node) -> Iterator[tuple[str, Node]]:
    """The element as text, each line with the element that it came from."""
    attributes = "".join(f" {key}={quoteattr(value)}" for key, value in node.attributes.items())
    if not node.children:
        yield f"<{node.tag}{attributes}/>", node
        return
    yield f"<{node.tag}{attributes}>", node
    for child in node.children:
        yield from one_per_line(child)
    yield f"</{node.tag}>", node
