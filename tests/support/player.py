"""A <replay-player> as a reader meets it, and the sites that the player's tests open."""

import csv
import shutil
from pathlib import Path

import numpy as np
from playwright.sync_api import expect

from support.browser import TIMEOUT_MS
from support.pictures import decode_data_url
from support.sites import REPOSITORY, Site

PALETTE = [(0, 114, 178), (213, 94, 0), (0, 158, 115), (204, 121, 167)]
"""The first variants' colours on a light page."""

THEMES = {
    "material": """
        theme:
          name: material
          font: false
          features: [navigation.instant]
          palette:
            - {scheme: default, toggle: {icon: material/weather-night, name: Go dark}}
            - {scheme: slate, toggle: {icon: material/weather-sunny, name: Go light}}
        """,
    "mkdocs": """
        theme: {name: mkdocs, highlightjs: false}
        use_directory_urls: false
        """,
    "readthedocs": """
        theme: {name: readthedocs, highlightjs: false}
        """,
}
_COMMON = """site_name: Test
plugins: [search, replay]
markdown_extensions: [pymdownx.superfences, {pymdownx.tabbed: {alternate_style: true}}]
"""
_MANY = "```replay\nscript: tutorials/01_drop.py\nheight: 120\ncharts: [height]\n```\n\n"
_PROBE = (Path(__file__).parents[1] / "player/player/probe.js").read_text()


class Sites:
    """The project in tests/player/player/project, built for a theme when first asked."""

    def __init__(self, root, url):
        self._project, self._url = Site(root / "project"), url
        self._served = root / "served"
        shutil.copytree(
            REPOSITORY / "tests/player/player/project", self._project.root, dirs_exist_ok=True
        )
        self._project.write("docs/many.md", "# Many\n\n" + 40 * _MANY)

    def folder(self, theme):
        folder = self._served / "under" / theme
        if not folder.exists():
            self._project.write("mkdocs.yml", THEMES[theme])
            config = self._project.read("mkdocs.yml") + _COMMON
            self._project.write("mkdocs.yml", f"{config}site_url: {self._url}under/{theme}/\n")
            self._project.build("--site-dir", folder).ok()
        return folder

    def url(self, page="", theme="material"):
        """Every site lies under a subpath, and the one in the mkdocs theme has flat URLs."""
        self.folder(theme)
        ending = ".html" if theme == "mkdocs" else "/"
        return f"{self._url}under/{theme}/{page and page + ending}"


def pixels(canvas):
    """A canvas as rows × columns × RGBA."""
    return decode_data_url(canvas.evaluate("canvas => canvas.toDataURL()"))


def where(picture, color):
    """The (x, y) of the opaque pixels that have the hue of `color`, in any light."""
    chroma = picture[..., :3] - picture[..., :3].mean(axis=-1, keepdims=True)
    wanted = np.subtract(color, np.mean(color))
    strength = np.linalg.norm(chroma, axis=-1)
    likeness = chroma @ wanted / (np.linalg.norm(wanted) * np.maximum(strength, 1))
    return np.argwhere((likeness > 0.97) & (strength > 30) & (picture[..., 3] > 200))[:, ::-1]


def frames(page, count=3):
    """Wait until the browser has shown `count` more frames."""
    page.evaluate("async (n) => { while (n--) await new Promise(requestAnimationFrame); }", count)


def probe(page):
    """Count in `window.probe` what later pages draw and hold."""
    page.add_init_script(_PROBE)


def open_for_instant_navigation(page, url):
    """Until Material has read its sitemap, it would leave a click to load a whole page."""
    page.goto(url)
    page.evaluate("addEventListener('click', (event) => event.preventDefault())")


def until(page, condition):
    """Wait, frame by frame, until `condition()` holds."""
    for _ in range(300):
        if condition():
            return
        frames(page, 2)
    raise AssertionError("the condition never held")


def downloaded(player, name):
    """The rows of the CSV file that the button of that name saves."""
    with player.page.expect_download() as saving:
        player.button(name).click()
    with saving.value.path().open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


class Player:
    def __init__(self, page, index=0):
        self.page = page
        self.element = page.locator("replay-player").nth(index)
        self.canvas = self.element.locator(".viewport canvas")
        self.charts = self.element.locator(".chart")

    @classmethod
    def open(cls, page, url):
        page.goto(url)
        return cls(page).ready()

    def ready(self, state="ready"):
        expect(self.element).to_have_attribute("state", state, timeout=TIMEOUT_MS)
        return self

    def run(self, statements, value=None):
        return self.element.evaluate(f"async (player, value) => {{ {statements} }}", value)

    def __getitem__(self, name):
        return self.run("return player[value]", name)

    def wait(self, condition):
        handle = self.element.element_handle()
        self.page.wait_for_function(f"player => {condition}", arg=handle, timeout=TIMEOUT_MS)
        handle.dispose()

    def seek(self, time):
        self.run("player.currentTime = value", time)
        return self

    def picture(self):
        frames(self.page)
        return pixels(self.canvas)

    def chart_picture(self, index):
        self.charts.nth(index).scroll_into_view_if_needed()
        canvas = self.charts.nth(index).locator("canvas")
        canvas.wait_for()
        frames(self.page)
        return pixels(canvas)

    def chart_point(self, index, across, down=0.5):
        """A place on the screen, by its share of a chart's plotting area."""
        area = self.charts.nth(index).locator(".u-over")
        self.charts.nth(index).scroll_into_view_if_needed()
        box = area.bounding_box()
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def button(self, name):
        return self.element.get_by_role("button", name=name, exact=True)

    def menu(self, name):
        """Open the menu, and give its item of that name."""
        if not self.element.locator(".menu").is_visible():
            self.button("More").click()
        return self.element.locator(".menu > *").filter(has_text=name)

    def table(self):
        """The cells of the table, row by row."""
        rows = self.element.locator(".table tbody tr")
        return rows.evaluate_all("rows => rows.map(row => [...row.cells].map(c => c.textContent))")
