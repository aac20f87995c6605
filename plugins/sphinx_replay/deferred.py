"""Our part in a build for which none of our inputs has changed.

The extension proper is loaded only if Sphinx has a page to read or to write all the same.
"""

from typing import TYPE_CHECKING, Any, ClassVar

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.transforms.post_transforms import SphinxPostTransform

from sphinx_replay.host.documents import ProjectWithPages
from sphinx_replay.host.snapshot import SphinxSnapshot

if TYPE_CHECKING:
    from sphinx_replay.extension import SphinxSite


class DeferredSite:
    """Its public methods are Sphinx's events, in their order."""

    def __init__(self, app: Sphinx, snapshot: SphinxSnapshot) -> None:
        self._app, self._snapshot = app, snapshot
        self._site: SphinxSite | None = None
        for name in snapshot.options:
            app.add_config_value(name, None, "", types=Any)
        app.connect("builder-inited", self.start, priority=900)
        app.connect("env-get-outdated", self.to_read, priority=900)
        app.connect("env-before-read-docs", self.before_reading, priority=900)
        app.add_post_transform(_BeforeWriting)
        _BeforeWriting.site = self

    def _load(self) -> "SphinxSite":
        from sphinx_replay.extension import register

        self._site = register(self._app)
        self._site.start(self._app)
        return self._site

    def start(self, app: Sphinx) -> None:
        if self._snapshot.holds():  # Another extension may have written files by now.
            app.project = app.env.project = ProjectWithPages(app.project, self._snapshot.documents)
        else:
            self._load()

    def to_read(self, app: Sphinx, env: BuildEnvironment, *outdated: set[str]) -> list[str]:
        if self._site or not any(outdated):
            return []
        site = self._load()
        # A page that has changed may add others, or ask for less.
        env.find_files(app.config, app.builder)
        for known, now in zip(outdated, env.get_outdated_files(False), strict=True):
            known |= now
        for known in outdated[:2]:
            known &= env.found_docs
        return site.to_read(app, env)

    def before_reading(self, app: Sphinx, env: BuildEnvironment, docnames: list[str]) -> None:
        if docnames and not self._site:  # Another extension has asked for them.
            self._load()

    def before_writing(self, document: nodes.document) -> None:
        if not self._site:
            site = self._load()
            site.render(self._app, self._app.env)
            site.replace(document)


class _BeforeWriting(SphinxPostTransform):
    default_priority = 60
    site: ClassVar[DeferredSite]

    def run(self, **kwargs: Any) -> None:
        self.site.before_writing(self.document)
