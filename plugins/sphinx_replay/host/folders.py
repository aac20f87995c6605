"""Names that the commands need too, with or without Sphinx."""

WORK = "replay-work"
"""Our folder among a build's doctrees."""
