"""A project from one build to the next."""
