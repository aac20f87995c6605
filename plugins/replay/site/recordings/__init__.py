"""Recordings as pages see them."""
