"""The `lab` block: a model that MuJoCo runs in the reader's browser."""

import re
from collections.abc import Mapping
from functools import partial

from markupsafe import Markup
from msgspec.structs import replace

from replay.core.errors import did_you_mean, gather
from replay.models.jobs.reports import LabReport
from replay.models.names import key_index
from replay.site.block import Block
from replay.site.labs.code import check_code
from replay.site.labs.course import from_course
from replay.site.labs.keys import Control, LabKeys, LabSpec
from replay.site.labs.model import LabModel
from replay.site.labs.spec import slug, spec_of
from replay.site.output.templating import as_json
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.recordings.summary import Summary
from replay.site.rendering import browser_engine
from replay.site.source.block_source import BlockSource
from replay.site.source.typed_keys import convert

_TOUCHES_SCENE = re.compile(r"\b(model|data|mj|sim|lib)\b")
_DECIDING = ("label", "value", "min", "options", "param", "set", "apply")
_LONG_LABEL = 24
"""Letters past which a readout's label takes a second line."""
_AROUND_PLOT = 60
"""Pixels of a chart's heading and axis."""


def _opening_program(spec: LabSpec) -> str:
    """The JSON of all that decides the opening scene, and no more: it is part of a job's name."""
    controls = [
        Control(**{name: getattr(c, name) for name in _DECIDING})
        for c in spec.controls
        if c.run is None
    ]
    code = [spec.setup, *(each for c in controls for each in (c.set, c.apply))]
    if not any(each and _TOUCHES_SCENE.search(each) for each in code):
        return ""
    return as_json(LabSpec(setup=spec.setup, controls=tuple(controls))) or ""


def _size_hints(keys: LabKeys) -> str:
    """What the styles need to hold the lab's place until its script has run."""
    counts = {"controls": keys.controls, "readouts": keys.readouts, "charts": keys.plots}
    hints = {name: str(len(parts)) for name, parts in counts.items()}
    if keys.height:
        hints["height"] = f"{keys.height}px"
    if any(len(readout.label) > _LONG_LABEL for readout in keys.readouts):
        hints["label-lines"] = "2"
    if heights := [plot.height for plot in keys.plots if plot.height]:
        hints["plot-height"] = f"{max(heights) + _AROUND_PLOT}px"
    return ";".join(f"--replay-{name}:{value}" for name, value in hints.items())


class Lab(Block):
    """`lab`, or `lab simlab`."""

    argument = "model"
    text_keys = ("note",)

    def __init__(self, fence: BlockSource, plan: Plan) -> None:
        self._data = data = fence.data()
        self.keys = keys = convert(data, LabKeys, "a lab")
        self.place = fence.place
        if (keys.model is None) == (keys.xml is None):
            raise (data["xml"] if keys.xml else data).error(
                'a lab takes exactly one of "model", which names a file, and "xml".'
            )
        self.spec = spec_of(keys, data)
        if fence.options:
            self.spec = from_course(self.spec)
        inline, program = keys.xml is not None, _opening_program(self.spec)
        given = data["xml" if inline else "model"]
        self.model = LabModel(plan, given, keys.key, inline=inline, program=program)

    def _check_trail(self, report: LabReport) -> None:
        site = self.keys.trail
        if site is not None and site not in report.sites:
            raise self._data["trail"].error(
                f'{self.model.name} has no site "{site}" to leave a trail. '
                f"{did_you_mean(site, report.sites, 'Its sites are')}"
            )

    def _check(self, page: Page, summary: Summary, report: LabReport) -> None:
        keys, data, model = self.keys, self._data, self.model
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
        for problem in report.problems:
            page.warn(f"this lab does not start. {problem.rstrip('.')}.", data.place)
        if not keys.any_version:
            model.check_version(page, summary, data, "lab")

    def element(self, page: Page, attributes: Mapping[str, str]) -> Markup:
        """The `<replay-lab>`, after any notice. With nothing recorded there is only that."""
        keys, model = self.keys, self.model
        check_code(self.spec, self._data, page.build.cache)
        run, report = model.recorded(page)
        notice = page.notice(run)
        if run.summary is None:
            return notice
        # An old report says nothing of the model as it now is.
        if run.current:
            self._check(page, run.summary, report)
        if not run.summary.variants or model.source is None:
            return notice
        page.use("player.css", "replay.css", "lab.css", "player.js", "lab.js")
        own = {
            "id": page.anchor(keys.id or f"lab-{slug(keys.title or '')}".rstrip("-")),
            "state": "loading",
            "label": keys.title or f"Live simulation of {model.name}",
            "src": page.publish_replay(run),
            "opening": report.opening or None,
            "engine": browser_engine.publish_engine(page),
            "model": as_json(browser_engine.publish_model(page, model.source)),
            "trees": as_json(report.trees),
            "spec": as_json(replace(self.spec, key=key_index(report.keyframes, keys.key))),
            "style": _size_hints(keys),
        }
        return page.template("lab-element.html", notice=notice, attributes={**own, **attributes})

    def render(self, page: Page) -> str:
        keys = self.keys
        element = self.element(page, {})
        return page.template(
            "lab.html",
            dock=keys.dock,
            kind=keys.kind,
            title=keys.title,
            element=element,
            note=keys.note and page.text(keys.note, self._data["note"].place, inline=True),
        )


class UnknownWidget(Block):
    """`lab NAME`, where the name is that of another site's own program."""

    def __init__(self, fence: BlockSource, plan: Plan) -> None:
        self._name, self._place = " ".join(fence.options), fence.place
        if re.search("[=:{]", self._name):
            raise fence.place.error("a lab has its keys on the lines below. Move them.")

    def render(self, page: Page) -> str:
        choices = did_you_mean(self._name, ("simlab", "playground"), '"lab" stands alone, or with')
        page.warn(
            f'"lab {self._name}" is no widget of ours, so the page has a note in its place. '
            f"{choices}",
            self._place,
        )
        page.use("replay.css")
        return page.template("lab-unknown.html", name=self._name)
