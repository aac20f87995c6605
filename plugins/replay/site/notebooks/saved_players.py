"""Players in the saved output of a notebook that another plugin puts on a page.

Each is a frame that holds the whole player, as Jupyter needs. On a site they share one.
"""

import html
import re
from collections.abc import Iterator

from replay.core.text import SourceLocation
from replay.site.source.block_source import BlockSource

_MARK = 'title="Replay"'
_FRAME = re.compile(rf"""<iframe(?=[^>]*?{_MARK})((?:[^>"']++|"[^"]*+"|'[^']*+')*+)>\s*</iframe>""")
_SOURCE = re.compile(r"""\ssrcdoc=("[^"]*"|'[^']*')""")
_CONTENT = re.compile(r'<script type="application/json">(.*?)</main>', re.DOTALL)


def split_at_players(content: str, place: SourceLocation) -> Iterator[str | BlockSource]:
    """The HTML in pieces, with a block in the place of each such frame."""
    position = 0
    for frame in _FRAME.finditer(content) if _MARK in content else ():
        source = _SOURCE.search(frame[1])
        if source and (inside := _CONTENT.search(html.unescape(source[1][1:-1]))):
            yield content[position : frame.start()]
            yield BlockSource("replay-saved", inside[1], place)
            position = frame.end()
    yield content[position:]
