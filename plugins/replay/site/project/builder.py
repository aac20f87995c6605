"""The site builder of a project, as the commands see it."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from replay.core.errors import ReplayError
from replay.site.options import SiteOptions
from replay.site.plan import Plan
from replay.site.project.generated import take_listed


class Builder(ABC):
    """A package offers one by the entry point `replay.builders`, named for its file's suffix.

    Args:
        config: The site's configuration. For `new_site` it is not there yet.
    """

    def __init__(self, config: Path) -> None:
        self.config = Path(os.path.normpath(config.absolute()))

    @property
    @abstractmethod
    def name(self) -> str:
        """The package that builds the site."""

    @property
    @abstractmethod
    def settings(self) -> SiteOptions:
        """The site's options. Its pages are not read."""

    @property
    @abstractmethod
    def enabled(self) -> bool:
        """Whether this is a site's configuration that has our plugin."""

    @property
    @abstractmethod
    def output(self) -> Path:
        """The folder that builds write to."""

    @property
    @abstractmethod
    def serve_command(self) -> str:
        """What previews the site, from the folder of its configuration."""

    @property
    @abstractmethod
    def build_command(self) -> str:
        """What builds the site of `$CONFIG` into `$RUNNER_TEMP/site`, and fails at any warning."""

    @abstractmethod
    def scan(self, *, excluded: bool = False) -> Plan:
        """Scan the site as a build does. With `excluded`, also the pages that it leaves out."""

    @abstractmethod
    def distributions(self) -> Iterable[metadata.Distribution]:
        """The builder, and the site's theme, plugins and extensions, as installed here."""

    @abstractmethod
    def enable(self) -> None:
        """Add our plugin to the configuration, and change nothing else."""

    @abstractmethod
    def new_site(self, name: str, first: str | None) -> dict[Path, str]:
        """The files of a new site, whose home page shows the tutorial `first`."""

    def page_text(self, markdown: str) -> tuple[str, str]:
        """The suffix and the text of a new tutorial's page, given our template for it."""
        return ".md", markdown


def builder_for(config: Path | str) -> Builder:
    """The builder that takes this configuration."""
    for entry in metadata.entry_points(group="replay.builders", name=Path(config).suffix[1:]):
        kind: type[Builder] = entry.load()
        return kind(Path(config))
    raise ReplayError(f"{config}: this is not a site's configuration. Name mkdocs.yml or conf.py.")


def load_plan(config: Path | str, *, excluded: bool = False) -> Plan:
    """Scan a site, with the blocks that macros, docstrings and plugins wrote in its last build.

    Mistakes in its pages are left in `mistakes`.
    """
    plan = builder_for(config).scan(excluded=excluded)
    take_listed(plan)
    return plan
