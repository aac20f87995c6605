"""Reading reStructuredText and MyST before Sphinx does, or with no build at all."""
