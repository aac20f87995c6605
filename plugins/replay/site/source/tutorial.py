"""One tutorial: a script, and the page text beside it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from msgspec import Struct

from replay.core.text import Passage
from replay.record.job import Job
from replay.site.source.file_ref import ReplayFileRef
from replay.site.source.notebook import Notebook
from replay.site.source.outline import Heading, Part
from replay.site.source.yaml_nodes import YamlNode

FOLDER = "tutorials"
"""Where the tutorials lie in the site, whatever the folder of the scripts is called."""


class Tutorial(Struct, frozen=True):
    """`group` and `description` are plain text.

    Attributes:
        uri: Its page's path under the docs folder.
        text: The page text's file, if there is one.
        front: The front matter of that.
        meta: The part of it that is for the theme.
        order: Where it stands among the others, before all that have none.
        mistake: What is wrong with it. There is then no job.
        cells: The part of the page that a notebook makes.
        copy: The file that is published in a notebook's place.
    """

    name: str
    uri: str
    script: Path
    source: str
    text: Path | None
    number: str
    heading: Heading
    group: str
    description: str
    introduction: Passage
    sections: Passage
    front: YamlNode
    meta: dict[str, Any]
    job: Job | None
    mistake: str = ""
    order: int | None = None
    stand_in: ReplayFileRef | None = None
    notebook: Notebook | None = None
    cells: tuple[Part, ...] = ()
    copy: Path | None = None

    @property
    def shown(self) -> Job | ReplayFileRef | None:
        """What its player plays: its job's recording, or a classic one until there is that."""
        return self.stand_in or self.job

    @property
    def title(self) -> str:
        return self.heading.text


def by_group(tutorials: Iterable[Tutorial]) -> dict[str, list[Tutorial]]:
    """Those with no group come first, and then each group in the order of its first tutorial."""
    groups: dict[str, list[Tutorial]] = {"": []}
    for tutorial in tutorials:
        groups.setdefault(tutorial.group, []).append(tutorial)
    return {group: members for group, members in groups.items() if members}
