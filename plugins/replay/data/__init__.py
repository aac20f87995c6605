"""What a recording is: its header, geometry and tracks."""
