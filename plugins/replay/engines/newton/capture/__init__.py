"""The parts of `ViewerReplay`. Imported only once the script has imported Newton."""
