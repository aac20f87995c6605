"""Real MkDocs builds in this process, which spares each test Python's start, and their pages."""

import logging
import os
from dataclasses import dataclass
from unittest import mock

from bs4 import BeautifulSoup
from mkdocs.commands.build import build as build_site
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from support.sites import Site

MEASURED = '''\
"""Two falling balls

They drop for half a second.
"""

from replay import Recorder, Scene

scene = Scene()
scene.add_plane()
scene.add_sphere(0.1, body=scene.add_body("ball"))

rec = Recorder(fps=20)
g = rec.param("g", 8.0, values=[2.0, 8.0], label="Gravity", unit="m/s^2")
for start in (1.5, 2.5):
    run = rec.variant(f"from {start} m", scene, scene="high" if start > 2 else "low")
    for frame in range(rec.frames(0.5)):
        t = frame / rec.fps
        z = start - g / 2 * t**2
        run.frame([[0, 0, z, 0, 0, 0, 1]], height=z, speed=g * t)
rec.metric("height", unit="m", label="Height")
rec.fact("drop", start - z, unit="m", digits=3, label="Distance fallen")
rec.fact("steps", [{"t": t, "v": g * t} for t in (0.25, 0.5)], unit={"v": "m/s"}, digits=2)
rec.claim("No ball rises & none <b>sinks</b>", z > 0)
rec.save()
'''
"""A tutorial with variants, a sweep, facts and a claim. It falls 1 m, or 0.25 m at g = 2."""


@dataclass(frozen=True)
class Built:
    site: Site
    passed: bool
    errors: list[str]
    warnings: list[str]
    ran: list[str]

    def ok(self):
        assert self.passed, "\n".join(self.errors + self.warnings)
        return self

    def page(self, address=""):
        name = address if address.endswith(".html") else f"{address}index.html"
        return BeautifulSoup(self.site.read(f"site/{name}"), "html.parser")

    def content(self, address=""):
        page = self.page(address)
        return page.select_one("article.md-content__inner") or page.select_one("[role=main]")


class _Log(logging.Handler):
    def __init__(self):
        super().__init__()
        self.records = []

    def emit(self, record):
        self.records.append(record)

    def at(self, level):
        """Without the last lines of a build, which only point back to a script's failure."""
        said = (record.getMessage() for record in self.records if record.levelno == level)
        return [line for line in said if not line.endswith(" failed, as shown above.")]


def build(site, *, strict=True, record="", dirty=False):
    """Do what `mkdocs build -f` does, from a folder that is not the project's."""
    logger, log = logging.getLogger("mkdocs"), _Log()
    level, passed = logger.level, True
    logger.addHandler(log)
    logger.setLevel(logging.INFO)
    try:
        with mock.patch.dict(os.environ, REPLAY_RECORD=record, NO_MKDOCS_2_WARNING="1"):
            config = load_config(str(site.root / "mkdocs.yml"), strict=strict)
            config.plugins.on_startup(command="build", dirty=dirty)
            try:
                build_site(config, dirty=dirty)
            finally:
                config.plugins.on_shutdown()
    except Abort:
        passed = False
    finally:
        logger.removeHandler(log)
        logger.setLevel(level)
    lines = log.at(logging.INFO)
    ran = sorted(line.removeprefix("Recording ") for line in lines if line.startswith("Recording "))
    return Built(site, passed, log.at(logging.ERROR), log.at(logging.WARNING), ran)


def new_site(tmp_path_factory, files):
    """A project with these files, for the tests of a module to share."""
    site = Site(tmp_path_factory.mktemp("project"))
    for name, content in files.items():
        site.write(name, content)
    return site


def block(*lines):
    return "\n".join(["```replay", *lines, "```", ""])


def texts(elements):
    return [" ".join(element.get_text().split()) for element in elements]
