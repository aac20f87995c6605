"""A notebook, read for its page."""

from msgspec import Struct

from replay.core.ipynb import Cell


class Notebook(Struct, frozen=True):
    """The cells' Markdown is ready for any builder, and lacks the title.

    Attributes:
        front: The first cell, if that is front matter.
        opening: The first paragraph.
        public: The file that readers get, which has no outputs and no private metadata.
    """

    cells: tuple[Cell, ...]
    title: str
    opening: str
    front: Cell | None
    public: bytes

    @property
    def code(self) -> list[Cell]:
        """The cells that a recording has a result for."""
        return [cell for cell in self.cells if cell.is_code]
