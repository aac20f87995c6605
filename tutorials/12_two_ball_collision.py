"""A collision of two balls

MuJoCo has no coefficient of restitution: its contacts are springs, and their damping sets it.
"""

import mujoco
import numpy as np

from replay import Recorder

DAMPING_RATIOS = [1, 0.5, 0.2, 0.05]

rec = Recorder(fps=100)
integrator = rec.param("integrator", "RK4", values=["RK4", "Euler"], label="Integrator")
rec.metric("energy", unit="J", label="Kinetic energy")
rec.metric("momentum", unit="kg·m/s", label="Momentum")
rec.metric("left", unit="m/s")
rec.metric("right", unit="m/s")


def spring_restitution(ratio):
    """The restitution of a damped spring that lets go as soon as it would pull."""
    return np.exp(-2 * ratio / np.sinc(np.arccos(ratio) / np.pi))


rows, momentum_errors = [], []
for ratio in DAMPING_RATIOS:
    model = mujoco.MjModel.from_xml_path("models/two_balls.xml")
    model.geom_solref[:, 1] = ratio
    model.opt.integrator = getattr(mujoco.mjtIntegrator, f"mjINT_{integrator.upper()}")
    data = mujoco.MjData(model)
    mujoco.mj_resetDataKeyframe(model, data, model.key("approach").id)
    masses = model.body_mass[1:]

    run = rec.variant(f"ζ = {ratio:g}", model)
    for _ in range(rec.frames(1.0)):
        v = data.qvel[[0, 6]]
        run.frame(data, left=v[0], right=v[1], momentum=masses @ v, energy=masses @ v**2 / 2)
        mujoco.mj_step(model, data, nstep=round(1 / (rec.fps * model.opt.timestep)))

    closing = run.series("left") - run.series("right")
    momentum, energy = run.series("momentum"), run.series("energy")
    e = -closing[-1] / closing[0]
    rows.append([ratio, e, spring_restitution(ratio), energy[-1]])
    momentum_errors.append(np.ptp(momentum))

_, restitution, predicted, after = np.transpose(rows)
# The centre of mass keeps its energy. Of the rest, the share e² survives.
carried = momentum[0] ** 2 / (2 * masses.sum())
energy_law = carried + (energy[0] - carried) * restitution**2

rec.fact(
    "outcomes",
    rows,
    columns=["Damping ratio", "Restitution", "Predicted", "Energy after"],
    unit={"Energy after": "J"},
    digits={"Restitution": 3, "Predicted": 3, "Energy after": 4},
)
rec.fact("momentum", momentum[-1], unit="kg·m/s", digits=3)
rec.fact("energy_before", energy[0], unit="J", digits=3)
rec.fact("energy_carried", carried, unit="J", digits=3)
rec.fact("least_bounce", restitution[0], digits=3, label="Restitution at critical damping")
rec.fact("most_bounce", restitution[-1], digits=3, label="Restitution at the least damping")
rec.fact("gains_energy", after.max() > energy[0])

rec.claim("Momentum changes by less than 10⁻¹² kg·m/s", max(momentum_errors) < 1e-12, always=True)
rec.claim(
    "The energy afterwards is the centre of mass's, plus e² times the rest",
    np.allclose(after, energy_law, rtol=1e-9),
    always=True,
)
rec.claim(
    "Each restitution is within 5% of a damped spring's",
    np.allclose(restitution, predicted, rtol=0.05),
)
rec.claim("No collision gains energy", after.max() < energy[0])
rec.save()
