"""The model of a `lab` or `model` block: its files, which need no engine, and its job."""

import re
from pathlib import Path

from replay.core.errors import ReplayError, did_you_mean
from replay.core.paths import PACKAGE, Resolver
from replay.format import load
from replay.models.jobs.reports import INLINE, LabReport
from replay.models.mesh_files import as_bytes
from replay.models.names import key_index, no_keyframe
from replay.models.source import Bundle, read_source
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.player.keys import CameraKeys
from replay.site.recordings.stored_run import StoredRun
from replay.site.recordings.summary import Summary
from replay.site.rendering import browser_engine
from replay.site.rendering.model_jobs import model_job, run_of
from replay.site.source.yaml_nodes import YamlNode

_SUFFIXES = ("", ".xml", ".urdf")


def _is_uninstalled(plan: Plan, name: str) -> bool:
    return name.startswith(PACKAGE) and Resolver(plan.project.root).find(name) is None


def find_model(plan: Plan, given: YamlNode) -> tuple[Path, str]:
    """The file, and its portable name. A name is also looked up in the folders of models."""
    text, settings = given.text, plan.settings
    if "://" in text or Path(text).is_absolute() or (plan.project.root / text).is_file():
        return plan.path(given), plan.portable(given)
    for path in (folder / f"{text}{suffix}" for folder in settings.models for suffix in _SUFFIXES):
        plan.watch(path)
        if path.is_file():
            return path, settings.name_of(path)
    if re.search(r"[/\\]", text):
        return plan.path(given), plan.portable(given)
    files = (path for folder in settings.models for path in folder.glob("*"))
    names = sorted({path.stem for path in files if path.suffix in _SUFFIXES[1:]})
    folders = " or ".join(f"{settings.name_of(folder)}/" for folder in settings.models)
    advice = (
        did_you_mean(text, names, "There are") if names else 'The option "models" adds folders.'
    )
    raise given.error(
        f'there is no model "{text}" beside {settings.config.name} or in {folders}. {advice}'
    )


class LabModel:
    """The model that `given` names, or with `inline` holds, opened in the keyframe `key`.

    `program` is the JSON of a lab whose `setup` and controls the opening scene is to show.

    Attributes:
        name: What messages call it.
        source: All its files. If they are `optional` and their package is not installed, this is
            None until `recorded` has found them in the recording.
        job: Stores its opening scene and a `LabReport`.
    """

    def __init__(
        self,
        plan: Plan,
        given: YamlNode,
        key: int | str | None = None,
        *,
        inline: bool = False,
        optional: bool = False,
        program: str = "",
    ) -> None:
        self._given, self._key = given, key
        self.source: Bundle | None = None
        if optional and _is_uninstalled(plan, given.text):
            portable = plan.portable(given)
        else:
            path, portable = (
                (plan.project.root / INLINE, INLINE) if inline else find_model(plan, given)
            )
            self.source = self._read(plan, path, given.text if inline else None)
        self.name = "the lab's xml" if inline else portable
        args = ["" if key is None else str(key), given.text if inline else "", program]
        while len(args) > 1 and not args[-1]:
            args.pop()
        self.job = plan.need(model_job("lab", given.place, portable, *args))

    def _read(self, plan: Plan, path: Path, text: str | None) -> Bundle:
        try:
            source = read_source(path, text=text)
        except ReplayError as error:
            raise self.error(str(error)) from None
        for file in source.files:
            plan.watch(file)
        return source

    def error(self, message: str) -> ReplayError:
        """A mistake in the model, at its line of the page if it is written there."""
        found = re.match(rf"[^\n]*?{INLINE}(?::(\d+))?: ", message)
        if not found:
            return self._given.error(message)
        return self._given.line(int(found[1] or 1) - 1).error(message[found.end() :])

    def recorded(self, page: Page) -> tuple[StoredRun, LabReport]:
        """What the job has stored, under the model's name. With no run the report is empty."""
        run = run_of(page, self.job, self.name)
        report = run.result(LabReport) or LabReport()
        if self.source is None and run.summary and (stored := load(run.path).attachments):
            files = {name: as_bytes(content) for name, content in stored.items()}
            self.source = Bundle(Path(self.name), files.pop("").decode(), files)
        return run, report

    def check_key(self, report: LabReport, written: YamlNode) -> None:
        """The keyframe must exist."""
        if self._key is not None and key_index(report.keyframes, self._key) is None:
            raise written.error(f"{self.name} {no_keyframe(report.keyframes, self._key)}")

    def check_camera(self, summary: Summary, camera: CameraKeys | None, written: YamlNode) -> None:
        """The body that the camera follows must exist."""
        body = camera and camera.follow
        if body and summary.variants and body not in summary.bodies:
            raise written["follow"].error(
                f'{self.name} has no body "{body}" for the camera to follow. '
                f"{did_you_mean(body, summary.bodies, 'Its bodies are')}"
            )

    def check_version(self, page: Page, summary: Summary, block: YamlNode, kind: str) -> None:
        """Warn if readers run another major version of MuJoCo than the one that compiled it."""
        theirs = browser_engine.version()
        ours = summary.header.engines.get("mujoco", theirs)
        if ours.partition(".")[0] != theirs.partition(".")[0]:
            page.warn(
                f"this {kind} was checked with MuJoCo {ours}, and readers run {theirs}, which may "
                f"refuse the model or move it differently. Install mujoco=={theirs} and record "
                f"again; or try the {kind} in a browser, and then give it `anyVersion: true`.",
                block.place,
            )
