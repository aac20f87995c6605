"""Our part in one run of Sphinx.

Before it reads, the site is scanned and recorded, and gains its pages. Reading only marks blocks
and facts. Then all are rendered, in this process, and the pages whose HTML differs are written.
"""

import re
from pathlib import Path
from typing import Any, ClassVar

import yaml
from docutils import nodes
from markupsafe import Markup
from sphinx.application import Sphinx
from sphinx.builders.singlehtml import SingleFileHTMLBuilder
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.transforms.post_transforms import SphinxPostTransform

from replay.core.files import write_changed
from replay.run.runner import Runner
from replay.site.block import take
from replay.site.build import Build
from replay.site.output.publication import FOLDER
from replay.site.player.poster import social_card
from replay.site.project.generated import GeneratedBlocks
from replay.site.project.sharing import check_ownership
from replay.site.tutorials.pages import generated_pages
from sphinx_replay.host.builder import OPTIONS, SphinxBuilder
from sphinx_replay.host.documents import AddedDocument, ProjectWithPages
from sphinx_replay.host.folders import WORK
from sphinx_replay.host.messages import log, stopping, warn
from sphinx_replay.host.snapshot import SnapshotWriter
from sphinx_replay.reading import directives, pages
from sphinx_replay.reading.directives import BLOCK, FACT, KEY
from sphinx_replay.reading.pages import docname_of
from sphinx_replay.syntax.blocks import NAMES
from sphinx_replay.syntax.notebooks import with_sections
from sphinx_replay.syntax.titles import labels_first
from sphinx_replay.writing.output import OutputFolder
from sphinx_replay.writing.page import Rendered, SphinxPage, marked
from sphinx_replay.writing.replacing import Replacer, Unsearched, plays

_CHANGE = "replay_change"  # What we had added to a document, or read in its place.
_GALLERY = "sphinx_gallery.gen_gallery"
_TAG = re.compile(r"<link.*?>|<script.*?</script>")


def _builder(app: Sphinx) -> SphinxBuilder:
    builder = SphinxBuilder(Path(app.confdir, "conf.py"), Path(app.srcdir))
    config = app.config
    # Only what the file set holds the names that no extension has declared.
    variables = config._raw_config | {each.name: each.value for each in config}
    flags = {name: text for name, text in config.overrides.items() if isinstance(text, str)}
    variables |= {name: yaml.safe_load(text) for name, text in flags.items() if name in OPTIONS}
    builder.variables = variables | {"extensions": list(app.extensions)}
    return builder


