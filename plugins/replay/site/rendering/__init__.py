"""What several blocks do with a page."""
