"""What the physics did between two sets of recordings, as data, Markdown and a page."""