class SphinxSite:
    """Its public methods are Sphinx's events, in their order."""

    def start(self, app: Sphinx) -> None:
        self._snapshot = SnapshotWriter(app)
        self._work, self._pages = Path(app.doctreedir, WORK), dict[str, Rendered]()
        with stopping(), Runner() as self._runner:
            self._builder = builder = _builder(app)
            self._plan = plan = builder.scan()
            check_ownership(plan, builder)
            self._build = Build(plan, self._runner, lambda line: log.info("%s", line))
            self._build.record()
            self._add_pages(app)
        # The commands look for pages beside conf.py, and run no other extension.
        made = builder.gallery_folders("gallery_dirs")
        # What the scraper wrote is no concern of theirs.
        plan.asking = [(uri, each) for uri, each in plan.asking if ".scraped.json" not in each.body]
        foreign = [
            uri
            for uri in plan.pages
            if app.srcdir != app.confdir
            or any((plan.settings.docs / uri).is_relative_to(folder) for folder in made)
        ]
        self._generated = GeneratedBlocks(plan, foreign)
        self._output = OutputFolder(app.builder, self._work)
        self._replacer = Replacer(app.builder, self._pages, self._build.publication, self._work)
        _Replace.replacer = self._replacer

    def _add_pages(self, app: Sphinx) -> None:
        plan, syntax = self._plan, self._builder.syntax
        outlines = {u: o for u, o in generated_pages(self._build).items() if u not in plan.hidden}
        outlines = {uri: labels_first(with_sections(outline)) for uri, outline in outlines.items()}
        endings = pages.toctrees(plan, syntax, app.config.root_doc)
        if plan.gallery in outlines and plan.gallery not in plan.added:  # The author's own page.
            del outlines[plan.gallery]
            cards = pages.directive(plan.gallery, "replay-gallery")
            endings[plan.gallery] = f"\n\n{cards}{endings[plan.gallery]}"
        if isinstance(app.builder, SingleFileHTMLBuilder):  # It holds only what toctrees list.
            for uri in outlines:
                if parent := plan.page(uri).parent:
                    endings[parent] = endings.get(parent, "") + pages.toctree(parent, "", [uri])
        added = {}
        for uri, outline in outlines.items():
            orphan = plan.page(uri).parent is not None
            text = pages.source_of(uri, outline, orphan=orphan) + endings.pop(uri, "")
            write_changed(file := self._work / "pages" / uri, text.encode(errors="replace"))
            added[docname_of(uri)] = AddedDocument(file, syntax.folder_of(uri) / file.name)
        self._endings = {docname_of(uri): text for uri, text in endings.items()}
        self._added = added
        self._changes = self._endings | {name: str(each.file) for name, each in added.items()}
        app.project = app.env.project = ProjectWithPages(app.project, added)
        by_docname = {docname_of(uri): outline for uri, outline in outlines.items()}
        directives.prepare(directives.Reading(plan.settings, by_docname))

    def to_read(self, app: Sphinx, env: BuildEnvironment, *_: object) -> list[str]:
        had = {name: meta.get(_CHANGE) for name, meta in env.metadata.items()}
        return [name for name, change in had.items() if change != self._changes.get(name)]

    def add_ending(self, app: Sphinx, docname: str, source: list[str]) -> None:
        if docname in self._changes:
            source[0] += self._endings.get(docname, "")
            app.env.metadata[docname][_CHANGE] = self._changes[docname]

    def _page(self, app: Sphinx, docname: str, uri: str) -> SphinxPage:
        builder = app.builder
        is_nested = plays(builder) and not isinstance(builder, SingleFileHTMLBuilder)
        root = "../" * builder.get_target_uri(docname).count("/") if is_nested else ""
        return SphinxPage(self._build, uri, root, builder)

    def render(self, app: Sphinx, env: BuildEnvironment) -> list[str]:
        plan, ids = self._plan, set[str]()
        known = {docname_of(uri): uri for uri in plan.pages}
        uris = {
            docname: known.get(docname) or Path(env.doc2path(docname, False)).as_posix()
            for docname in sorted(env.all_docs)
        }
        trees = {name: env.get_doctree(name) for name in uris if KEY in env.metadata.get(name, {})}
        added = len(plan.added)
        for docname, tree in trees.items():
            for node in (each for each in tree.findall(nodes.container) if BLOCK in each):
                take(plan, uris[docname], node[BLOCK])
                if len(plan.added) > added:
                    added = len(plan.added)
                    plan.mistakes.append(
                        f"{node[BLOCK].place}: this block adds pages, so it must be read before "
                        "any page is. Write it in the page itself."
                    )
        with stopping(), self._runner:  # What docstrings and other extensions have asked for.
            self._build.record()
        for docname, tree in trees.items():
            page = self._page(app, docname, uris[docname])
            if isinstance(app.builder, SingleFileHTMLBuilder):
                page.ids = ids
            self._pages[docname] = page.render(tree)
            self._name_facts(env, docname)
        self._generated.rendered.update(uris.values())
        self._generated.save()
        if plays(app.builder):
            with stopping():
                self._output.publish(self._build)
        warn([*self._build.errors, *self._build.warnings], plan.project.root)
        return self._output.outdated(self._pages)

    def _name_facts(self, env: BuildEnvironment, docname: str) -> None:
        """The navigation has copies of the titles, in which a fact can only be text."""
        for title in (env.titles[docname], env.longtitles[docname], env.tocs[docname]):
            for node in [each for each in marked(title, bool) if FACT in each]:
                html = self._pages[docname].html.get(node[KEY], "")
                node[:] = [nodes.Text(Markup(html).striptags())]

    def replace(self, document: nodes.document) -> None:
        self._replacer.apply(document)

    def link_files(self, app: Sphinx, name: str, template: str, context: Any, tree: Any) -> None:
        if name in self._added:  # What Sphinx read is nothing that an author wrote.
            context["sourcename"] = context["page_source_suffix"] = ""
        if tree is not None and plays(app.builder):
            is_whole = isinstance(app.builder, SingleFileHTMLBuilder)
            shown = self._pages.values() if is_whole else [self._pages.get(name, Rendered())]
            tags = (tag for page in shown for tag in _TAG.findall(page.links))
            context["body"] = "".join(dict.fromkeys(tags)) + context["body"]
            card = social_card(context["body"], context.get("pageurl"))
            context["metatags"] = str(card) + context.get("metatags", "")

    def finish(self, app: Sphinx, error: Exception | None) -> None:
        if error is None:
            if plays(app.builder):
                self._output.clean_sources(self._build, self._pages.keys() - self._added.keys())
            self._output.save(self._replacer.written)
            self._save_snapshot(app)

    def _save_snapshot(self, app: Sphinx) -> None:
        plan, root = self._plan, self._plan.project.root
        headers = (run.summary.header for run in self._build.runs if run.summary)
        # Where not all reads could be seen, any file of the project may be an input.
        is_unsure = any(header.lookups and header.lookups.unseen for header in headers)
        if plan.mistakes or plan.warnings or is_unsure or _GALLERY in app.extensions:
            return
        linked = (
            path for page in plan.pages.values() for each in page.links.values() for path in each
        )
        files = [*plan.watched, *linked, *(plan.settings.docs / uri for uri in plan.pages)]
        files += [plan.settings.config, Path(app.outdir, FOLDER)]
        files += [folder / ".gitignore" for folder in (root, *root.parents)]
        listings = [*plan.listings, (plan.project.replays, "**/*")]
        self._snapshot.save(OPTIONS, self._added, files, listings)


