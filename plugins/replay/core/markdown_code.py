"""Text as code in Markdown, whatever backticks it holds."""

import re


def _ticks(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def span(text: str) -> str:
    """Within a line."""
    space = " " * ("`" in text)
    return f"{_ticks(text, 1)}{space}{text}{space}{_ticks(text, 1)}"


def block(text: str) -> str:
    """On lines of its own."""
    return f"{_ticks(text, 3)}text\n{text}\n{_ticks(text, 3)}"
