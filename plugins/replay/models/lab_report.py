"""What the run of `lab_scene` tells a `lab` or `model` block. Reading it needs no engine."""

from msgspec import Struct

from replay.models.keyframes import key_index

VERSION = "3"
"""Part of each job, since our own code is no input of a run. Raise it when either file changes."""

INLINE = "<xml>"
"""The file name, beside mkdocs.yml, of a model that is written in the page."""


class LabReport(Struct, frozen=True, omit_defaults=True):
    """A model as MuJoCo compiled it.

    Attributes:
        refusal: Why it does not compile. The page reports that, since it knows the block's line.
        balanced: Whether only an impossible inertia is refused. The rest is then of the model
            with its moments balanced, which the inspector can show.
        keyframes: Their names, which may be empty.
        sites: The names of those that have one.
        trees: For each body but the world, which of the world's children it hangs from.
        parents: For each of those, the one above it, or -1 for the world.
        masses: For each of those, in kg.
        warnings: MuJoCo's own.
        files: Of a package's model, for a site that is built without the package: each one packed,
            by its name in a `Bundle`, with "" for the XML. Empty if they are too large.
    """

    refusal: str = ""
    balanced: bool = False
    keyframes: tuple[str, ...] = ()
    sites: tuple[str, ...] = ()
    trees: tuple[int, ...] = ()
    parents: tuple[int, ...] = ()
    masses: tuple[float, ...] = ()
    warnings: tuple[str, ...] = ()
    files: dict[str, str] = {}

    def key_index(self, key: int | str) -> int | None:
        """The keyframe with this name or number, if there is one."""
        return key_index(self.keyframes, key)
