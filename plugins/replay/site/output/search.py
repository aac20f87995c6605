"""A page as a search index should see it."""

import re

_QUIZ = re.compile(r"<replay-quiz\b.*?</replay-quiz>", re.DOTALL)
_FORMULA = re.compile(r'<replay-maths\b[^>]*? data-text="([^"]*)".*?</replay-maths>', re.DOTALL)
_WHEN_TAG = re.compile(r"(</?replay-when\b[^>]*>)")


def _without_hidden(html: str) -> str:
    kept, hidden = [], [False]  # For each `when` that is open.
    for part in _WHEN_TAG.split(html):
        if part.startswith("<replay-when"):
            hidden.append(hidden[-1] or "data-search-exclude>" in part)
        elif part == "</replay-when>":
            hidden = hidden[:-1] or [False]
        elif not hidden[-1]:
            kept.append(part)
    return "".join(kept)


def searchable(html: str) -> str:
    """Give each formula once, as plain text. Leave out quizzes, and the text of other settings."""
    if "replay-when" in html:
        html = _without_hidden(html)
    if "replay-quiz" in html:  # Far quicker than a pattern that stops at every tag.
        html = _QUIZ.sub("", html)
    return _FORMULA.sub(r"\1", html) if "replay-maths" in html else html
