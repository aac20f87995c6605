"""Sphinx' configuration, documents and log."""
