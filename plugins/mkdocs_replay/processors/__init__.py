"""The steps that we add to a conversion by Python-Markdown."""
