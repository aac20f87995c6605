"""Facts, claims, metrics and parameters from other libraries' arrays, and diffs of GPU runs."""

import pytest
from msgspec.structs import replace

from replay import Recorder, Scene
from replay.diff.changes import Diff
from replay.diff.runs import compare
from replay.diff.wording import overview
from replay.format import pack

pytestmark = pytest.mark.slow


def record(array):
    rec = Recorder(fps=10)
    scene = Scene()
    scene.add_sphere(0.1, body=scene.add_body("ball"))
    values = array([0.5, 2.0])
    rec.variant("ball", scene).frame([[0, 0, values[1], 0, 0, 0, 1]], height=values[1])
    rec.param("mass", values[0], values=values)
    rec.fact("one", values[1])
    rec.fact("table", array([[1.0, 2.0]]))
    rec.fact("rows", [values])
    rec.claim("It is high", values[1] > 1)
    return rec.recording()


@pytest.mark.engine
@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_jax_values_give_what_lists_do(dtype):
    import jax.numpy as jnp

    assert pack(record(lambda values: jnp.array(values, dtype))).facts == record(list).facts
    found = record(lambda values: jnp.array(values, dtype))
    assert (found.claims, found.params) == (record(list).claims, record(list).params)
    assert found.variants[0].metrics["height"].tolist() == found.variants[0].poses[:, 0, 2].tolist()


@pytest.mark.parametrize("device", ["cpu", "NVIDIA L4"])
def test_a_diff_of_gpu_runs_says_that_they_may_differ_and_how_to_prevent_it(device):
    old = replace(pack(record(list)), device=device, engines={"warp": "1.20.1+cu12"})
    old = replace(old, packages={"torch": "2.9+cu128"})
    new = replace(old, facts={}, engines={"warp": "1.20.1"})
    run = compare("drop", old, new, 0)
    text = "".join(overview(Diff("a", "b", 0, (run,))))
    said = ("may differ by themselves: `drop`", "wp.config.deterministic", "torch.use_determ")
    assert {words in text for words in said} == {device != "cpu"}
    assert ("XLA" in text, run.engines) == (False, {})
