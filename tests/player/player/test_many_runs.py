"""A replay with more runs than fit side by side."""

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.engine, pytest.mark.slow]

EPISODES = """
    import mujoco
    m = mujoco.MjModel.from_xml_string('''<mujoco model="ball"><worldbody>
      <geom type="plane" size="1 1 .1"/><body><freejoint/><geom size=".1"/></body>
      </worldbody></mujoco>''')
    for episode in range(1, 20):
        d = mujoco.MjData(m)
        d.qpos[2] = 0.2 + episode / 20
        mujoco.mj_step(m, d, 10 * episode)
"""


def test_the_reader_picks_eight_runs_at_a_time(site, page, serve):
    site.write("episodes.py", EPISODES)
    site.write("docs/index.md", "```replay\nscript: episodes.py\nautoplay: false\n```\n")
    site.build().ok()
    assert "--replay-slots:8;--replay-variants:8" in site.read("site/index.html")
    page.goto(serve(site.root / "site"))
    player, keys = page.locator("replay-player"), page.locator(".legend button")
    expect(keys).to_have_text([f"ball {n}" for n in range(1, 9)])
    picker = page.get_by_role("combobox", name="Runs")
    expect(picker.locator("option")).to_have_text(["1–8 of 19", "9–16 of 19", "17–19 of 19"])
    picker.select_option("17–19 of 19")
    expect(keys).to_have_text(["ball 17", "ball 18", "ball 19"])
    assert player.evaluate("player => player.duration") == pytest.approx(0.38)
