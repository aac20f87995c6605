"""A <replay-model> and a <replay-viewer> as a reader meets them."""

import io
import zipfile

import numpy as np
from playwright.sync_api import expect

from support.lab import next_event
from support.player import Player
from support.sites import REPOSITORY

PROJECT = REPOSITORY / "tests/player/model/project"


def plain(texts):
    return [" ".join(text.split()) for text in texts]


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


class Inspector(Player):
    def __init__(self, page):
        self.page = page
        self.element = page.locator("replay-model")
        self.canvas = self.element.locator(".model canvas")
        self.card = self.element.locator(".card")

    def compiled(self):
        self.wait("player.facts")
        return self

    def role(self, role, name):
        return self.element.get_by_role(role, name=name)

    def texts(self, selector):
        return plain(self.element.locator(selector).all_inner_texts())

    def tab(self, name):
        self.role("tab", name).click()
        return self

    def posed(self, action):
        """Do something that moves a joint, and give `qpos` after it."""
        self.run(f"window.posed = {next_event('pose')}")
        action()
        self.page.evaluate("window.posed")
        return self["qpos"]

    def findings(self):
        """The cases under each title of the Checks tab."""
        return {
            finding.locator(".lead > :last-child").inner_text(): plain(
                finding.locator(".case").all_inner_texts()
            )
            for finding in self.tab("Checks").element.locator(".finding").all()
        }

    def assert_agrees_with(self, model):
        """Its numbers are those of the `MjModel` that Python's MuJoCo has compiled."""
        bodies, joints = self["facts"]["bodies"], self["facts"]["joints"]
        assert [body["name"] for body in bodies] == [
            model.body(i).name or f"body {i}" for i in range(1, model.nbody)
        ]
        columns = {
            "parent": model.body_parentid - 1,
            "mass": model.body_mass,
            "carried": model.body_subtreemass,
            "center": model.body_ipos,
            "moments": model.body_inertia,
            "geoms": model.body_geomnum,
        }
        for key, column in columns.items():
            ours = [body[key] for body in bodies]
            np.testing.assert_allclose(ours, column[1:], rtol=1e-5, atol=1e-8, err_msg=key)
        ranges = [joint["range"] or [0, 0] for joint in joints]
        np.testing.assert_allclose(np.reshape(ranges, (-1, 2)), model.jnt_range)


class Viewer(Player):
    def __init__(self, page):
        self.page = page
        self.element = page.locator("replay-viewer")
        self.inspector = Inspector(page)
        self.editor = self.element.locator("textarea")
        self.problems = self.element.locator(".viewer > .problems")
        self.refusal = self.element.locator(".refusal")

    def give(self, files):
        """Choose these files, which are names with their text or bytes."""
        payloads = [
            {
                "name": name,
                "mimeType": "",
                "buffer": data.encode() if isinstance(data, str) else data,
            }
            for name, data in files.items()
        ]
        self.element.locator("input.files").set_input_files(payloads)

    def settled(self, action, state="ready"):
        self.run("player.removeAttribute('state')")
        action()
        self.wait("['ready', 'error'].includes(player.getAttribute('state'))")
        assert self.element.get_attribute("state") == state, self.problems.inner_text()
        return self.inspector

    def load(self, files, state="ready"):
        return self.settled(lambda: self.give(files), state)

    def replace(self, old, new, state="ready"):
        text = self.editor.input_value()
        assert old in text
        return self.settled(lambda: self.editor.fill(text.replace(old, new)), state)

    def expect_message(self, line, words):
        """It stands in the editor, right under that line."""
        marked, remark = (self.element.locator(name) for name in (".marked", ".remark"))
        expect(marked).to_have_attribute("data-line", str(line))
        expect(remark).to_contain_text(words)
        row = marked.bounding_box()
        assert 0 <= remark.bounding_box()["y"] - row["y"] - row["height"] < 5
