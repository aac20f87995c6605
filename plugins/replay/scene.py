"""A model that is built by hand."""

from replay.record.scene import Placement, Scene

__all__ = ["Placement", "Scene"]
