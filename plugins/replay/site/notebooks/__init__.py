"""Notebooks as pages: their prose, their code, and what each cell gave when it was run."""
