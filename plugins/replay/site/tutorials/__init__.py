"""The pages that are made from the scripts in `tutorials/`."""
