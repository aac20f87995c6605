"""What scripts call, and what it asks of an engine."""
