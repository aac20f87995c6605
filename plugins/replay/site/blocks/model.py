"""The `model` block: an MJCF or a URDF, opened for the reader to look into."""

from functools import partial
from pathlib import PurePosixPath
from typing import Annotated, Literal

from msgspec import Meta

from replay.core.errors import gather
from replay.format.fields import converted
from replay.models.jobs.reports import LabReport
from replay.models.names import key_index
from replay.site.block import Block
from replay.site.catalog.downloads import Downloads
from replay.site.labs.model import LabModel
from replay.site.labs.spec import slug
from replay.site.output.templating import as_json
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.player.keys import CameraKeys
from replay.site.recordings.summary import Summary
from replay.site.rendering import browser_engine
from replay.site.source.block_source import BlockSource
from replay.site.source.typed_keys import Keys

Overlay = Literal["frames", "joints", "com", "sites", "contacts", "tendons", "shadows"]


class ModelSpec(Keys, frozen=True, omit_defaults=True, rename="camel"):
    """The keys that the browser is given. docs/models.md explains each."""

    keyframe: Annotated[int, Meta(ge=0)] | str | None = None
    view: Literal["visual", "colliding", "both", "inertia"] = "visual"
    tab: Literal["bodies", "joints", "actuators", "checks"] = "bodies"
    camera: CameraKeys | None = None
    overlays: tuple[Overlay, ...] = ()


class ModelKeys(ModelSpec, frozen=True, kw_only=True):
    """Those, and the ones that the build acts on."""

    file: str
    id: str | None = None
    title: str | None = None
    caption: str | None = None
    height: Annotated[int, Meta(ge=200, le=4000)] | None = None
    downloads: bool = False
    store: bool | None = None
    any_version: bool = False


class Model(Block):
    argument = "file"

    def __init__(self, fence: BlockSource, plan: Plan) -> None:
        self._keys, self._data = keys, data = fence.keys(ModelKeys, "a model")
        self.model = LabModel(plan, data["file"], keys.keyframe, optional=True, store=keys.store)
        self._downloads = Downloads(plan, self.model.name, data.place) if keys.downloads else None

    def _check(self, page: Page, summary: Summary, report: LabReport) -> None:
        keys, data, model = self._keys, self._data, self.model
        if report.refusal and not report.balanced:
            raise model.error(report.refusal)
        gather(
            [
                partial(model.check_key, report, data["keyframe"]),
                partial(model.check_camera, summary, keys.camera, data["camera"]),
            ]
        )
        if model.source and not keys.any_version:
            model.check_version(page, summary, data, "model")

    def _spec(self, report: LabReport) -> ModelSpec:
        keys = self._keys
        return converted(keys, ModelSpec, keyframe=key_index(report.keyframes, keys.keyframe))

    def render(self, page: Page) -> str:
        keys, model = self._keys, self.model
        run, report = model.recorded(page, simulated=False)
        notice = page.notice(run)
        # An old report says nothing of the model as it now is.
        if run.summary and run.current:
            self._check(page, run.summary, report)
        if not run.summary or not run.summary.variants:
            return notice
        page.use("player.css", "replay.css", "model.css", "player.js", "lab.js", "model.js")
        file = PurePosixPath(model.name)
        source = model.source
        attributes = {
            "id": page.anchor(keys.id or f"model-{slug(keys.title or file.stem)}".rstrip("-")),
            "state": "loading",
            "label": keys.title or file.name,
            "src": page.publish_replay(run),
            "engine": source and browser_engine.publish_engine(page),
            "model": source and as_json(browser_engine.publish_model(page, source)),
            "size": source and sum(map(len, source.assets.values())),
            "bodies": as_json({"parents": report.parents, "masses": report.masses}),
            "repairs": as_json(report.repairs) if report.repairs else None,
            "spec": as_json(self._spec(report)),
            "style": keys.height and f"--replay-height:{keys.height}px",
        }
        place = self._data["caption"].place
        return page.template(
            "model.html",
            title=keys.title,
            notice=notice,
            attributes=attributes,
            masses=report.masses,
            downloads=self._downloads.render(page) if self._downloads else "",
            caption=keys.caption and page.text(keys.caption, place, inline=True, html=False),
        )
