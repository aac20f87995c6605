"""What a recording says about itself."""

from replay.data.header import Fact, Header

__all__ = ["Fact", "Header"]
