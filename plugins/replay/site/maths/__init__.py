"""Formulas: finding them in text, and setting them with KaTeX while the site is built."""
