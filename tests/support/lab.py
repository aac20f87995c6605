"""A <replay-lab> as a reader meets it, and the site that the labs' tests open."""

import re
import shutil

from PIL import Image

from support.browser import TIMEOUT_MS
from support.player import Player, frames
from support.site_builds import build
from support.sites import REPOSITORY, Site

_CONFIG = """
site_name: Labs
site_url: {url}
use_directory_urls: false
theme: {{name: material, font: false, features: [navigation.instant]}}
plugins: [{{replay: {{models: [models]}}}}]
"""
_TETRAHEDRON = "v 0 0 0\nv .2 0 0\nv 0 .2 0\nv 0 0 .2\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n"


def next_event(name):
    """JavaScript for a promise of the lab's next such event, which fails sooner than hang."""
    return f"""new Promise((done, fail) => {{
        const timer = setTimeout(fail, {TIMEOUT_MS}, new Error("no {name} came"));
        player.addEventListener("{name}", () => done(clearTimeout(timer)), {{once: true}});
    }})"""


def lesson_lab(lesson):
    """The `lab` fence of one of our own lessons, just as it stands there."""
    text = (REPOSITORY / f"docs/lessons/{lesson}.md").read_text(encoding="utf-8")
    return re.search(r"(?s)```lab\n.*?\n```\n", text)[0]


def _lesson_quiz():
    text = (REPOSITORY / "docs/lessons/newton-euler.md").read_text(encoding="utf-8")
    question = re.search(r"(?s)  - kind: predict\n.*?\n(?=  - |```)", text)[0]
    return f"```quiz\nid: predict\nquestions:\n{question}```\n"


def build_labs(root, url):
    """Build tests/player/lab/project, with the lessons' labs as pages of their own."""
    site = Site(root)
    shutil.copytree(REPOSITORY / "tests/player/lab/project", root, dirs_exist_ok=True)
    for model in ("two_balls.xml", "ur5e.xml"):
        content = (REPOSITORY / "tutorials/models" / model).read_bytes()
        site.write(f"tutorials/models/{model}", content)
    site.write("mkdocs.yml", _CONFIG.format(url=url))
    site.write("docs/balls.md", f"# Balls\n\n{lesson_lab('newton-euler')}")
    site.write("docs/arm.md", f"# Arm\n\n{lesson_lab('ur5e')}")
    site.write("docs/predict.md", f"# Predict\n\n{_lesson_quiz()}")
    site.write("models/meshes/wedge.obj", _TETRAHEDRON)
    Image.new("RGB", (4, 4), (0, 200, 0)).save(root / "models/green.png")
    return build(site).ok()


class Lab(Player):
    def __init__(self, page, name=None):
        self.page = page
        self.element = page.locator(f"replay-lab#{name}" if name else "replay-lab").first
        self.canvas = self.element.locator(".viewport canvas")
        self.charts = self.element.locator(".chart")
        self.problems = self.element.locator(".problems")
        self.notice = self.element.locator(".notice")

    def start(self):
        """Load the engine, and stand at the first frame."""
        self.element.scroll_into_view_if_needed()
        self.act("player.play(); player.pause()")
        return self

    def act(self, statements):
        """Run statements that make the worker send a frame, and wait for that."""
        self.run(f"{statements}; await {next_event('timeupdate')}")
        return self["readouts"]

    def finish(self):
        """Play to `stopAt` as fast as it goes, and give the readouts."""
        self.run("player.playbackRate = 1000; player.play()")
        self.wait("player.ended")
        return self["readouts"]

    def slide(self, label, value):
        self.element.get_by_role("slider", name=label).fill(str(value))

    def shown(self):
        """The readouts as the reader sees them."""
        frames(self.page)
        names, values = (self.element.locator(tag).all_text_contents() for tag in ("dt", "dd"))
        return {
            name: value.replace("\u00a0", " ") for name, value in zip(names, values, strict=True)
        }
