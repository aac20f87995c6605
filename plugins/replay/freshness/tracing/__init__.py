"""Seeing what a run reads and writes: from the kernel where it can be done, else from Python."""
