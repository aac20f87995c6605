"""The model of a `lab` or `model` block: its files, which need no engine, and its job."""

import dataclasses
import re
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from replay.core import menagerie
from replay.core.errors import ReplayError, did_you_mean
from replay.core.paths import INSTALLED, PACKAGE, Resolver, resolve
from replay.format import load
from replay.models.jobs.reports import INLINE, LabReport
from replay.models.mesh_files import as_bytes
from replay.models.names import FIRST_KEY, key_index, no_keyframe
from replay.models.source import Bundle, read_source, with_floor
from replay.models.urdf.repairs import as_notes
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.player import cameras
from replay.site.player.keys import CameraKeys
from replay.site.recordings.stored_run import StoredRun
from replay.site.recordings.summary import Summary
from replay.site.rendering import browser_engine
from replay.site.rendering.model_jobs import model_job, run_of
from replay.site.source.yaml_nodes import YamlNode

_SUFFIXES = ("", ".xml", ".urdf", ".urdf.xacro", ".xacro")


class _ReadModel(Struct, frozen=True):
    """What the cache keeps of an installed model, whose meshes are slow to read."""

    xml: str
    assets: dict[str, bytes]
    files: tuple[str, ...]


def _is_uninstalled(plan: Plan, name: str) -> bool:
    if name.startswith(menagerie.PREFIX):
        return menagerie.package() is None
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
        source: The model for the browser, once `recorded` has been called. If it is `optional`
            and its package is not installed, it comes from the recording, or stays None.
        files: Its own, where they are on this machine.
        job: Stores its opening scene and a `LabReport`; and with `store`, a package's files.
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
        store: bool | None = None,
    ) -> None:
        self._given, self._key, self._root = given, key, plan.project.root
        self.source: Bundle | None = None
        self.files: tuple[Path, ...] = ()
        self._read: Bundle | None = None
        self._is_installed = not inline and given.text.startswith(INSTALLED)
        if not self._is_installed:
            found = (plan.project.root / INLINE, INLINE) if inline else find_model(plan, given)
            self._read, portable = self._source(found[0], given.text if inline else None), found[1]
            plan.watched.update(self.files)
        elif optional or not _is_uninstalled(plan, given.text):
            portable = plan.portable(given)
        else:
            portable = str(plan.path(given))  # It raises the message for a missing package.
        self.name = "the lab's xml" if inline else portable
        store = not portable.startswith(menagerie.PREFIX) if store is None else store
        no_files = "no files" if self._is_installed and not store else ""
        args = ["" if key is None else str(key), portable, given.text * inline, program, no_files]
        while not args[-1]:
            args.pop()
        self.job = plan.need(model_job("lab", given.place, Path(portable).stem, *args))

    def _source(self, path: Path, text: str | None = None) -> Bundle:
        try:
            source = read_source(path, text=text)
        except ReplayError as error:
            raise self.error(str(error)) from None
        self.files = source.files
        return source

    def read(self) -> Bundle:
        """The model as its files have it, with no recording."""
        return self._read or self._source(resolve(self._root, self.name))

    def _from_package(self, page: Page, run: StoredRun) -> Bundle | None:
        try:
            path = resolve(page.plan.project.root, self.name)
        except ReplayError as error:  # The download failed. The recording can still be shown.
            page.warn(str(error), self._given.place)
            return None
        if not (run.summary and run.current):
            return self._source(path)

        def read() -> _ReadModel:
            source = self._source(path)
            return _ReadModel(source.xml, dict(source.assets), tuple(map(str, self.files)))

        known = page.build.cache.get(f"read {path}", run.version, _ReadModel, read)
        self.files = tuple(map(Path, known.files))
        return Bundle(path, known.xml, known.assets)

    def error(self, message: str) -> ReplayError:
        """A mistake in the model, at its line of the page if it is written there."""
        found = re.match(rf"[^\n]*?{INLINE}(?::(\d+))?: ", message)
        if not found:
            return self._given.error(message)
        return self._given.line(int(found[1] or 1) - 1).error(message[found.end() :])

    def recorded(self, page: Page, *, simulated: bool = True) -> tuple[StoredRun, LabReport]:
        """What the job has stored, under the model's name. With no run the report is empty.

        If it is `simulated`, the run's remarks name the repairs that change how it moves.
        """
        run = run_of(page, self.job, self.name)
        report, source = run.result(LabReport) or LabReport(), self._read
        if self._is_installed and not _is_uninstalled(page.plan, self.name):
            source = self._from_package(page, run) if run.summary else None
        if source and report.floor is not None:
            source = Bundle(source.path, with_floor(source.xml, report.floor), source.assets)
        if source is None and run.summary and (stored := load(run.path).attachments):
            files = {name: as_bytes(content) for name, content in stored.items()}
            source = Bundle(Path(self.name), files.pop("").decode(), files)
        self.source = source
        if simulated and run.summary:
            header = run.summary.header
            header = replace(header, notes=(*as_notes(report.repairs), *header.notes))
            run = dataclasses.replace(run, summary=replace(run.summary, header=header))
        return run, report

    def check_key(self, report: LabReport, written: YamlNode) -> None:
        """The keyframe must exist."""
        key = self._key
        if key is not None and key != FIRST_KEY and key_index(report.keyframes, key) is None:
            raise written.error(f"{self.name} {no_keyframe(report.keyframes, key)}")

    def check_camera(self, summary: Summary, camera: CameraKeys | None, written: YamlNode) -> None:
        """The body that it follows, or the model's camera that it names, must exist."""
        cameras.check_keys(camera, written)
        if summary.variants:
            cameras.checked(camera, written, summary, self.name)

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
