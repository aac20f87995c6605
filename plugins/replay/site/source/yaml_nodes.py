"""The YAML or JSON that an author wrote, with the line of every value."""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from replay.core.errors import ReplayError
from replay.core.text import SourceLocation

_LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NUMBER = re.compile(r"[-+]?(\d[\d_]*\.?[\d_]*|\.\d+)([eE][-+]?\d+)?")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_DEEPEST = 40
_MERGE = "tag:yaml.org,2002:merge"

Value = bool | int | float | str | None


class YamlNode:
    """One value. Indexing it by a key that is not there gives an empty value at its own place."""

    def __init__(self, node: yaml.Node | None, start: SourceLocation, depth: int = 0) -> None:
        self.node, self.start, self._depth = node, start, depth

    @classmethod
    def parse(cls, text: str, start: SourceLocation) -> "YamlNode":
        """Read YAML or JSON, whose first line is at `start`."""
        try:
            return cls(_compose(text), start)
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            line = min(mark.line, text.rstrip().count("\n")) if mark else 0
            raise start.down(line).error(
                f"this is not valid YAML or JSON: {error.problem}. Check the indentation and the "
                'brackets, and put quotes around text that holds ": " or starts with a sign.'
            ) from None
        except (yaml.YAMLError, RecursionError):
            raise start.error("this is not valid YAML or JSON. Save it as plain text.") from None

    @property
    def place(self) -> SourceLocation:
        """Where the value starts."""
        return self.start.down(self.node.start_mark.line if self.node else 0)

    def line(self, index: int) -> SourceLocation:
        """Where a line of the value is, counted from 0. Only a `|` block keeps its lines apart."""
        if getattr(self.node, "style", None) != "|":
            return self.place
        return self.place.down(1 + min(index, self.text.rstrip().count("\n")))

    def error(self, text: object) -> ReplayError:
        """The exception for a mistake in this value."""
        return self.place.error(text)

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.node, yaml.MappingNode)

    @property
    def is_list(self) -> bool:
        return isinstance(self.node, yaml.SequenceNode)

    @property
    def text(self) -> str:
        """A single value, just as it was written."""
        if not isinstance(self.node, yaml.ScalarNode):
            return ""
        if (text := str(self.node.value)).isascii():
            return text
        # JSON writes a character beyond 16 bits as two escapes, which YAML leaves apart.
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")

    @property
    def value(self) -> Value:
        """A single value, as the number, truth value or text that it looks like."""
        if not isinstance(self.node, yaml.ScalarNode):
            return None
        text = self.text
        if self.node.style:
            return text
        if _NUMBER.fullmatch(text):  # YAML itself takes 1e-3 for text, and 010 for 8.
            digits = text.replace("_", "")
            return int(digits) if digits.lstrip("+-").isdigit() else float(digits)
        return None if text in ("", "~", "null") else _TRUTHS.get(text.lower(), text)

    @property
    def is_empty(self) -> bool:
        return not (self.is_mapping or self.is_list) and self.value is None

    def _child(self, node: yaml.Node) -> "YamlNode":
        if self._depth > _DEEPEST:
            raise self.error("this is nested too deeply, or holds itself. Write it out flat.")
        return YamlNode(node, self.start, self._depth + 1)

    def items(self) -> Iterator[tuple["YamlNode", "YamlNode"]]:
        """A mapping's keys and values, and then those that it takes from others with `<<`."""
        seen: set[str] = set()
        merged: list[YamlNode] = []
        for key_node, node in self.node.value if isinstance(self.node, yaml.MappingNode) else ():
            key = self._child(key_node)
            if key.text in seen:
                raise key.error(f'"{key.text}" is given twice. Remove one.')
            seen.add(key.text)
            value = self._child(node)
            others = list(value) if key_node.tag == _MERGE and value.is_list else [value]
            if key_node.tag == _MERGE and all(other.is_mapping for other in others):
                merged = others
            else:
                yield key, value
        for other in merged:
            for key, value in other.items():
                if key.text not in seen:
                    seen.add(key.text)
                    yield key, value

    def __iter__(self) -> Iterator["YamlNode"]:
        return map(self._child, self.node.value if isinstance(self.node, yaml.SequenceNode) else ())

    def __contains__(self, name: str) -> bool:
        return any(key.text == name for key, _ in self.items())

    def __getitem__(self, name: str | int) -> "YamlNode":
        entries = enumerate(self) if self.is_list else ((k.text, v) for k, v in self.items())
        return next((value for key, value in entries if key == name), YamlNode(None, self.place))

    def only(self, *names: str) -> "YamlNode":
        """A mapping with just these of its keys."""
        pairs = [(key.node, value.node) for key, value in self.items() if key.text in names]
        mark = self.node.start_mark if self.node else yaml.Mark("", 0, 0, 0, None, 0)
        return self._child(yaml.MappingNode("tag:yaml.org,2002:map", pairs, mark))

    def plain(self) -> Any:
        """The value as dicts, lists and single values."""
        if self.is_mapping:
            return {key.text: value.plain() for key, value in self.items()}
        return [item.plain() for item in self] if self.is_list else self.value


def _compose(text: str) -> yaml.Node | None:
    node: yaml.Node | None
    try:
        node = yaml.compose(text, _LOADER)
    except yaml.YAMLError as complaint:
        try:
            json.loads(text)
        except ValueError:
            raise complaint from None
        # Valid JSON that the quick parser refuses: it is indented by tabs, or has split escapes.
        node = yaml.compose(text.replace("\t", " "), yaml.SafeLoader)
    return node
