"""The `catalog` block: a searchable gallery of models, and the block that each one's page holds."""

import json
from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from markupsafe import Markup
from msgspec import Meta

from replay.core import menagerie
from replay.core.errors import ReplayError, did_you_mean, gather
from replay.core.paths import INSTALLED
from replay.models.names import FIRST_KEY, model_stem
from replay.site.block import Block, make
from replay.site.blocks.model import Model
from replay.site.catalog import naming, own_files, pages, statistics
from replay.site.catalog.downloads import Downloads
from replay.site.catalog.entry import Entry, EntryKeys, ModelDetails
from replay.site.catalog.finding import Match, is_covered, matches_of, models_among
from replay.site.output.cache import digest
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.recordings.stored_run import BADGES
from replay.site.source.block_source import BlockSource
from replay.site.source.typed_keys import Keys, convert
from replay.site.source.yaml_nodes import YamlNode


class FileKeys(Keys, frozen=True):
    """An entry of `files` that says more than its path."""

    path: str
    title: str = ""
    licence: str = ""
    credit: str = ""
    kind: str = ""
    downloads: bool | None = None
    store: bool | None = None


class CatalogKeys(Keys, frozen=True, rename="camel"):
    files: str | tuple[str | FileKeys, ...] | None = None
    of: str | None = None
    exclude: str | tuple[str, ...] = ()
    licence: str = ""
    credit: str = ""
    downloads: bool = True
    store: bool | None = None
    features: bool | Annotated[int, Meta(ge=1)] = True
    broken: Literal["warn", "show"] = "warn"
    any_version: bool = False


@dataclass(frozen=True)
class _Card:
    model: ModelDetails
    url: str
    picture: str | None
    scene: str | None
    badge: str | None


def _scene(page: Page, model: ModelDetails) -> str | None:
    """The URL of the one frame that was recorded."""
    if not (model.run and model.run.summary and model.run.summary.variants):
        return None
    page.use("player.css", "replay.css", "player.js")
    return page.publish_replay(model.run, weigh=False)


class Catalog(Block):
    """The gallery. `entries` has each model, by the path of its page."""

    argument = "files"

    def __init__(self, fence: BlockSource, plan: Plan) -> None:
        self._keys, self._data = keys, data = fence.keys(CatalogKeys, "a catalog block")
        if bool(keys.files) == bool(keys.of):
            raise data.error(
                'a catalog takes exactly one of "files", which lists models, and "of", which '
                "names the page of another catalog."
            )
        self.entries: dict[str, Entry] = {}
        if keys.files:
            self._add_models(plan)

    def _matches(self, plan: Plan, written: YamlNode) -> list[tuple[Match, FileKeys]]:
        keys = convert(written, FileKeys) if written.is_mapping else FileKeys(path=written.text)
        pattern = written["path"] if written.is_mapping else written
        if not (matches := matches_of(plan, pattern)):
            raise pattern.error(
                f'"{pattern.text}" matches no .xml, .mjcf or .urdf file. Paths start at '
                f"{plan.settings.config.name}."
            )
        exclude = self._keys.exclude
        excluded = (exclude,) if isinstance(exclude, str) else exclude
        return [(m, keys) for m in matches if not any(is_covered(m.given, e) for e in excluded)]

    def _add_models(self, plan: Plan) -> None:
        files, here = self._data["files"], plan.uri
        steps = (
            partial(self._matches, plan, each) for each in (files if files.is_list else [files])
        )
        found = [pair for pairs in gather(steps) for pair in pairs]
        # An entry that says more about a file wins over a glob that also has it.
        said = {match.given: keys for match, keys in sorted(found, key=lambda pair: pair[0].named)}
        if not (models := models_among(match for match, _ in found)):
            raise files.error(
                "none of these files is a model. An MJCF has <mujoco> with a <worldbody>, and a "
                'URDF has <robot>. Check "files" and "exclude".'
            )
        own = naming.with_own_folders(models)
        for model, name in zip(models, naming.names_of(models), strict=True):
            about = said[model.given]
            has_readme = model.given in own and not model.given.startswith(INSTALLED)
            folder = model.path.parent if model.path and has_readme else None
            stores = (about.store, self._keys.store, not model.given.startswith(menagerie.PREFIX))
            keys = EntryKeys(
                file=model.given,
                title=naming.one_line(
                    about.title or model.title or naming.title_of(plan, name, folder)
                ),
                catalogue=here,
                own_folder=model.given in own,
                others=model.others,
                licence=about.licence or self._keys.licence,
                credit=about.credit or self._keys.credit,
                downloads=self._keys.downloads if about.downloads is None else about.downloads,
                kind=(about.kind or model.kind).replace("_", " ").strip().capitalize(),
                store=next(each for each in stores if each is not None),
                any_version=self._keys.any_version,
            )
            uri = pages.add_page(
                plan, pages.folder_for(here), naming.slug_of(name), keys, files.place
            )
            (block,) = plan.pages[uri].blocks.values()
            if isinstance(block, CatalogModel):
                self.entries[uri] = block.entry
                if block.entry.job:
                    plan.need(block.entry.job)

    def shown(self, page: Page) -> dict[str, Entry]:
        """The entries whose pages the site has."""
        return {uri: entry for uri, entry in self.entries.items() if uri not in page.plan.hidden}

    def _table(self, page: Page, models: list[ModelDetails], catalogue: str) -> Markup:
        wanted = self._keys.features
        most = None if wanted is True else wanted
        return statistics.table(page, models, catalogue, most) if wanted else Markup()

    def _table_of_another(self, page: Page, written: str) -> Markup:
        catalogues: dict[str, dict[str, Entry]] = {}
        for uri, contents in page.plan.pages.items():
            for block in contents.blocks.values():
                if isinstance(block, Catalog) and block.entries:
                    own = {entry.keys.file: entry for entry in block.shown(page).values()}
                    catalogues.setdefault(uri, {}).update(own)
        if written not in catalogues:
            choices = did_you_mean(written, catalogues, "From the docs folder, these have one")
            raise self._data["of"].error(f'the page "{written}" has no catalog. {choices}')
        if written in page.plan.hidden:
            return Markup()
        models = [entry.describe(page) for entry in catalogues[written].values()]
        return self._table(page, models, written)

    def _card(self, page: Page, uri: str, entry: Entry) -> _Card:
        model, picture = entry.describe(page), entry.picture(page)
        if model.problem and self._keys.broken == "warn":
            page.warn(
                f'{model.keys.file} is broken. Mend it, add it to "exclude", or set `broken: show`.'
                f"\n{model.problem}",
                self._data["files"].place,
            )
        badge = (
            "Does not compile" if model.problem or not model.run else BADGES.get(model.run.state)
        )
        scene = None if picture else _scene(page, model)
        return _Card(model, page.link(uri), picture, scene, badge)

    def render(self, page: Page) -> str:
        page.use("replay.css", "gallery.css", "catalog.css")
        if self._keys.of:
            return self._table_of_another(page, self._keys.of)
        page.use("catalog.js")
        cards = [self._card(page, uri, entry) for uri, entry in self.shown(page).items()]
        models = [card.model for card in cards]
        return page.template(
            "catalog.html",
            cards=cards,
            features=sorted(statistics.usage(models), key=lambda feature: feature.label),
            kinds=sorted(Counter(m.keys.kind for m in models if m.keys.kind).items()),
            table=self._table(page, models, page.uri),
        )


