"""The blocks' syntax in Python-Markdown."""
