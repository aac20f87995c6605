"""A page as a search index should see it."""

import re

_QUIZ = re.compile(r"<replay-quiz\b.*?</replay-quiz>", re.DOTALL)
_FORMULA = re.compile(r'<replay-maths\b[^>]*? data-text="([^"]*)".*?</replay-maths>', re.DOTALL)


def searchable(html: str) -> str:
    """Give each formula once, as plain text, and leave out quizzes, whose answers would show."""
    return _FORMULA.sub(r"\1", _QUIZ.sub("", html))
