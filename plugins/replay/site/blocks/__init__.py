"""One file for each kind of block. `replay.site.block` finds them.

A file defines a `Block`, or `extend(md, page)` to register Markdown processors, or both.
"""
