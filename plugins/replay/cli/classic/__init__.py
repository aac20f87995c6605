"""The parts of `replay import`."""
