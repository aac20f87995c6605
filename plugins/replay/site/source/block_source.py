"""A block as its author wrote it, in any markup language."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from replay.core.errors import did_you_mean
from replay.core.text import SourceLocation
from replay.site.source.typed_keys import convert
from replay.site.source.yaml_nodes import YamlNode

_Keys = TypeVar("_Keys")


@dataclass(frozen=True)
class BlockSource:
    """A Markdown fence, or a Sphinx directive that is put in the same terms.

    Attributes:
        info: The words of its opening line, which is at `place`.
        parsed: Its keys, where they are not read from `body`.
        mistake: What kept the builder from reading it.
        offset: How many lines below `place` its body starts.
    """

    info: str
    body: str
    place: SourceLocation = field(compare=False)
    parsed: YamlNode | None = field(default=None, compare=False)
    mistake: str = ""
    offset: int = field(default=1, compare=False)

    @classmethod
    def holding(cls, info: str, data: YamlNode) -> "BlockSource":
        """A block that is nested in the keys of another."""
        return cls(info, "", data.place, data)

    @property
    def language(self) -> str:
        """The first word of the opening line."""
        return next(iter(self.info.split()), "")

    @property
    def options(self) -> tuple[str, ...]:
        """The further words of the opening line, with their quotes removed."""
        words = shlex.shlex(self.info[len(self.language) :], posix=True)
        words.whitespace_split, words.commenters, words.escape = True, "", ""
        try:
            return tuple(words)
        except ValueError:
            raise self.place.error("a quote on this line is never closed. Close it.") from None

    def named_options(
        self, what: str, valued: Sequence[str], flags: Sequence[str]
    ) -> dict[str, str]:
        """Those words as NAME=VALUE, and as flags. A name may be allowed as both."""
        found, known = {}, dict.fromkeys([*valued, *flags])
        for name, equals, value in (word.partition("=") for word in self.options):
            if name not in known:
                choices = did_you_mean(name, known, "It takes")
                raise self.place.error(f'"{name}" is not an option of {what}. {choices}')
            if name not in (valued if equals else flags):
                form = f"{name}=VALUE" if name in valued else f"{name} alone"
                raise self.place.error(f"write {form}, with no spaces around any =.")
            found[name] = value
        return found

    def keys(self, kind: type[_Keys], what: str) -> tuple[_Keys, YamlNode]:
        """The body as `kind`, and as it is written, of a block that has no further words."""
        if self.options:
            raise self.place.error(f"{what} has its keys on the lines below. Move them.")
        return convert(data := self.data(), kind, what), data

    def data(self) -> YamlNode:
        """The body, read as YAML or JSON."""
        return self.parsed or YamlNode.parse(self.body, self.place.down(self.offset))
