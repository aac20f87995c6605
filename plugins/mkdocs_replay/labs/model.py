"""A lab's model: its files, which need no engine, and the job that compiles it."""

import re
from pathlib import Path

from mkdocs_replay.data import Data
from mkdocs_replay.labs.keys import LabKeys
from mkdocs_replay.labs.syntax import line_in
from mkdocs_replay.plan import Plan
from replay.errors import ReplayError, did_you_mean
from replay.header import RunSpec
from replay.models.lab_report import INLINE, VERSION
from replay.models.source import read_source
from replay.run.job import Job, name_for

_SUFFIXES = ("", ".xml", ".urdf")


def _find(plan: Plan, given: Data) -> tuple[Path, str]:
    """The file, and its portable name. A bare name is looked for among the tutorials' models."""
    text, folder = given.text, plan.settings.tutorials / "models"
    if re.search(r"[/\\]", text) or (plan.project.root / text).is_file():
        return plan.path(given), plan.portable(given)
    for path in (folder / f"{text}{suffix}" for suffix in _SUFFIXES):
        plan.watch(path)
        if path.is_file():
            return path, plan.settings.name_of(path)
    names = sorted(path.stem for path in folder.glob("*") if path.suffix in _SUFFIXES[1:])
    choices = f" {did_you_mean(text, names, 'It holds')}" if names else ""
    raise given.error(
        f'there is no model "{text}" beside mkdocs.yml or in {plan.settings.name_of(folder)}/.'
        f"{choices}"
    )


class LabModel:
    """The `model` or `xml` of one block.

    Attributes:
        name: What messages call it.
        source: All its files.
        job: Stores its opening scene and a `LabReport`.
    """

    def __init__(self, plan: Plan, keys: LabKeys, data: Data) -> None:
        if (keys.model is None) == (keys.xml is None):
            raise (data["xml"] if keys.xml else data).error(
                'a lab takes exactly one of "model", which names a file, and "xml".'
            )
        self._given = data["model" if keys.xml is None else "xml"]
        path, given = plan.project.root / INLINE, INLINE
        if keys.xml is None:
            path, given = _find(plan, self._given)
        self.name = given if keys.xml is None else "the lab's xml"
        try:
            self.source = read_source(path, text=keys.xml)
        except ReplayError as error:
            raise self.error(str(error)) from None
        for file in self.source.files:
            plan.watch(file)
        key = "" if keys.key is None else str(keys.key)
        inline = () if keys.xml is None else (keys.xml,)
        spec = RunSpec(module="replay.models.lab_scene", args=(VERSION, key, given, *inline))
        stem = re.sub(r"[^\w-]+", "_", path.stem, flags=re.ASCII).strip("_")[:50]
        name = name_for(spec).replace("lab_scene", f"lab-{stem}")
        self.job = plan.need(Job(name, spec, str(self._given.place), output=True))

    def error(self, message: str) -> ReplayError:
        """A mistake in the model, at its line of the page if it is written there."""
        found = re.match(rf"[^\n]*?{INLINE}(?::(\d+))?: ", message)
        if not found:
            return self._given.error(message)
        return line_in(self._given, int(found[1] or 1) - 1).error(message[found.end() :])
