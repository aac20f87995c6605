"""Reading what an author wrote."""
