"""The runs behind a model's card and its downloads."""

from pathlib import PurePosixPath

from replay.core.errors import ReplayError
from replay.core.text import SourceLocation
from replay.data.header import RunSpec
from replay.format import read
from replay.models.catalog.reports import VERSION
from replay.record.job import Job
from replay.site.plan import Plan
from replay.site.rendering.model_jobs import model_job

_MODULES = {"catalog": "entry_job", "downloads": "downloads_job"}


def job_for(kind: str, given: str, place: SourceLocation) -> Job:
    """The "catalog" or the "downloads" run of the model with this portable name."""
    spec = RunSpec(module=f"replay.models.catalog.{_MODULES[kind]}", args=(VERSION, given))
    path = PurePosixPath(given)
    stem = path.parent.name if path.stem == "scene" else path.stem
    return model_job(spec, place, kind, stem)


def recorded_models(plan: Plan) -> list[str]:
    """The models that a catalogue has recorded, by their portable names."""
    names = []
    for path in sorted(plan.project.replays.glob("catalog-*.json")):
        try:
            spec = read(path).run
        except ReplayError as error:
            # Its model would drop out of the site without a word, and then be pruned.
            raise ReplayError(f"{error} Restore or delete it.") from None
        if spec and spec.module and spec.module.endswith(f".{_MODULES['catalog']}"):
            names.append(spec.args[-1])
    return list(dict.fromkeys(names))
