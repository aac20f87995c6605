"""What a run read, and whether that has changed."""
