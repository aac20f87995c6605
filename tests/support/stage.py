"""The TypeScript reader and stage in Chromium, bundled from source with no player around them."""

import base64
import functools
import json
import subprocess

import numpy as np

from replay.data.geometry import Geometry
from replay.data.recording import Recording
from replay.data.tracks import Variant
from replay.format import dumps, pack
from support.pictures import decode_data_url
from support.sites import REPOSITORY

PLAYER = REPOSITORY / "plugins" / "player"
FRONT = {"azimuth": 90, "elevation": 0, "distance": 4, "target": [0, 0, 0], "fov": 30}
"""Looks along +y, so that x runs to the right and z up."""
ABOVE = FRONT | {"elevation": -90}
RED, GREEN, BLUE = (1, 0, 0, 1), (0, 1, 0, 1), (0, 0, 1, 1)


@functools.cache
def harness():
    command = [
        "node",
        REPOSITORY / "tests/player/stage/bundle.mjs",
        REPOSITORY / "tests/player/stage/harness.js",
    ]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout.decode()


def at(*places):
    """Unturned poses at these places."""
    places = np.asarray(places, dtype=float)
    return np.concatenate([places, np.broadcast_to([0, 0, 0, 1], (*places.shape[:-1], 4))], -1)


def variant(shapes=(), poses=None, label="run", geometry=None, **fields):
    """A variant at one frame a second. `poses` is frames × bodies × 7."""
    poses = np.empty((1, 0, 7)) if poses is None else np.asarray(poses, dtype=float)
    bodies = tuple(f"body {i}" for i in range(poses.shape[1]))
    fields.setdefault("times", np.arange(len(poses), dtype=float))
    return Variant(label, Geometry(bodies, tuple(shapes), **geometry or {}), poses=poses, **fields)


def as_text(*variants, **fields):
    return text_of(pack(Recording(fps=1, variants=variants, **fields)))


def text_of(file):
    return dumps(file).decode()


def _revive(part):
    return np.frombuffer(base64.b64decode(part["table"])) if part.keys() == {"table"} else part


class StagePage:
    """A page whose globals `stage`, `canvas`, `replay`, `log` and `seek` are those last shown."""

    def __init__(self, page):
        self.page = page
        self.js = page.evaluate
        page.set_content('<body style="margin: 0; height: 3000px">')
        page.add_script_tag(content=harness())
        page.add_script_tag(path=REPOSITORY / "plugins/replay/site/static/draco.js")

    def show(self, *variants, width=200, height=200, **options):
        self.show_text(as_text(*variants), width=width, height=height, **options)
        return self.pixels()

    def show_text(self, text, **options):
        self.js("([text, options]) => show(text, options)", [text, options])

    def pixels(self, code=""):
        """Run `code`, draw, and give height × width × RGBA."""
        url = self.js(f"() => {{ {code}; stage.draw(); return canvas.toDataURL(); }}")
        return decode_data_url(url)

    def data(self, code, argument=None):
        """The value of an expression that may `await` and read `it`, with its tables as arrays."""
        text = self.js(f"async (it) => plain({code})", argument)
        return json.loads(text, object_hook=_revive)

    def project(self, point, actor=0):
        return self.js("([actor, point]) => stage.project(actor, point)", [actor, list(point)])

    def color_at(self, pixels, point, actor=0):
        x, y = self.project(map(float, point), actor)
        return pixels[int(y), int(x)]


def hue(pixel):
    """The letter "r", "g" or "b" for a pixel that is clearly one of them, and "" for any other."""
    order = np.argsort(pixel[:3])
    return "rgb"[order[2]] if pixel[3] > 40 and pixel[order[2]] > pixel[order[1]] + 40 else ""


def outline(pixels, alpha=128):
    """Left, top, right and bottom of what is drawn."""
    rows, columns = np.nonzero(pixels[..., 3] >= alpha)
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1])
