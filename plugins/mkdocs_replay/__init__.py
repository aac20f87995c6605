"""The site side: the MkDocs plugin, the Markdown blocks and the `replay` command."""
