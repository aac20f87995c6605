"""Players in the saved output of a notebook that another plugin puts on a page.

Each is a frame that holds the whole player, as Jupyter needs. On a site they share one.
"""

import html
import re

from replay.core.errors import ReplayError
from replay.core.files import write_atomic
from replay.site.output.cache import digest
from replay.site.page import Page
from replay.site.player.embedding import Embedding
from replay.site.player.keys import ReplayKeys
from replay.site.recordings import stored_run
from replay.site.source.file_ref import ReplayFileRef
from replay.site.source.yaml_nodes import YamlNode

MARK = 'title="Replay"'
"""What HTML holds, if it holds such a frame."""

_FRAME = re.compile(rf"""<iframe(?=[^>]*?{MARK})(?:[^>"']|"[^"]*"|'[^']*')*+>\s*</iframe>""")
_SOURCE = re.compile(r"""\ssrcdoc=("[^"]*"|'[^']*')""")
_REPLAY = re.compile(r'<script type="application/json">(.*?)</script>', re.DOTALL)


def _player(page: Page, frame: str) -> str:
    source = _SOURCE.search(frame)
    if not (source and (replay := _REPLAY.search(html.unescape(source[1][1:-1])))):
        return frame
    name = f"output-{digest(replay[1])[:8]}"
    path = page.build.cache.folder / "saved" / f"{name}.json"
    write_atomic(path, replay[1].encode())
    file = ReplayFileRef(name, path, page.place.file, str(page.place))
    run = page.build.parts[name] = stored_run.finished(file, page.build.cache)
    if run.summary is None:
        return page.fail(ReplayError(run.message))
    embedding = Embedding(file, ReplayKeys(), YamlNode(None, page.place))
    player = embedding.player(page, "Simulation")
    return page.template(
        "figure.html", title="", player=player, caption="", claims=page.claims(run)
    )


def with_shared_player(page: Page, content: str) -> str:
    """The HTML with the site's own player in place of each frame. Then write `page.links()`."""
    return (
        _FRAME.sub(lambda frame: _player(page, frame[0]), content) if MARK in content else content
    )
