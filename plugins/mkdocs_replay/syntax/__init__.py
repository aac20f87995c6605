"""Reading Markdown before it is converted, and writing it."""
