"""A page as a search index should see it."""

import re

_QUIZ = re.compile(r"<replay-quiz\b.*?</replay-quiz>", re.DOTALL)
_FORMULA = re.compile(r'<replay-maths\b[^>]*? data-text="([^"]*)".*?</replay-maths>', re.DOTALL)


def searchable(html: str) -> str:
    """Give each formula once, as plain text, and leave out quizzes, whose answers would show."""
    if "replay-quiz" in html:  # Far quicker than a pattern that stops at every tag.
        html = _QUIZ.sub("", html)
    return _FORMULA.sub(r"\1", html) if "replay-maths" in html else html
