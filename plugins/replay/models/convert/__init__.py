"""Converting MJCF and URDF to each other, to SDF and to USD."""
