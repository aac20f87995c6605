"""Opening, inspecting and converting model files."""
