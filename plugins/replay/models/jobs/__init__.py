"""What a build runs on a model file, for its blocks. Each job saves one of `reports`."""
