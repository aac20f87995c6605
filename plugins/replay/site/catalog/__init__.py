"""A catalogue of models: finding them, their cards and pages, and their downloads."""
