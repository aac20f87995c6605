"""The viewer's unsaved edits, across reloads and tabs."""

import pytest
from playwright.sync_api import expect

from support.model import Viewer

pytestmark = pytest.mark.slow

FILES = {
    "m.xml": '<mujoco><include file="part.xml"/></mujoco>',
    "part.xml": '<a><worldbody><body><geom size="1" mass="1"/></body></worldbody></a>',
}
STORED = """async () => {
    const opening = indexedDB.open("replay-viewer");
    await new Promise((done) => (opening.onsuccess = done));
    const asking = opening.result.transaction("files").objectStore("files").count();
    await new Promise((done) => (asking.onsuccess = done));
    return asking.result;
}"""


@pytest.fixture
def tab(page, models):
    def open_tab():
        new = page.context.new_page()
        new.on("dialog", lambda dialog: dialog.accept())
        new.goto(f"{models[1]}viewer.html")
        return Viewer(new).ready("empty")

    return open_tab


def edit(viewer, kilograms):
    viewer.load(FILES)
    viewer.element.locator(".texts").select_option("part.xml")
    viewer.replace('mass="1"', f'mass="{kilograms}"')


def mass(viewer):
    return viewer.ready().inspector["facts"]["bodies"][0]["mass"]


def test_each_tab_keeps_its_edits_until_they_are_saved_or_discarded(tab):
    first, second = tab(), tab()
    edit(first, 7)
    edit(second, 9)
    first.page.reload()
    assert mass(first) == 7
    expect(first.editor).to_have_value(FILES["part.xml"].replace('mass="1"', 'mass="7"'))
    with first.page.expect_download():
        first.button("Save").click()
    expect(first.button("Discard")).to_be_hidden()
    assert first.page.evaluate(STORED) == 1

    second.page.close()
    third = tab()
    expect(third.element.get_by_role("listitem")).to_contain_text("m.xml")
    third.settled(third.button("Continue").click)
    assert mass(third) == 9
    third.settled(third.button("Discard").click)
    assert (mass(third), third.page.evaluate(STORED)) == (1, 0)


@pytest.mark.parametrize("blocked", [False, True])
def test_leaving_is_questioned_only_where_edits_cannot_be_kept(page, tab, blocked):
    if blocked:
        page.context.add_init_script("IDBFactory.prototype.open = () => { throw new Error('no') }")
    viewer = tab()
    edit(viewer, 7)
    asks = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    viewer.page.wait_for_function(f"{asks} === {str(blocked).lower()}")
