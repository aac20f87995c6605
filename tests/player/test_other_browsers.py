"""The core of the browser tests, in Firefox and in WebKit."""

import numpy as np
import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from support.browser import TIMEOUT_MS, serving
from support.other_browsers import BROWSERS, driving
from support.pictures import decode_data_url
from support.player import PALETTE, where
from support.site_builds import new_site
from support.sites import REPOSITORY

pytestmark = [pytest.mark.browser, pytest.mark.engine, pytest.mark.slow]

FALL = """
import trimesh
from replay import Recorder, Scene

rec = Recorder(fps=20)
gravity = rec.param("gravity", 4.0, values=[1.0, 4.0])
ball, scene = trimesh.creation.icosphere(4, 0.25), Scene()
scene.add_plane()
scene.add_mesh(ball.vertices, ball.faces, body=scene.add_body("ball"))
run = rec.variant("fall", scene)
for frame in range(rec.frames(1.0)):
    height = 2.25 - gravity / 2 * (frame / rec.fps) ** 2
    run.frame([[0, 0, height, 0, 0, 0, 1]], height=height)
rec.fact("end", height, unit="m")
rec.claim("It lands", height < 0.3)
rec.save()
"""
FILES = {
    "mkdocs.yml": "site_name: Test\ntheme: {name: material, font: false}\nplugins: [replay]\n"
    "use_directory_urls: false",
    "fall.py": FALL,
    "ball.xml": "<mujoco><worldbody><body pos='0 0 1'><freejoint/><geom size='.1'/>"
    "</body></worldbody></mujoco>",
    "docs/index.md": """
        # Fall

        It ends at `{fact} end`, by $h = g t^2 / 2$.

        ```replay
        {script: fall.py, id: fall, autoplay: false, height: 200}
        ```

        ```quiz
        questions: [{q: "Which way?", options: [Up, Down], answer: 1}]
        ```
        """,
    "docs/lab.md": """
        # Lab

        ```lab
        {model: ball.xml, height: 200, readouts: [{label: z, expr: "data.qpos[2]"}]}
        ```
        """,
}
WATCH = "window.errors = []; addEventListener('error', (event) => errors.push(event.message))"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    site = new_site(tmp_path_factory, FILES)
    site.build().ok()
    with serving(site.root / "site") as url:
        yield site.root / "site", url


@pytest.fixture(scope="module", params=BROWSERS)
def driver(request):
    with driving(request.param) as started:
        yield started


class Widget:
    """The first widget of a page, which scripts know as `it`."""

    def __init__(self, driver, url):
        self.driver = driver
        driver.get(url)
        driver.execute_script(WATCH)
        self.wait("it.getAttribute('state') === 'ready'")

    def run(self, code):
        return self.driver.execute_script(
            "const it = document.querySelector('replay-player, replay-lab');"
            f"return (async () => {{ {code} }})()"
        )

    def wait(self, condition):
        WebDriverWait(self.driver, TIMEOUT_MS / 1000, 0.1).until(
            lambda _: self.run(f"if (it.error) throw it.error; return !!({condition})")
        )

    def press(self, selector, keys):
        self.run(f"it.shadowRoot.querySelector({selector!r}).focus()")
        ActionChains(self.driver).send_keys(keys).perform()

    def picture(self, selector=".viewport canvas"):
        return decode_data_url(
            self.run(f"""for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame);
                return it.shadowRoot.querySelector({selector!r}).toDataURL()""")
        )

    def text(self, selector):
        return " ".join(self.driver.find_element("css selector", selector).text.split())

    def problems(self):
        """Errors of scripts, and what axe finds."""
        axe = REPOSITORY / "plugins/player/node_modules/axe-core/axe.min.js"
        self.driver.execute_script(axe.read_text(encoding="utf-8"))
        return self.run("""
            const found = await window.axe.run("article", { preload: false });
            return [...window.errors, ...found.violations.map((each) => each.id)]""")


def test_a_mesh_falls_and_its_chart_is_drawn(driver, built):
    player = Widget(driver, built[1])
    high = where(player.picture(), PALETTE[0])
    player.press(".viewport canvas", "k")
    player.wait("it.currentTime > 0.1")
    player.run("it.pause(); it.currentTime = 1")
    low = where(player.picture(), PALETTE[0])
    assert len(high) > 50 and low[:, 1].min() > high[:, 1].max()
    assert len(where(player.picture(".chart canvas"), PALETTE[0])) > 50
    assert player.problems() == []


def test_facts_and_claims_follow_the_slider_from_disk(driver, built):
    player = Widget(driver, (built[0] / "index.html").as_uri())
    verdict = "document.querySelector('[data-holds]').dataset.holds"
    assert "ends at 0.25 m" in player.text("article") and player.run(f"return {verdict}") == "true"
    player.press(".params input", Keys.ARROW_LEFT)
    player.wait(f"{verdict} === 'false'")
    assert "ends at 1.75 m" in player.text("article")


def test_dragging_turns_the_view(driver, built):
    player = Widget(driver, built[1])
    before, canvas = player.picture(), player.run("return it.shadowRoot.querySelector('canvas')")
    ActionChains(driver).drag_and_drop_by_offset(canvas, 80, 30).perform()
    assert not np.array_equal(player.picture(), before)


def test_a_lab_falls_freely(driver, built):
    lab = Widget(driver, f"{built[1]}lab.html")
    lab.run("await it.play()")
    lab.wait("it.currentTime > 0.2")
    time, height = lab.run("""it.pause(); await new Promise((done) => setTimeout(done, 500));
        return [it.currentTime, Object.values(it.readouts)[0]]""")
    assert float(height) == pytest.approx(1 - 9.81 / 2 * time * (time + 0.002), abs=1e-3)
    assert lab.problems() == []


def test_a_quiz_is_graded(driver, built):
    page = Widget(driver, built[1])
    page.run("document.querySelector('replay-quiz').scrollIntoView({block: 'center'})")
    driver.find_elements("css selector", ".replay-quiz-option")[1].click()
    driver.find_element("css selector", ".replay-quiz-button").click()
    assert page.text(".replay-quiz-feedback") == "Correct."
