"""What the run of `lab_scene` tells a lab's page. Reading it needs no engine."""

from msgspec import Struct

VERSION = "1"
"""Part of each job, since our own code is no input of a run. Raise it when either file changes."""

INLINE = "<xml>"
"""The file name, beside mkdocs.yml, of a model that is written in the page."""


class LabReport(Struct, frozen=True, omit_defaults=True):
    """A model as MuJoCo compiled it.

    Attributes:
        refusal: Why it does not compile. The page reports that, since it knows the block's line.
        keyframes: Their names, which may be empty.
        sites: The names of those that have one.
        trees: For each body but the world, which of the world's children it hangs from.
        warnings: MuJoCo's own.
    """

    refusal: str = ""
    keyframes: tuple[str, ...] = ()
    sites: tuple[str, ...] = ()
    trees: tuple[int, ...] = ()
    warnings: tuple[str, ...] = ()

    def key_index(self, key: int | str) -> int | None:
        """The keyframe with this name or number, if there is one."""
        if key and key in self.keyframes:
            return self.keyframes.index(str(key))
        return int(key) if str(key).isdecimal() and int(key) < len(self.keyframes) else None
