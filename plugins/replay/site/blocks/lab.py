"""The `lab` block: a model that MuJoCo runs in the reader's browser."""

from functools import partial

import msgspec

from replay.core.errors import did_you_mean, gather
from replay.models.jobs.reports import LabReport
from replay.models.names import key_index
from replay.site.block import Block
from replay.site.labs.code import check_code
from replay.site.labs.keys import LabKeys
from replay.site.labs.model import LabModel
from replay.site.labs.spec import slug, spec_of
from replay.site.output.templating import as_json
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.recordings.summary import Summary
from replay.site.rendering import browser_engine
from replay.site.source.block_source import BlockSource
from replay.site.source.typed_keys import convert
from replay.site.source.yaml_nodes import YamlNode


def _model_of(plan: Plan, keys: LabKeys, data: YamlNode) -> LabModel:
    if (keys.model is None) == (keys.xml is None):
        raise (data["xml"] if keys.xml else data).error(
            'a lab takes exactly one of "model", which names a file, and "xml".'
        )
    inline = keys.xml is not None
    return LabModel(plan, data["xml" if inline else "model"], keys.key, inline=inline)


class Lab(Block):
    argument = "model"
    text_keys = ("note",)

    def __init__(self, fence: BlockSource, plan: Plan) -> None:
        if set(fence.options) - {"simlab"}:
            raise fence.place.error("a lab has its keys on the lines below. Move them.")
        self._data = data = fence.data()
        self._keys = keys = convert(data, LabKeys, "a lab")
        self._spec, self._model = gather(
            [partial(spec_of, keys, data), partial(_model_of, plan, keys, data)]
        )

    def _check_trail(self, report: LabReport) -> None:
        site = self._keys.trail
        if site is not None and site not in report.sites:
            raise self._data["trail"].error(
                f'{self._model.name} has no site "{site}" to leave a trail. '
                f"{did_you_mean(site, report.sites, 'Its sites are')}"
            )

    def _check(self, page: Page, summary: Summary, report: LabReport) -> None:
        keys, data, model = self._keys, self._data, self._model
        if report.refusal:
            raise model.error(report.refusal)
        gather(
            [
                partial(model.check_key, report, data["key"]),
                partial(self._check_trail, report),
                partial(model.check_camera, summary, keys.camera, data["camera"]),
            ]
        )
        for warning in report.warnings:
            page.warn(f"MuJoCo warns of {model.name}: {warning}.", data.place)
        if not keys.any_version:
            model.check_version(page, summary, data, "lab")

    def render(self, page: Page) -> str:
        keys, model = self._keys, self._model
        check_code(self._spec, self._data, page.build.cache)
        run, report = model.recorded(page)
        notice = page.notice(run)
        if run.summary is None:
            return notice
        # An old report says nothing of the model as it now is.
        if run.current:
            self._check(page, run.summary, report)
        if not run.summary.variants:
            return notice
        key = key_index(report.keyframes, keys.key)
        page.use("player.css", "replay.css", "lab.css", "player.js", "lab.js")
        counts = {"controls": keys.controls, "readouts": keys.readouts, "charts": keys.plots}
        hints = [f"--replay-{name}:{len(parts)}" for name, parts in counts.items()]
        attributes = {
            "id": page.anchor(keys.id or f"lab-{slug(keys.title or '')}".rstrip("-")),
            "state": "loading",
            "label": keys.title or f"Live simulation of {model.name}",
            "src": page.publish_replay(run),
            "engine": browser_engine.publish_engine(page),
            "model": as_json(browser_engine.publish_model(page, model.source)),
            "trees": as_json(report.trees),
            "spec": as_json(msgspec.structs.replace(self._spec, key=key)),
            "style": ";".join(hints + [f"--replay-height:{keys.height}px"] * bool(keys.height)),
        }
        return page.template(
            "lab.html",
            keys=keys,
            notice=notice,
            attributes=attributes,
            note=keys.note and page.text(keys.note, self._data["note"].place, inline=True),
        )
