"""All script and style that a replay page adds to its theme's, gzipped, beside viser's client.

python benchmarks/bundle_size.py
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import viser_page
from playwright.sync_api import Browser
from scene_site import build, build_site, gzipped, report, serving
from scenes import FPS, SCENES, simulate

from replay.export.browser import chromium

TARGET_BYTES = 161_000
_INLINE = """[...document.querySelectorAll("style, script:not([src], [type*=json])")]
    .map((element) => element.textContent).join("")"""


def weights(browser: Browser, site: Path, path: str) -> dict[str, int]:
    """The gzipped size of each script and style sheet that the page really asks for."""
    responses = []
    with serving(site) as url, browser.new_context(reduced_motion="reduce") as context:
        page = context.new_page()
        page.on("response", lambda response: responses.append(response))
        page.goto(url + path, wait_until="networkidle")
        page.wait_for_function("!document.querySelector('replay-player:not([state=ready])')")
        found = {
            response.url.removeprefix(url).split("?")[0]: gzipped(response.body())
            for response in responses
            if response.request.resource_type in ("script", "stylesheet", "font")
        }
        return found | {"inline": gzipped(page.evaluate(_INLINE).encode())}


def main() -> None:
    with TemporaryDirectory() as folder, chromium() as browser:
        root = Path(folder)
        theme = weights(browser, build_site(root / "plain", plugin=False), "")
        page = weights(browser, build(root / "ours", ["bounce"]), "tutorials/bounce/")
        viser_page.export(root / "viser", *simulate(SCENES["bounce"]()), FPS)
        viser = gzipped((root / "viser/index.html").read_bytes())
    added = {name: size - theme.get(name, 0) for name, size in page.items()}
    added = {name: size for name, size in added.items() if size > 0}
    for name, size in added.items():
        print(f"{size:>9,}  {name}")
    total = sum(added.values())
    print(f"{viser:>9,}  viser's client, {viser / total:.1f} times as much")
    report({f"{total:>9,}  gzipped bytes in all, target {TARGET_BYTES:,}": total <= TARGET_BYTES})


if __name__ == "__main__":
    main()
