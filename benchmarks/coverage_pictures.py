"""Drawing replays in Chromium, and laying the pictures out on contact sheets."""

import io
import os
import shutil
from contextlib import contextmanager

import numpy as np
from PIL import Image, ImageDraw

from replay.display import Titled, standalone_page
from replay.format import read_whole

_SIZE, _ACROSS, _DOWN, _CAPTION = (384, 240), 5, 5, 16
_PLAYER = "document.querySelector('replay-player')"
_AT_THE_END = f"""async () => {{
  {_PLAYER}.currentTime = {_PLAYER}.duration;
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
}}"""


@contextmanager
def painter():
    """Gives a call that draws a replay's last frame into a PNG, and says what went wrong."""
    from playwright.sync_api import Error, sync_playwright

    names = (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    found = next(filter(None, (name and shutil.which(name) for name in names)), None)

    def paint(replay, picture):
        options = {"autoplay": "false", "loop": "false", "charts": "[]", "height": "280"}
        html = picture.with_suffix(".html")
        html.write_text(standalone_page("", [Titled("", read_whole(replay), "", options)]), "utf-8")
        page, problems = browser.new_page(viewport={"width": 480, "height": 700}), []
        page.set_default_timeout(300_000)
        page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        page.on("pageerror", lambda error: problems.append(str(error)))
        try:
            page.goto(html.as_uri())
            page.wait_for_selector("replay-player:not([state=loading])")
            if page.get_attribute("replay-player", "state") != "ready":
                return "the player shows an error"
            page.evaluate(_AT_THE_END)
            shot = page.locator("replay-player canvas").first.screenshot(path=picture)
        except Error as error:
            return f"not drawn: {error.message.splitlines()[0]}"
        finally:
            page.close()
            html.unlink()
        inside = np.asarray(Image.open(io.BytesIO(shot)).convert("L"), dtype=int)[10:-10, 10:-10]
        return problems[0] if problems else "the picture is blank" * bool(np.ptp(inside) < 24)

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=found, args=["--disable-background-networking"]
        )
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
