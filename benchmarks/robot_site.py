"""Real sites that show real robots, and what a browser fetches of them."""

import shutil
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, Page
from scene_site import build_site, gzipped

UR5E = "robosuite/models/assets/robots/ur5e/robot.xml"


def build_page(root: Path, model: Path) -> Path:
    """A site whose home page lets this model fall for 3 s."""
    shutil.copytree(model.parent, root / "robot")
    return build_site(root, f"```replay\nmodel: robot/{model.name}\nseconds: 3\n```\n")


def until_refined(page: Page) -> None:
    """Wait until the player has drawn its whole meshes."""
    page.wait_for_selector('replay-player[state="ready"]', timeout=0)
    page.wait_for_selector("replay-player canvas[aria-busy]", state="detached", timeout=0)


def fetched(browser: Browser, url: str, read: Callable[[Page], None]) -> dict[str, int]:
    """The gzipped size of each file that the page at `url` asks for while `read` runs."""
    responses = []
    with browser.new_context(reduced_motion="reduce") as context:
        page = context.new_page()
        page.on("response", lambda response: responses.append(response))
        page.goto(url, timeout=0)
        read(page)
        served = (each for each in responses if each.ok and each.url.startswith(url))
        return {each.url.removeprefix(url).split("?")[0]: gzipped(each.body()) for each in served}
