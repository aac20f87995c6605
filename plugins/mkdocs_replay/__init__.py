"""The MkDocs plugin, the Markdown syntax, and Zensical."""

import logging

log = logging.getLogger("mkdocs.plugins.replay")
