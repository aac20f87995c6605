"""One module for each set, named for the package that it tries, and skipped without that.

It has `NEEDS`, a module to import once for all items; `TARGET`, the share that must pass; and
`items()`, which gives each item's name and a call. The call records into the file that it is given
and returns the recording, or raises `Miss` or `Unfit`.
"""
