"""The files that `replay init` and `replay new` write."""
