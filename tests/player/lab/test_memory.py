"""Resets and page changes leave nothing behind."""

import pytest

from support.lab import next_event
from support.player import open_for_instant_navigation, until

pytestmark = pytest.mark.slow

RERUN = f"""
    player.playbackRate = 1000;
    for (let run = 0; run < value; run++) {{
        player.reset();
        player.play();
        await {next_event("ended")};
    }}
"""
START_AND_LEAVE = f"""async () => {{
    const player = document.querySelector("replay-lab");
    canvases.push(new WeakRef(player.shadowRoot.querySelector("canvas")));
    player.play();
    await {next_event("timeupdate")};
    history.back();
}}"""


def heap_of(session):
    """The bytes that the page's JavaScript holds, once garbage is collected."""
    for _ in range(2):
        session.send("HeapProfiler.collectGarbage")
    heap = session.send("Runtime.getHeapUsage")
    return heap["usedSize"] + heap["backingStorageSize"]


def test_200_resets_leave_the_heaps_flat(visit):
    lab = visit("memory")
    session = lab.page.context.new_cdp_session(lab.page)
    # The heap of the engine is what is measured, and drawing would only take time.
    lab.canvas.evaluate("canvas => { canvas.hidden = true; }")

    def measure(runs):
        lab.run(RERUN, runs)
        lab.button("Measure").click()
        lab.wait("player.readouts.Used > 0")
        return lab["readouts"]["Used"], heap_of(session)

    before, after = measure(10), measure(200)
    assert lab.problems.text_content() == ""
    assert after[0] - before[0] < 50_000
    assert after[1] - before[1] < 600_000


def test_50_page_changes_leave_the_heap_flat_and_no_worker(labs, new_page):
    page = new_page(viewport={"width": 420, "height": 600})
    open_for_instant_navigation(page, f"{labs[1]}index.html")
    session = page.context.new_cdp_session(page)
    page.evaluate("window.canvases = []")

    def change(times):
        # No locators here: they would keep the elements that they find alive.
        for _ in range(times // 2):
            page.evaluate("document.querySelector('nav a[href$=\"memory.html\"]').click()")
            page.wait_for_function("!!document.querySelector('replay-lab[state=ready]')")
            page.evaluate(START_AND_LEAVE)
            page.wait_for_function("!document.querySelector('replay-lab')")
        until(page, lambda: not page.workers)
        return heap_of(session)

    before, after = change(4), change(50)
    assert page.evaluate("canvases.length") == 27  # So no page was loaded in full.
    # Chromium's autofill remembers the latest controls that it saw.
    assert page.evaluate("canvases.filter((each) => each.deref()).length") <= 2
    # Material itself keeps a little of each page. One kept engine would hold 6 MB, and a copy of
    # the player for each page 9 MB.
    assert after - before < 3_000_000
