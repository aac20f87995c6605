"""Errors, paths, files, text and git: what every other package uses."""
