"""The parts of the `lab` block."""
