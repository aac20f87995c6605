"""All that a catalogue of 34 real robots fetches, gzipped, once it is scrolled to its end.

The robots are those of `example-robot-data`. Give a folder to keep a picture of the page in.

    python benchmarks/gallery_size.py [OUT]
"""

import sys
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page
from robot_site import fetched
from scene_site import build_site, gzipped, report, serving

from replay.export.browser import chromium

MAX_BYTES = 2_000_000
ROBOTS = (
    *("a1", "alex_sake_hands", "allegro_right_hand", "anymal-kinova", "b1", "baxter", "bolt"),
    *("borinot_flying_arm_2", "centauro", "finger_edu", "g1_29dof_rev_1_0", "go1", "go2"),
    *("hextilt_flying_arm_5", "hyq_no_sensors", "icub", "iris", "kinova", "laikago", "panda"),
    *("pr2", "quadrotor_base", "romeo", "so100", "so101", "solo12", "talos_full_v2", "tiago"),
    *("tiago_pro", "ur10_robot", "ur3_robot", "ur5_robot", "xarm7", "z1"),
)


def scroll_to_the_end(page: Page) -> None:
    cards = page.locator("replay-player").all()
    if len(cards) != len(ROBOTS):
        sys.exit(f"The page draws {len(cards)} of {len(ROBOTS)} robots.")
    for card in cards:
        card.scroll_into_view_if_needed(timeout=0)
        card.and_(page.locator('[state="ready"]')).wait_for(timeout=120_000)
    if len(sys.argv) > 1:
        page.screenshot(path=Path(sys.argv[1], "gallery.png"), full_page=True, timeout=0)


def main() -> None:
    installed = distribution("example-robot-data").locate_file("cmeel.prefix/share")
    with TemporaryDirectory() as folder, chromium() as browser:
        root = Path(folder)
        (root / "share").symlink_to(installed)
        found = {path.stem: path.relative_to(installed) for path in installed.rglob("*.urdf")}
        files = "".join(f"  - share/{found[name]}\n" for name in ROBOTS)
        site = build_site(root, f"```catalog\ndownloads: false\nfiles:\n{files}```\n", strict=False)
        with serving(site) as url:
            sizes = fetched(browser, url, scroll_to_the_end)
        whole = sum(
            gzipped(path.read_bytes()) for path in site.glob("assets/replay/runs/**/*.json")
        )
    total = sum(sizes.values())
    data = sum(size for name, size in sizes.items() if name.startswith("assets/replay/runs/"))
    print(f"The cards fetch {data:,} of the robots' {whole:,} bytes. The rest is theme and script.")
    report({f"{total:,} bytes in all (at most {MAX_BYTES:,})": total <= MAX_BYTES})


if __name__ == "__main__":
    main()
