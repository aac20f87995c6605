"""Pages, pictures and video from a recording."""
