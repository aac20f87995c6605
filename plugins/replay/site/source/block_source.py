"""A block as its author wrote it, in any markup language."""

import shlex
from dataclasses import dataclass, field

from replay.core.text import SourceLocation
from replay.site.source.yaml_nodes import YamlNode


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

    def data(self) -> YamlNode:
        """The body, read as YAML or JSON."""
        return self.parsed or YamlNode.parse(self.body, self.place.down(self.offset))
