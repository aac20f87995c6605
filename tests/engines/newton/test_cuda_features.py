"""SolverSteel on a CPU, asked for what it has only on CUDA."""

import newton
import pytest

import replay

pytestmark = [pytest.mark.engine, pytest.mark.slow]


def ball(mode):
    builder = newton.ModelBuilder()
    config = newton.ModelBuilder.ShapeConfig(friction_mode=newton.ShapeFrictionMode[mode])
    builder.add_shape_sphere(builder.add_body(), radius=0.1, cfg=config)
    return builder.finalize(device="cpu")


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("mode", "options", "error", "words"),
    [
        ("SLIDING_ROLLING", {}, replay.ReplayError, "asks for rolling friction"),
        ("SLIDING_TORSIONAL", {}, replay.ReplayError, "asks for spin friction"),
        ("SLIDING", {"enable_joint_friction": True}, NotImplementedError, "joint_friction"),
        ("SLIDING", {"contact_compliance": True}, NotImplementedError, "contact_compliance"),
    ],
)
def test_it_fails_and_says_to_use_cuda(mode, options, error, words):
    replay.Recorder()
    with pytest.raises(error, match=f"{words}.*`device: cuda`"):
        newton.solvers.SolverSteel(ball(mode), **options)


def test_what_a_cpu_has_is_left_alone():
    replay.Recorder()
    assert newton.solvers.SolverSteel(ball("SLIDING")).model.body_count == 1
    assert newton.solvers.SolverXPBD(ball("SLIDING_ROLLING")).model.body_count == 1
