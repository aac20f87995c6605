"""This repository's own site, built from its committed recordings."""

import json
import os
import re
import shutil
from urllib.parse import unquote, urlsplit

import pytest
from lxml import html

from replay.format import read_whole
from support.browser import WITHOUT_WEBGL
from support.sites import REPOSITORY, Site

pytestmark = pytest.mark.slow

WIDGETS = "replay-player, replay-lab, replay-model"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    scratch = Site(tmp_path_factory.mktemp("ours"))
    flags = ("-f", REPOSITORY / "mkdocs.yml", "-d", scratch.root / "site")
    scratch.build(*flags, env={"REPLAY_RECORD": "never"}).ok()
    return scratch.root / "site"


def test_the_recordings_stay_small():
    assert sum(path.stat().st_size for path in (REPOSITORY / "replays").rglob("*.json")) < 15e6


def test_no_link_is_broken(folder):
    broken = []
    for path in folder.rglob("index.html"):
        for link in html.parse(path).xpath("//article//@href | //article//@src"):
            url = urlsplit(link)
            if not url.scheme and not (path.parent / unquote(url.path)).exists():
                broken.append((path.relative_to(folder), url.path))
    assert broken == []


# Each setting's ticks as they are drawn: a tick is the only mark that has a border.
EVERY_SETTING = """async (player, settings) => {
    const seen = [];
    player.hidden = true; // Or it would draw its charts each time.
    for (const values of settings) {
        await player.setValues(values);
        const claims = `[data-run="${player.getAttribute("run")}"] [data-holds]`;
        seen.push([...document.querySelectorAll(claims)].map((claim) => [
            claim.lastChild.textContent.trim(),
            claim.dataset.holds,
            getComputedStyle(claim, "::before").borderBottomStyle === "solid",
        ]));
    }
    return seen;
}"""


@pytest.fixture(scope="module")
def unindexed(folder):
    """The site with nothing to search. Indexing and drawing are most of a page's time."""
    copy = shutil.copytree(folder, folder.with_name("unindexed"), copy_function=os.link)
    index = copy / "search/search_index.json"
    empty = json.loads(index.read_bytes()) | {"docs": []}
    index.unlink()
    index.write_text(json.dumps(empty))
    return copy


def without_webgl(page):
    page.add_init_script(WITHOUT_WEBGL)
    return page


def test_at_every_setting_a_claim_has_a_tick_only_if_it_holds(unindexed, new_page, serve):
    page, url = without_webgl(new_page(reduced_motion="reduce")), serve(unindexed)
    verdicts = []
    for path in sorted(unindexed.rglob("index.html")):
        tags = re.findall(r"<replay-player [^>]*>", path.read_text(encoding="utf-8"))
        # One with `values` is fixed at a setting, and so are the claims under it.
        names = re.findall(r' run="([^"]+)"', "".join(t for t in tags if " values=" not in t))
        files = {name: read_whole(REPOSITORY / f"replays/{name}.json") for name in names}
        if sweeps := {name: file for name, file in files.items() if file.settings}:
            page.goto(url + path.relative_to(unindexed).as_posix())
        for name, file in sweeps.items():
            runs = [*(file.assets[setting.asset].replay for setting in file.settings), file]
            player = page.locator(f'replay-player[run="{name}"]:not([values])').first
            seen = player.evaluate(EVERY_SETTING, [run.values for run in runs])
            recorded = [[[c.text, str(c.holds).lower(), c.holds] for c in r.claims] for r in runs]
            assert seen == recorded, (path, name)
            verdicts += (claim.holds for run in runs for claim in run.claims)
    assert verdicts.count(True) > 200 and False in verdicts


def test_every_page_opens_on_a_phone(folder, unindexed, new_page, serve):
    phone = {"viewport": {"width": 390, "height": 900}, "reduced_motion": "reduce"}
    # One page in twenty is drawn and indexed.
    whole = new_page(**phone), serve(folder)
    quick = without_webgl(new_page(**phone)), serve(unindexed)
    for number, path in enumerate(sorted(folder.rglob("index.html"))):
        (page, url), name = quick if number % 20 else whole, path.relative_to(folder).as_posix()
        page.goto(url + name)
        if (widget := page.locator(WIDGETS).filter(visible=True).first).count():
            widget.evaluate("widget => widget.scrollIntoView()")
            page.wait_for_function(
                "widget => widget.getAttribute('state') != 'loading'", arg=widget.element_handle()
            )
        assert page.locator('[state="error"]').count() == 0, name
        assert page.evaluate("document.documentElement.scrollWidth") <= 390, name
        assert page.problems == [], name