class CatalogModel(Block):
    """The body of a model's page. A catalog writes this block, and authors do not."""

    def __init__(self, fence: BlockSource, plan: Plan) -> None:
        keys = convert(fence.data(), EntryKeys)
        self.entry = entry = Entry(plan, keys, fence.place)
        self._inspector: Block | ReplayError | None = None
        self._downloads: Downloads | None = None
        if entry.job:
            key = 0 if entry.has_keyframe else None if keys.store else FIRST_KEY
            own = {"keyframe": key, "anyVersion": keys.any_version, "store": keys.store}
            written = json.dumps({"file": keys.file, **own})
            try:
                self._inspector = make(plan, BlockSource("model", written, fence.place))
            except ReplayError as error:
                self._inspector = error
            if keys.downloads and keys.store:
                self._downloads = Downloads(plan, keys.file, fence.place)
            # Even a model that crashes MuJoCo must leave the others standing.
            plan.tolerated.update(run.name for run in plan.pages[plan.uri].runs)

    def _inspected(self, page: Page, model: ModelDetails) -> Markup:
        """What would be a mistake in a `model` block must not fail a whole catalogue."""
        try:
            if isinstance(self._inspector, ReplayError):
                raise self._inspector
            return Markup(self._inspector.render(page) if self._inspector else "")
        except ReplayError as error:
            if model.problem:
                return Markup()
            page.plan.warnings.append(str(error))
            return page.template("mistake.html", message=page.build.tidy(str(error)))

    def render(self, page: Page) -> str:
        page.use("replay.css", "catalog.css")
        model = self.entry.describe(page)
        # The mark tells a browser the encoding, which a server of plain text may not.
        text = model.terms.text and model.terms.text.encode("utf-8-sig")
        inspector, keys = self._inspected(page, model), model.keys
        files = self._inspector.model.files if isinstance(self._inspector, Model) else ()
        stem, notice = model_stem(keys.file), model.terms.notice
        return page.template(
            "catalog-model.html",
            own_files=own_files.render(page, files, stem, notice)
            if files and keys.downloads
            else "",
            model=model,
            inspector=inspector,
            licence=text and page.publish(f"catalog/{digest(text)}/LICENSE.txt", text),
            downloads=self._downloads.render(page, model.terms) if self._downloads else "",
            catalogue=page.link(model.keys.catalogue),
            anchor=page.anchor,
        )
