"""A whole recording, unpacked."""

from replay.core import notebook
from replay.core.errors import ReplayError, did_you_mean
from replay.data.geometry import Image, Mesh
from replay.data.header import Header
from replay.data.tracks import Variant


class Recording(Header, frozen=True, kw_only=True):
    """A header and its tracks. `msgspec.structs.replace` makes a changed copy.

    Attributes:
        variants: The runs, in the order that the script made them.
        figures: The Matplotlib figures that the script drew, where a page shows its output.
        attachments: Files that are kept with it, by name. No player is given them.
        exact: Whether positions keep every float32 bit.
    """

    variants: tuple[Variant, ...] = ()
    figures: tuple[Image, ...] = ()
    attachments: dict[str, bytes | Mesh] = {}
    exact: bool = False

    def variant(self, label: str) -> Variant:
        """The first variant with this label."""
        for variant in self.variants:
            if variant.label == label:
                return variant
        labels = (variant.label for variant in self.variants)
        raise ReplayError(f'no variant is called "{label}". {did_you_mean(label, labels)}')

    def _repr_html_(self) -> str:
        """A player, for a notebook."""
        return notebook.to_html(self)
