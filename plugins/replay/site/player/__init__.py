"""A recording in a player: the keys, the charts and the element."""
