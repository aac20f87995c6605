"""Making HTML, and the files that go beside it."""
