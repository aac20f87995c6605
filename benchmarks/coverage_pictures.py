"""Drawing replays in Chromium, and laying the pictures out on contact sheets."""

import io
from contextlib import contextmanager

import numpy as np
from PIL import Image, ImageDraw

from replay.export.browser import chromium
from replay.export.page import standalone_page
from replay.site.output.publication import shipped

_SIZE, _ACROSS, _DOWN, _CAPTION = (320, 200), 6, 5, 16
_SHOW_THE_END = """async ([text, more]) => {
  const player = document.createElement("replay-player");
  const options = { autoplay: "false", loop: "false", charts: "[]", height: "280", ...more };
  for (const [name, value] of Object.entries(options)) player.setAttribute(name, value);
  const data = Object.assign(document.createElement("script"), { type: "application/json", text });
  player.append(data);
  const settled = new Promise((done) => {
    for (const event of ["ready", "error"]) player.addEventListener(event, done);
  });
  document.querySelector("main").replaceChildren(player);
  await settled;
  player.currentTime = player.duration;
  await new Promise(requestAnimationFrame);
  const isCoarse = () => player.shadowRoot.querySelector("canvas[aria-busy=true]");
  while (isCoarse()) await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  return player.getAttribute("state");
}"""


@contextmanager
def painter():
    """Gives a call that draws a replay's last frame into a PNG, and says what went wrong."""
    problems = []

    def paint(replay, picture, **attributes):
        problems.clear()
        if page.evaluate(_SHOW_THE_END, [replay.read_text("utf-8"), attributes]) != "ready":
            return "the player shows an error"
        scene = page.locator("replay-player canvas").first.bounding_box()
        shot = Image.open(io.BytesIO(page.screenshot(path=picture, clip=scene, timeout=0)))
        inside = np.asarray(shot.convert("L"), dtype=int)[10:-10, 10:-10]
        return problems[0] if problems else "the picture is blank" * bool(np.ptp(inside) < 24)

    with chromium() as browser:
        # One page for all, so that the shaders are compiled once.
        page = browser.new_page(viewport={"width": 480, "height": 700})
        page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.set_content(standalone_page("Coverage", []), timeout=0)
        page.add_script_tag(path=shipped("draco.js"))
        yield paint


def contact_sheets(pictures, stem):
    """Write `stem`-1.png and so on."""
    (width, height), each = _SIZE, _ACROSS * _DOWN
    for first in range(0, len(pictures), each):
        sheet = Image.new("RGB", (width * _ACROSS, (height + _CAPTION) * _DOWN), "white")
        for place, path in enumerate(pictures[first : first + each]):
            x, y = place % _ACROSS * width, place // _ACROSS * (height + _CAPTION)
            sheet.paste(Image.open(path).resize(_SIZE), (x, y + _CAPTION))
            ImageDraw.Draw(sheet).text((x + 4, y + 2), path.stem, fill="black", font_size=13)
        sheet.save(f"{stem}-{first // each + 1}.png")
