"""One file for each kind of block. `mkdocs_replay.block` finds them."""
