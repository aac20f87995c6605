"""The Markdown extension where no plugin has scanned the site or will finish the build."""

from pathlib import Path
from typing import Any

from markdown import Markdown
from markdown.extensions import Extension

from mkdocs_replay import log
from mkdocs_replay.host.builder import MkDocsBuilder
from mkdocs_replay.processors.blocks import ReplayExtension
from mkdocs_replay.processors.hooks import around
from mkdocs_replay.syntax.page import MarkdownPage
from replay.core.errors import ReplayError
from replay.core.text import Passage, SourceLocation
from replay.run.runner import Runner
from replay.site.block import scan
from replay.site.build import Build
from replay.site.project.sharing import check_ownership

_UNNAMED = "<page>"
_STAGED = "mkdocs_replay.zensical"


class StandaloneExtension(Extension):
    """Each conversion brings the site's recordings up to date. Mistakes are raised at its end."""

    def __init__(self, **options: Any) -> None:
        self.config = {
            "config_file": ["mkdocs.yml", "The project's configuration."],
            "output": ["site", "The folder, from the project's root, to write assets/replay/ in."],
            "root": ["/", "What leads from a page to that folder in a URL."],
        }
        super().__init__(**options)
        self._page: MarkdownPage

    def extendMarkdown(self, md: Markdown) -> None:
        if "replay-lift" in md.preprocessors:  # The plugin is at work.
            return
        if "rendering_context" in md.preprocessors:  # Zensical's.
            if _STAGED in md.preprocessors["rendering_context"].config["markdown_extensions"]:  # type: ignore[attr-defined]
                return
            raise ReplayError(
                "Zensical would keep this page after its scripts have changed. Run `replay stage`, "
                "and build with `zensical build -f zensical.yml`."
            )
        ReplayExtension(lambda: self._page).extendMarkdown(md)
        around(md, self.begin, self.end)

    def begin(self, lines: list[str]) -> list[str]:
        """Scan the site, so that the text can quote the facts of any script in it."""
        plan = MkDocsBuilder(Path(self.getConfig("config_file"))).scan()
        plan.mistakes.clear()  # They are other pages', and are raised as those are converted.
        scan(plan, _UNNAMED, Passage("\n".join(lines), SourceLocation(_UNNAMED, 1)))
        check_ownership(plan)
        with Runner() as runner:
            build = Build(plan, runner, log.info)
            build.record()
        self._page = MarkdownPage(build, _UNNAMED, self.getConfig("root"))
        return lines

    def end(self, root: object) -> None:
        """Write what the page needs, and report."""
        build = self._page.build
        build.publish(Path(build.plan.project.root, self.getConfig("output")))
        for warning in build.warnings:
            log.warning(warning)
        if build.errors:
            raise ReplayError("\n".join(build.errors))


makeExtension = StandaloneExtension
