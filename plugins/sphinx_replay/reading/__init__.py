"""What happens while Sphinx reads a page: blocks and facts become marked nodes."""