class _Replace(SphinxPostTransform):
    default_priority = 60  # After references are resolved, and before code is highlighted.
    replacer: ClassVar[Replacer]

    def run(self, **kwargs: Any) -> None:
        self.replacer.apply(self.document)


def _join_gallery(app: Sphinx, config: Config) -> None:
    if _GALLERY in app.extensions:
        from sphinx_replay.host import scraper

        scraper.add_to(config.sphinx_gallery_conf)
        app.connect("builder-inited", scraper.stop, priority=800)  # Its examples have run by then.


def register(app: Sphinx) -> SphinxSite:
    """Declare the options, the directives and the role, and listen to the events."""
    app.require_sphinx((7, 2))
    # `site_options` checks them, as it does for any builder. A deferred site has declared them.
    for name in (name for name in OPTIONS if name not in app.config):
        app.add_config_value(name, None, "", types=Any)
    for name in NAMES:
        app.add_directive(name, directives.BlockDirective)
    app.add_directive(pages.PART, directives.PartDirective)
    app.add_role("fact", directives.FactRole())
    app.add_node(Unsearched, html=(lambda *_: None, lambda *_: None))
    app.add_post_transform(_Replace)
    site = SphinxSite()
    app.connect("config-inited", _join_gallery, priority=20)  # After it fills in its defaults.
    app.connect("builder-inited", site.start, priority=900)  # After those that write pages.
    app.connect("env-get-outdated", site.to_read)
    app.connect("source-read", site.add_ending)
    app.connect("doctree-read", directives.mark_saved_players)
    app.connect("env-updated", site.render)
    app.connect("html-page-context", site.link_files)
    app.connect("build-finished", site.finish)
    return site
