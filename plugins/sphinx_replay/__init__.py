"""The Sphinx extension: `extensions = ["sphinx_replay"]`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.util.typing import ExtensionMetadata


def setup(app: "Sphinx") -> "ExtensionMetadata":
    """Sphinx calls this. The commands import this package too, and should not wait for Sphinx."""
    from sphinx_replay.deferred import DeferredSite
    from sphinx_replay.host.snapshot import SphinxSnapshot

    if snapshot := SphinxSnapshot.load(app):
        DeferredSite(app, snapshot)
    else:
        from sphinx_replay.extension import register

        register(app)
    return {"env_version": 1, "parallel_read_safe": True, "parallel_write_safe": True}
