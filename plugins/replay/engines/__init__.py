"""One folder for each engine, with all that is known of it."""
