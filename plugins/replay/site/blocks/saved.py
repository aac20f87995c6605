"""A recording in a notebook's saved output. `notebooks/saved_players.py` makes these blocks."""

import re

from markupsafe import Markup

from replay.core.errors import ReplayError
from replay.core.files import write_atomic
from replay.core.safe_html import safe_html
from replay.site.block import Block
from replay.site.output.cache import digest
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.player.embedding import Embedding
from replay.site.player.keys import ReplayKeys
from replay.site.recordings import stored_run
from replay.site.source.block_source import BlockSource
from replay.site.source.file_ref import ReplayFileRef
from replay.site.source.yaml_nodes import YamlNode


class SavedPlayer(Block):
    """Its body is the replay, and after that the tables of its facts."""

    def __init__(self, fence: BlockSource, plan: Plan) -> None:
        self._place = fence.place
        self._replay, _, self._rest = fence.body.partition("</script>")

    def render(self, page: Page) -> str:
        name, cache = f"output-{digest(self._replay)[:8]}", page.build.cache
        path = cache.folder / "saved" / f"{name}.json"
        if not path.is_file():
            write_atomic(path, self._replay.encode())
        file = ReplayFileRef(name, path, self._place.file, str(self._place))
        run = page.build.parts[name] = stored_run.finished(file, cache)
        if run.summary is None:
            raise ReplayError(run.message)
        embedding = Embedding(file, ReplayKeys(), YamlNode(None, self._place))
        tables = "".join(re.findall(r"<table>.*?</table>", self._rest, re.DOTALL))
        return page.template(
            "figure.html",
            title="",
            player=embedding.player(page, "Simulation"),
            caption=Markup(safe_html(tables)) if tables else "",
            claims=page.claims(run),
        )
