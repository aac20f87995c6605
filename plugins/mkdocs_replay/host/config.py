"""The plugin's options in `mkdocs.yml`."""

import math
import os
from pathlib import Path
from typing import Any, get_args

from mkdocs.config import config_options as options
from mkdocs.config.base import (
    BaseConfigOption,
    Config,
    ConfigErrors,
    ConfigWarnings,
    ValidationError,
)

from replay.core.errors import ReplayError, did_you_mean
from replay.record.job import DEFAULT_TIMEOUT, Mode, Project
from replay.run.cluster.address import LOCAL, check_scheduler
from replay.run.gpus import is_device
from replay.site.options import SiteOptions

_MODES: tuple[Mode, ...] = get_args(Mode)


class _Positive(options.OptionallyRequired[float]):
    def run_validation(self, value: object) -> float:
        if type(value) in (int, float) and 0 < (number := float(str(value))) < math.inf:
            return number
        raise ValidationError(f'it must be a number above 0, not "{value}".')


class _Jobs(BaseConfigOption[int | None]):
    def run_validation(self, value: object) -> int | None:
        if value in (None, "auto"):
            return None
        if type(value) is int and value > 0:
            return value
        raise ValidationError(f'it must be auto or a whole number above 0, not "{value}".')


class _Device(options.OptionallyRequired[str]):
    def run_validation(self, value: object) -> str:
        if isinstance(value, str) and is_device(value):
            return value
        raise ValidationError(f'it must be auto, cpu, cuda or cuda:N, not "{value}".')


class _Names(BaseConfigOption[tuple[str, ...]]):
    def run_validation(self, value: object) -> tuple[str, ...]:
        names = [value] if isinstance(value, str) else value or []
        if isinstance(names, list | tuple) and all(isinstance(name, str) for name in names):
            return tuple(names)
        raise ValidationError(f'it must be a list of names, not "{value}".')


class ReplayConfig(Config):  # type: ignore[no-untyped-call]
    """docs/reference/options.md explains each option."""

    tutorials = options.Type(str, default="tutorials")
    replays = options.Type(str, default="replays")
    record = options.Choice(_MODES, default="stale")
    track = _Names()
    ignore = _Names()
    device = _Device(default="auto")
    jobs = _Jobs()
    timeout = _Positive(default=DEFAULT_TIMEOUT)
    scheduler = options.Optional(options.Type(str))
    scheduler_wait = _Positive(default=30)
    page_limit = _Positive(default=10)

    def validate(self) -> tuple[ConfigErrors, ConfigWarnings]:
        """MkDocs only warns of a mistyped option, and would then build something else."""
        errors, _ = super().validate()
        known = [name for name, _ in self._schema]
        for name in sorted(map(str, self.keys() - set(known))):
            choices = did_you_mean(name, known, "The options are")
            errors.append((name, ValidationError(f"there is no such option. {choices}")))
        return errors, []

    def _scheduler(self, root: Path) -> str | None:
        if asked := os.environ.get("REPLAY_SCHEDULER", "").strip():
            return check_scheduler(asked, Path.cwd(), "REPLAY_SCHEDULER")
        return check_scheduler(self.scheduler or LOCAL, root, 'the option "scheduler"')

    def settings(self, root: Path, docs: Path, **site: Any) -> SiteOptions:
        """The options, for the project whose `mkdocs.yml` lies in `root`."""
        asked = os.environ.get("REPLAY_RECORD", "").strip() or self.record
        mode = next((mode for mode in _MODES if mode == asked.lower()), None)
        if mode is None:
            raise ReplayError(f'REPLAY_RECORD cannot be "{asked}". {did_you_mean(asked, _MODES)}')
        tutorials, replays = (
            Path(os.path.normpath(root / p)) for p in (self.tutorials, self.replays)
        )
        if self.tutorials != "tutorials" and not tutorials.is_dir():
            raise ReplayError(
                f'the option "tutorials" names {self.tutorials}, which is not a folder in {root}. '
                "Make it, or mend the option."
            )
        project = Project(
            root=root,
            replays=replays,
            cache=root / ".cache" / "replay",
            track=self.track,
            ignore=self.ignore,
            device=self.device,
            jobs=self.jobs,
            timeout=self.timeout,
            scheduler=self._scheduler(root),
            scheduler_wait=self.scheduler_wait,
        )
        return SiteOptions(project, docs, tutorials, mode, self.page_limit, **site)
