"""Each term of the UR5e's equation of motion against MuJoCo, then their torques along a swing."""

import mujoco
import numpy as np
from dynamics import JOINTS, MODEL, coriolis_matrix, gravity_torque, mass_matrix

from replay import Recorder

POSES = 50

rec = Recorder(fps=30)
duration = rec.param("duration", 1.0, values=[0.5, 1.0, 2.0], label="Time for a swing", unit="s")
model = mujoco.MjModel.from_xml_path(MODEL)
model.opt.disableflags |= mujoco.mjtDisableBit.mjDSBL_CONSTRAINT  # Random poses pass the floor.
data = mujoco.MjData(model)
home = model.key("home").qpos


def from_mujoco(q, qd):
    """The mass matrix, and the bias force C q̇ + g."""
    data.qpos, data.qvel = q, qd
    mujoco.mj_forward(model, data)
    dense = np.empty((6, 6))
    mujoco.mj_fullM(model, data, dense)
    return dense, data.qfrc_bias.copy()


rng = np.random.default_rng(0)
errors, eigenvalues, largest_bias = [], [], 0
for q, qd in rng.uniform(-3, 3, (POSES, 2, 6)):
    m, c = mass_matrix(q), coriolis_matrix(q, qd)
    their_m, bias = from_mujoco(q, qd)
    _, their_g = from_mujoco(q, 0)
    m_dot = (from_mujoco(q + 1e-6 * qd, 0)[0] - from_mujoco(q - 1e-6 * qd, 0)[0]) / 2e-6
    n = m_dot - 2 * c
    gaps = [m - their_m, m - m.T, c @ qd - (bias - their_g), n + n.T, gravity_torque(q) - their_g]
    errors.append([np.abs(gap).max() for gap in gaps])
    eigenvalues.append(np.linalg.eigvalsh(m).min())
    largest_bias = max(largest_bias, np.abs(c @ qd).max())
m_error, asymmetry, c_error, skew_error, g_error = np.max(errors, axis=0)

outstretched, upright = np.zeros(6), np.radians([0, -90, 0, -90, 0, 0])
wide, narrow = mass_matrix(outstretched)[0, 0], mass_matrix(upright)[0, 0]
rec.fact("poses", POSES)
rec.fact("m_error", m_error, unit="kg·m²", digits=1)
rec.fact("least_eigenvalue", min(eigenvalues), unit="kg·m²", digits=3)
rec.fact("pan_outstretched", wide, unit="kg·m²", digits=3)
rec.fact("pan_upright", narrow, unit="kg·m²", digits=3)
rec.fact("c_error", c_error, unit="N·m", digits=1)
rec.fact("c_largest", largest_bias, unit="N·m", digits=3)
rec.fact("skew_error", skew_error, unit="kg·m²/s", digits=1)
rec.fact("g_error", g_error, unit="N·m", digits=1)
rec.fact("g_outstretched", gravity_torque(outstretched)[1], unit="N·m", digits=3)
rec.claim("M, summed over the links, equals MuJoCo's mass matrix", m_error < 1e-10, always=True)
rec.claim("M is symmetric", asymmetry < 1e-12, always=True)
rec.claim("M is positive definite", min(eigenvalues) > 0, always=True)
rec.claim(
    "M depends on the pose: the base's inertia varies more than fivefold",
    wide > 5 * narrow,
    always=True,
)
rec.claim(
    "C q̇, from the Christoffel symbols, is MuJoCo's bias force less gravity",
    c_error < 1e-10,
    always=True,
)
rec.claim("Ṁ − 2C is skew-symmetric, with Ṁ taken from MuJoCo", skew_error < 1e-6, always=True)
rec.claim("g equals MuJoCo's bias force at rest", g_error < 1e-10, always=True)

# Out and back along half a cosine each way.
reach, rate = np.array([1.6, 0.7, -1.1, 0.4, 0, 0]), np.pi / duration
run, sum_error = rec.variant("UR5e", model), 0
for frame in range(rec.frames(2 * duration)):
    data.time = frame / rec.fps
    cos, sin = np.cos(rate * data.time), np.sin(rate * data.time)
    q, qd, qdd = home + reach * (1 - cos) / 2, reach * rate * sin / 2, reach * rate**2 * cos / 2
    terms = {
        "inertia": mass_matrix(q) @ qdd,
        "Coriolis": coriolis_matrix(q, qd) @ qd,
        "gravity": gravity_torque(q),
    }
    data.qpos, data.qvel, data.qacc = q, qd, qdd
    mujoco.mj_inverse(model, data)
    sum_error = max(sum_error, np.abs(sum(terms.values()) - data.qfrc_inverse).max())
    terms["total"] = data.qfrc_inverse
    run.frame(data, **{f"{JOINTS[j]}: {name}": t[j] for j in (0, 1) for name, t in terms.items()})

for name in ("inertia", "Coriolis", "gravity"):
    peak = np.abs(run.series(f"lift: {name}")).max()
    rec.fact(f"peak_{name.lower()}", peak, unit="N·m", digits=3)
rec.claim(
    "Along the swing, the three terms add up to MuJoCo's inverse dynamics",
    sum_error < 1e-10,
    always=True,
)
rec.save()
