"""MkDocs' configuration, files and themes."""
