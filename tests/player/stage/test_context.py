"""The shared WebGL context: many stages, its loss, its absence, and what a frame costs."""

import numpy as np
import pytest

from replay.data.geometry import Shape
from support.full_recording import full_recording
from support.stage import StagePage, at, variant

pytestmark = pytest.mark.slow

BALL = variant([Shape("plane", (0, 0, 0)), Shape("sphere", (0.5, 0, 0), 0)], [at((0, 0, 0.5))])
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def test_forty_stages_of_many_sizes_each_keep_their_own_picture(view):
    view.show(variant([Shape("box", (0.5,) * 3, 0)], [at((0, 0, 0))]))
    reds = view.js("""() => {
      const all = Array.from({ length: 40 }, (_, i) => mount(20 + i, 60 - i));
      all.forEach(({ stage }, i) => {
        stage.setActors([{ ...replay.variants[0], color: [i / 39, 0, 0, 1] }]);
        stage.draw();
      });
      return all.map(({ canvas, stage }) => {
        stage.dispose();
        canvas.remove();
        const middle = [canvas.width / 2, canvas.height / 2];
        return canvas.getContext("2d").getImageData(...middle, 1, 1).data[0];
      });
    }""")
    assert reds[-1] > 150 and np.all(np.array(reds[8:]) > reds[:-8])
    assert view.js("log.lost") == []


def test_it_draws_only_on_demand_and_once_for_many_changes(view):
    view.show(BALL)
    view.js("log.draws = 0")
    view.js(TWO_FRAMES)
    assert view.js("log.draws") == 0
    view.js("() => { stage.setDark(true); stage.resetView(); stage.setVisible(0, false); }")
    view.js(TWO_FRAMES)
    view.js(TWO_FRAMES)
    assert view.js("log.draws") == 1


@pytest.mark.parametrize("pause", ["null", TWO_FRAMES], ids=["within a frame", "frames later"])
def test_a_stage_in_a_hidden_tab_draws_when_it_is_shown(view, pause):
    view.show(BALL)
    view.js(TWO_FRAMES)
    drew_while_hidden = view.js(f"""async () => {{
      canvas.style.display = "none";
      stage.setActors(replay.variants);
      log.draws = 0;
      const drew = stage.draw();
      await {pause};
      canvas.style.display = "block";
      return drew;
    }}""")
    assert drew_while_hidden is False
    view.js(TWO_FRAMES)
    assert view.js("log.draws") == 1


def test_a_size_that_lasts_less_than_a_frame_does_not_stay(view):
    view.show(BALL, width=200)
    view.js(TWO_FRAMES)
    view.js("""() => {
      canvas.style.width = "50px";
      stage.arrange({});
      canvas.style.width = "200px";
    }""")
    view.js(TWO_FRAMES)
    assert view.js("canvas.width") == 200


@pytest.mark.parametrize("remedy", ["switcher.restoreContext()", "timers.pop()()"])
def test_a_lost_context_comes_back_with_the_same_picture(page, remedy):
    """The browser restores it, or else the stage runs out of patience and makes another."""
    view = StagePage(page)
    before = view.show(*full_recording().variants)
    view.js("""() => {
      window.switcher = Gpu.shared().renderer.getContext().getExtension("WEBGL_lose_context");
      window.timers = [];
      window.setTimeout = (callback) => timers.push(callback);
      switcher.loseContext();
    }""")
    page.wait_for_function("log.lost.length === 1")
    assert view.js("[stage.draw(), stage.pick(100, 100)]") == [False, None]
    view.js(f"() => {{ log.draws = 0; {remedy}; }}")
    page.wait_for_function("log.draws > 0")
    assert view.js("log.lost") == [True, False]
    np.testing.assert_array_equal(view.pixels(), before)


def test_without_webgl_there_is_no_stage_and_no_error(page):
    view = StagePage(page)
    view.js("() => { HTMLCanvasElement.prototype.getContext = () => null; }")
    assert view.js("mount(10, 10).stage") is None


def test_dispose_frees_every_buffer_and_texture(page):
    view = StagePage(page)
    view.js("""() => {
      window.live = new Set();
      const gl = WebGL2RenderingContext.prototype;
      for (const kind of ["Buffer", "Texture", "VertexArray", "Framebuffer", "Renderbuffer"]) {
        const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]];
        gl[`create${kind}`] = function () {
          const it = create.call(this);
          live.add(it);
          return it;
        };
        gl[`delete${kind}`] = function (it) { live.delete(it); remove.call(this, it); };
      }
    }""")
    view.show(BALL, width=40, height=40)
    base = view.js("stage.dispose(), live.size")
    view.show(*full_recording().variants, width=40, height=40)
    view.pixels("for (const layer of stage.layers) stage.setLayer(layer, true); seek(0.1)")
    view.pixels("stage.pick(20, 20); seek(0.4); for (const key of '++++++++') stage.key({ key })")
    assert view.js("live.size") > base + 20
    assert view.js("stage.dispose(), live.size") == base


def test_draw_calls_do_not_grow_with_the_bodies(view):
    def calls(count):
        shapes = [Shape(("box", "sphere")[i % 2], (0.3,) * 3, i) for i in range(count)]
        places = np.column_stack([*np.divmod(np.arange(count), 30), np.zeros(count)])
        view.show(variant(shapes, [at(*places)]))
        hit = view.js("(at) => stage.pick(...at)", view.project(places[-2].tolist()))
        assert hit["body"] == count - 2
        return view.js("""() => {
          const { info } = Gpu.shared().renderer;
          info.autoReset = false;
          info.reset();
          stage.draw();
          return info.render.calls;
        }""")

    assert 0 < calls(4) == calls(600)
