"""MuJoCo's way with notebooks: render frames, and hand them to mediapy."""

import ast
import io

import numpy as np
import PIL.Image
import pytest

import replay
from replay.run.local.notebook.films import only_films
from support.notebooks import code, notebook
from support.site_builds import build, new_site

pytestmark = pytest.mark.engine

SETUP = """\
import matplotlib.pyplot as plt
import mediapy as media
import mujoco
import numpy as np

def load(name, size):
    body = f'<body name="{name}" pos="0 0 1"><freejoint/><geom size="{size}"/></body>'
    body += '<camera pos="0 0 9"/>'
    model = mujoco.MjModel.from_xml_string(f"<mujoco><worldbody>{body}</worldbody></mujoco>")
    return model, mujoco.MjData(model)
"""
FILM = """\
frames = []
with mujoco.Renderer(model, 24, 32) as renderer:
    while data.time < 0.499:
        mujoco.mj_step(model, data)
        if len(frames) < data.time * 60:
            renderer.update_scene(data, 0)
            frames.append(renderer.render())
"""
REHEARSAL = "mujoco.mj_step(model, data, 50)\nmujoco.mj_resetData(model, data)\n"
STILL = """\
model, data = load("still", 0.3)
mujoco.mj_forward(model, data)
with mujoco.Renderer(model, 24, 32) as renderer:
    for height in (0.9, 1):
        data.qpos[2] = height
        mujoco.mj_forward(model, data)
        renderer.update_scene(data)
        picture = renderer.render()
    media.show_image(picture)
"""
CELLS = [
    SETUP,
    f"model, data = load('pea', 0.01)\n{REHEARSAL}{FILM}media.show_video(frames, fps=15)\n1",
    f"model, data = load('rock', 3)\n{FILM}",
    "media.show_video(frames, fps=60)",
    STILL,
    "mujoco.mj_step(model, data, 100)\nplt.plot([0, data.qpos[2]])",
    "media.show_video([np.full((4, 4, 3), shade) for shade in (0.2, 0.9)], fps=5)",
]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    files = {"tutorials/a.ipynb": notebook(*map(code, CELLS))}
    return build(new_site(tmp_path_factory, files)).ok()


@pytest.fixture(scope="module")
def recording(built):
    return replay.load(built.site.root / "replays/a.json")


@pytest.mark.engine
class TestWithMujoco:
    def test_a_player_stands_where_the_film_would(self, recording):
        kinds = [[output.kind for output in cell.outputs] for cell in recording.cells]
        assert kinds == [
            *([], ["player", "text"], [], ["player"], ["html"], ["picture", "player"], ["picture"])
        ]

    def test_each_has_its_own_model_and_the_pace_of_its_film(self, built):
        players = built.content("tutorials/a/").select("replay-player")
        assert [player.get("speed") for player in players] == ["0.25", None, None]
        for player, name, seconds in zip(
            players, ["pea", "rock", "still"], [0.5, 0.5, 0.2], strict=True
        ):
            file = built.site.root / "site/tutorials/a" / player["src"].partition("?")[0]
            (variant,) = replay.load(file).variants
            assert variant.bodies == [name] and not variant.label.startswith("In")
            assert variant.poses[-1, 0, 2] == pytest.approx(1 - 9.81 / 2 * seconds**2, abs=0.01)

    def test_a_picture_that_is_shown_is_real(self, recording):
        still, _, film = (PIL.Image.open(io.BytesIO(f.content)) if "svg" not in f.media_type else f
                          for f in recording.figures)  # fmt: skip
        assert np.asarray(still).max() > 50
        assert film.n_frames == 2


@pytest.mark.parametrize(
    ("more", "later", "is_film"),
    [
        ("media.show_video(frames)", "frames = []\nframes[0]", True),
        ("", "media.show_video(frames)\nlen(frames)", True),
        ("media.show_image(frames[0])", "", False),
        ("frames[-1]", "", False),
        ("print(frames[0])", "", False),
        ("print(time.time() - start)", "", False),
        ("last = frames[-1]", "plt.imshow(last)", False),
        ("", "frames = frames[::2]\nmedia.show_image(frames[0])", False),
    ],
)
def test_frames_go_undrawn_only_if_nothing_but_a_film_sees_them(more, later, is_film):
    assert only_films(ast.parse(FILM + more), [ast.parse(later)]) == is_film
