"""One file for each kind of block. `replay.site.block` has the table of them."""
