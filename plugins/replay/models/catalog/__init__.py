"""The runs behind a catalogue and its downloads, and what they store."""
