"""`replay check --labs`: each lab in a browser. It needs no build and no recording."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click
import msgspec

from replay.core.errors import ReplayError, did_you_mean
from replay.core.files import read_bytes
from replay.core.wording import counted
from replay.export.browser import chromium
from replay.site.blocks.lab import Lab
from replay.site.blocks.quiz import Quiz
from replay.site.output.publication import shipped
from replay.site.plan import Plan
from replay.site.project.builder import load_plan

if TYPE_CHECKING:
    from playwright.sync_api import Browser

_ORIGIN = "https://labs.invalid/"  # Every request is answered here, and none leaves the browser.
_INSTABILITY = re.compile(r"^MuJoCo warns.*huge value|^The run diverges|gave (NaN|-?Infinity)$")


class Finding(msgspec.Struct, frozen=True):
    """Something that went wrong, and the setting, in words."""

    setting: str
    text: str


class LabResult(msgspec.Struct, frozen=True):
    """What player/src/lab/check.ts found in the lab at `place`."""

    runs: int
    findings: tuple[Finding, ...]
    place: str = ""

    def lines(self) -> list[str]:
        """Each finding once, with the settings that lead to it."""
        settings: dict[str, list[str]] = {}
        for finding in self.findings:
            settings.setdefault(finding.text.rstrip("."), []).append(finding.setting)
        return [
            f"{self.place}: {text}, with "
            f"{'every setting' if len(where) == self.runs > 1 else '; '.join(where)}."
            for text, where in settings.items()
        ]


def _labs_of(plan: Plan) -> list[Lab]:
    """The site's labs, with those in its quizzes."""
    blocks = [block for page in plan.pages.values() for block in page.blocks.values()]
    blocks += [figure for block in blocks if isinstance(block, Quiz) for figure in block.figures]
    return [block for block in blocks if isinstance(block, Lab)]


def _try(browser: "Browser", lab: Lab) -> LabResult:
    source = lab.model.read()
    assets = {name: f"asset-{index}" for index, name in enumerate(source.assets)}
    files = {assets[name]: content for name, content in source.assets.items()}
    files |= {"": b"<!doctype html>", "model": source.xml.encode()}
    for name in ("mujoco.js.gz", "mujoco.wasm.gz"):
        files[name] = read_bytes(shipped(f"mujoco/{name}"))
    with browser.new_page() as page:
        page.route(
            "**/*",
            lambda route: route.fulfill(
                body=files.get(route.request.url.removeprefix(_ORIGIN), b""),
                content_type="text/html; charset=utf-8",
            ),
        )
        page.goto(_ORIGIN)
        for script in ("player.js", "lab-trials.js"):
            page.add_script_tag(path=shipped(script))
        key = lab.keys.key
        spec = msgspec.to_builtins(lab.spec)
        spec |= {} if key is None else {"key": int(key) if str(key).isdigit() else key}
        arguments = [_ORIGIN, {"xml": "model", "assets": assets}, spec]
        found = page.evaluate("(given) => tryLab(...given)", arguments)
    if lab.keys.unstable:
        found["findings"] = [f for f in found["findings"] if not _INSTABILITY.search(f["text"])]
    return msgspec.convert({**found, "place": str(lab.place)}, LabResult)


def _try_labs(labs: Sequence[Lab]) -> Iterator[LabResult]:
    """The result of each, as it comes."""
    if labs:
        with chromium() as browser:
            yield from (_try(browser, lab) for lab in labs)


def check_labs(config_file: Path, names: tuple[str, ...], as_json: bool) -> bool:
    """Print what goes wrong, and return whether nothing does."""
    plan = load_plan(config_file)
    if plan.mistakes:  # A lab that cannot be read must not pass for a clean one.
        raise ReplayError("\n".join(plan.mistakes))
    labs = _labs_of(plan)
    pages = dict.fromkeys(lab.place.file for lab in labs)
    for name in (name for name in names if name not in pages):
        raise ReplayError(f'"{name}" is not a page with a lab. {did_you_mean(name, pages)}')
    results = []
    for result in _try_labs([lab for lab in labs if lab.place.file in (names or pages)]):
        results.append(result)
        for line in () if as_json else result.lines():
            click.echo(line)
    clean, runs = sum(not each.findings for each in results), sum(each.runs for each in results)
    if as_json:
        found = {"clean": clean == len(results), "labs": msgspec.to_builtins(results)}
        click.echo(json.dumps(found, indent=2))
    else:
        click.echo(f"{clean} of {counted(len(results), 'lab')} clean, in {counted(runs, 'run')}.")
    return clean == len(results)
