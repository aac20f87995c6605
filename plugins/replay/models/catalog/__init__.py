"""The jobs behind a catalogue and its downloads, and what they find out."""
