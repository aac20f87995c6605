"""What a site is set up to do, apart from the tool that builds it."""

import json
import os
import posixpath
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct

from replay.core.errors import ReplayError, did_you_mean
from replay.core.paths import portable, relative
from replay.core.text import SourceLocation
from replay.data.header import Positive
from replay.record.job import DEFAULT_TIMEOUT, Mode, Project
from replay.run.cluster.address import LOCAL, check_scheduler
from replay.run.gpus import check_device
from replay.site.source.typed_keys import Keys, convert
from replay.site.source.yaml_nodes import YamlNode


class OptionKeys(Keys, frozen=True):
    """The plugin's options, and Sphinx's `replay_NAME`. docs/reference/options.md explains each."""

    tutorials: str = "tutorials"
    replays: str = "replays"
    models: tuple[str, ...] | str = ()
    record: Mode = "stale"
    track: tuple[str, ...] | str = ()
    ignore: tuple[str, ...] | str = ()
    device: str = "auto"
    jobs: Annotated[int, Meta(gt=0)] | Literal["auto"] = "auto"
    timeout: Positive = DEFAULT_TIMEOUT
    scheduler: str = LOCAL
    scheduler_wait: Positive = 30
    page_limit: Positive = 10


class SiteOptions(Struct, frozen=True):
    """The options with absolute paths, and what the builder's own settings add.

    Attributes:
        config: The configuration's file, in the project's root.
        models: The folders in which a model's bare name is looked up, in order.
        page_limit: In megabytes.
        excludes_pages: Whether the configuration leaves any out.
    """

    project: Project
    config: Path
    tutorials: Path
    models: tuple[Path, ...]
    mode: Mode
    page_limit: float
    docs: Path
    site_name: str = ""
    directory_urls: bool = True
    excludes_pages: bool = False

    def name_of(self, path: Path) -> str:
        """A path as messages and recordings give it: from the root, with forward slashes."""
        whole, root = str(path), f"{self.project.root}{os.sep}"
        if whole.startswith(root) and ".." not in whole:  # Much quicker, and nearly always so.
            return portable(whole[len(root) :].replace(os.sep, "/"))
        return relative(path, self.project.root)

    def address_of(self, uri: str) -> str:
        """Where the page `uri` is served, from the site's root."""
        folder, name = posixpath.split(posixpath.splitext(uri)[0])
        name = "index" if name == "README" else name
        if not self.directory_urls:
            return posixpath.join(folder, f"{name}.html")
        return posixpath.join(folder, "" if name == "index" else f"{name}/")


def _listed(names: tuple[str, ...] | str) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else names


def _mode(options: OptionKeys) -> Mode:
    asked, modes = os.environ.get("REPLAY_RECORD", "").strip() or options.record, get_args(Mode)
    if asked.lower() not in modes:
        raise ReplayError(f'REPLAY_RECORD cannot be "{asked}". {did_you_mean(asked, modes)}')
    mode: Mode = modes[modes.index(asked.lower())]
    return mode


def _scheduler(options: OptionKeys, root: Path) -> str | None:
    if asked := os.environ.get("REPLAY_SCHEDULER", "").strip():
        return check_scheduler(asked, Path.cwd(), "REPLAY_SCHEDULER")
    return check_scheduler(options.scheduler or LOCAL, root, 'the option "scheduler"')


def site_options(given: Mapping[str, Any], config: Path, **builder: Any) -> SiteOptions:
    """Check the options that the file `config` gives. `builder` has the fields from `docs` on."""
    written = json.dumps({k: v for k, v in given.items() if v is not None}, default=str)
    data, root = YamlNode.parse(written, SourceLocation(config.name)), config.parent
    options = convert(data, OptionKeys, "the options of replay")

    def folder(option: str, name: str) -> Path:
        path = Path(os.path.normpath(root / name))
        if (option, name) != ("tutorials", "tutorials") and not path.is_dir():
            raise data.error(
                f'the option "{option}" names {name}, which is not a folder in {root}. '
                "Make it, or mend the option."
            )
        return path

    tutorials = folder("tutorials", options.tutorials)
    models = (*(folder("models", name) for name in _listed(options.models)), tutorials / "models")
    project = Project(
        root=root,
        replays=Path(os.path.normpath(root / options.replays)),
        cache=root / ".cache" / "replay",
        track=_listed(options.track),
        ignore=_listed(options.ignore),
        device=check_device(options.device, 'the option "device"'),
        jobs=None if options.jobs == "auto" else options.jobs,
        timeout=options.timeout,
        scheduler=_scheduler(options, root),
        scheduler_wait=options.scheduler_wait,
    )
    mode = _mode(options)
    return SiteOptions(project, config, tutorials, models, mode, options.page_limit, **builder)
