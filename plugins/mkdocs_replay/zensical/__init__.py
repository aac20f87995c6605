"""Building under Zensical, which runs Markdown extensions and no plugins.

    zensical.yml ──calls──▶ stage() ──writes──▶ .replay-stage/ ──▶ Zensical ──▶ our extension

Zensical calls `stage` whenever it reads its configuration, so no build can start from an old stage.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown.extensions import Extension


def stage(config_file: str) -> str:
    """Stage the site, and return the path of the configuration to inherit from."""
    from mkdocs_replay.zensical.command import attach

    return attach(config_file)


def makeExtension() -> "Extension":
    """The blocks, for the pages of the stage."""
    from mkdocs_replay.zensical.extension import StagedExtension

    return StagedExtension()
