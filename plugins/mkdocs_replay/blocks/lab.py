"""The `lab` block: a model that MuJoCo runs in the reader's browser."""

import dataclasses
import re
from functools import partial

import msgspec

from mkdocs_replay import browser_engine
from mkdocs_replay.block import Block
from mkdocs_replay.conversion import gather
from mkdocs_replay.fences import Fence
from mkdocs_replay.labs.keys import LabKeys
from mkdocs_replay.labs.model import LabModel
from mkdocs_replay.labs.spec import slug, spec_of
from mkdocs_replay.labs.syntax import check_syntax
from mkdocs_replay.page import Page
from mkdocs_replay.plan import Plan
from mkdocs_replay.summary import Summary
from replay.errors import did_you_mean
from replay.models.lab_report import LabReport


def _series(version: str) -> list[str]:
    """MuJoCo changes its physics and its MJCF only with the first two numbers."""
    return re.findall(r"\d+", version)[:2]


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Lab(Block):
    language = "lab"

    def __init__(self, fence: Fence, plan: Plan) -> None:
        if set(fence.options) - {"simlab"}:
            raise fence.place.error("a lab has its keys on the lines below. Move them.")
        self._data = data = fence.data()
        self._keys = keys = data.convert(LabKeys, "a lab")
        steps = [partial(spec_of, keys, data), partial(LabModel, plan, keys, data)]
        self._spec, self._model = gather(steps)

    def _check_key(self, report: LabReport) -> None:
        key = self._keys.key
        if key is not None and report.key_index(key) is None:
            names = [name or str(index) for index, name in enumerate(report.keyframes)]
            advice = did_you_mean(str(key), names, "Counted from 0, it has") if names else ""
            raise self._data["key"].error(
                f'{self._model.name} has no keyframe "{key}". {advice or "It has none."}'
            )

    def _check_trail(self, report: LabReport) -> None:
        site = self._keys.trail
        if site is not None and site not in report.sites:
            raise self._data["trail"].error(
                f'{self._model.name} has no site "{site}" to leave a trail. '
                f"{did_you_mean(site, report.sites, 'Its sites are')}"
            )

    def _check_camera(self, summary: Summary) -> None:
        body = self._keys.camera and self._keys.camera.follow
        if body and summary.variants and body not in summary.bodies:
            raise self._data["camera"]["follow"].error(
                f'{self._model.name} has no body "{body}" for the camera to follow. '
                f"{did_you_mean(body, summary.bodies, 'Its bodies are')}"
            )

    def _check(self, page: Page, summary: Summary, report: LabReport) -> None:
        if report.refusal:
            raise self._model.error(report.refusal)
        checks = (self._check_key, self._check_trail)
        gather([*(partial(each, report) for each in checks), partial(self._check_camera, summary)])
        place = self._data.place
        for warning in report.warnings:
            page.warn(f"MuJoCo warns of {self._model.name}: {warning}.", place)
        theirs = browser_engine.version()
        ours = summary.header.engines.get("mujoco", theirs)
        if _series(ours) != _series(theirs) and not self._keys.any_version:
            page.warn(
                f"this lab was checked with MuJoCo {ours}, and readers run {theirs}, which may "
                f"refuse the model or move it differently. Install mujoco=={theirs} and record "
                "again; or try the lab in a browser, and then give it `anyVersion: true`.",
                place,
            )

    def render(self, page: Page) -> str:
        keys, model = self._keys, self._model
        check_syntax(self._data, page.build.cache)
        run = page.run(model.job)
        notice = page.notice(dataclasses.replace(run, source=model.name))
        if run.summary is None:
            return notice
        report = msgspec.json.decode(run.summary.header.output or "{}", type=LabReport)
        # An old report says nothing of the model as it now is.
        if run.current:
            self._check(page, run.summary, report)
        if not run.summary.variants:
            return notice
        key = None if keys.key is None else report.key_index(keys.key)
        page.use("player.css", "replay.css", "lab.css", "player.js", "lab.js")
        counts = {"controls": keys.controls, "readouts": keys.readouts, "charts": keys.plots}
        hints = [f"--replay-{name}:{len(parts)}" for name, parts in counts.items()]
        attributes = {
            "id": page.anchor(keys.id or f"lab-{slug(keys.title or '')}".rstrip("-")),
            "state": "loading",
            "label": keys.title or f"Live simulation of {model.name}",
            "src": page.publish_replay(run),
            "engine": browser_engine.publish_engine(page),
            "model": _json(browser_engine.publish_model(page, model.source)),
            "trees": _json(report.trees),
            "spec": _json(msgspec.structs.replace(self._spec, key=key)),
            "style": ";".join(hints + [f"--replay-height:{keys.height}px"] * bool(keys.height)),
        }
        return page.template(
            "lab.html",
            keys=keys,
            notice=notice,
            attributes=attributes,
            note=keys.note and page.markdown(keys.note, self._data["note"].place, inline=True),
        )
