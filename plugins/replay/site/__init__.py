"""A site's pages and blocks, for any site builder."""
