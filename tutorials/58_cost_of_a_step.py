"""What steps and iterations cost

A ball rolls into a wall of bricks, with a clock on the time step and on the solver.
"""

import copy
from functools import partial

import mujoco

from replay import Recorder

BRICKS = "".join(
    f'<body pos="0 {0.13 * (i - (3 - row) / 2)} {0.04 + 0.08 * row}"><freejoint/>'
    '<geom type="box" size="0.04 0.06 0.04" mass="0.3"/></body>'
    for row in range(4)
    for i in range(4 - row)
)
XML = f"""
<mujoco>
  <option timestep="0.002"/>
  <default><geom friction="0.6"/></default>
  <worldbody>
    <geom type="plane" size="0 0 1"/>
    <body name="ball" pos="-0.8 0.02 0.07">
      <freejoint/> <geom size="0.07" mass="1.5" rgba="0.3 0.3 0.33 1"/>
    </body>
    {BRICKS}
  </worldbody>
</mujoco>
"""
SOLVERS = {"Newton": mujoco.mjtSolver.mjSOL_NEWTON, "PGS": mujoco.mjtSolver.mjSOL_PGS}

rec = Recorder(fps=50)
rec.metric("iterations", label="Iterations in a step")
rec.metric("contacts", label="Contacts")


def scene(**options):
    model = mujoco.MjModel.from_xml_string(XML)
    for name, value in options.items():
        setattr(model.opt, name, value)
    data = mujoco.MjData(model)
    data.qvel[[0, 4]] = 2.0, 2.0 / 0.07
    return model, data


means = {}
for label, solver in SOLVERS.items():
    model, data = scene(solver=solver)
    run = rec.variant(label, model)
    for _ in range(rec.frames(1.5)):
        # Bodies that do not touch are solved apart, as islands. This is the slowest island.
        run.frame(data, iterations=data.solver_niter.max(), contacts=data.ncon)
        if data.qvel[0] < 1.8:
            run.event("Impact")
        mujoco.mj_step(model, data, nstep=10)
    means[label] = run.series("iterations").mean()


def simulate(model, start, seconds):
    mujoco.mj_step(model, copy.copy(start), nstep=round(seconds / model.opt.timestep))


steps = {f"Euler, {ms} ms": scene(timestep=ms / 1000) for ms in (8, 4, 2, 1)}
steps["RK4, 4 ms"] = scene(timestep=0.004, integrator=mujoco.mjtIntegrator.mjINT_RK4)
calls = {label: partial(simulate, *pair, 0.6) for label, pair in steps.items()}
by_step = rec.timing("by_step", calls, per=0.6, label="One simulated second")

# One problem for every solver: the standing wall, with no answer from the last step to start from.
model, standing = scene()
mujoco.mj_step(model, standing, nstep=100)
cold = mujoco.mjtDisableBit.mjDSBL_WARMSTART
solves = {
    f"PGS, {n} iteration{'s' * (n > 1)}": scene(
        solver=SOLVERS["PGS"], iterations=n, tolerance=0, disableflags=cold
    )
    for n in (1, 10, 100)
}
solves["Newton, to its tolerance"] = scene(disableflags=cold)

errors, weight = {}, 9.81 * model.body_mass[2:].sum()
for label, (model, data) in solves.items():
    data.qpos, data.qvel = standing.qpos, standing.qvel
    mujoco.mj_forward(model, data)
    errors[label] = 100 * abs(data.qfrc_constraint[8::6].sum() / weight - 1)

calls = {label: partial(mujoco.mj_forward, *pair) for label, pair in solves.items()}
notes = {label: f"{e:.2g}% off" if e > 0.1 else "under 0.1% off" for label, e in errors.items()}
rec.timing("by_solver", calls, rounds=31, label="One mj_forward", notes=notes)

one, ten, hundred, newton = errors.values()
rec.fact("newton_iterations", means["Newton"], digits=2)
rec.fact("pgs_iterations", means["PGS"], digits=2)
rec.claim("More iterations of PGS come nearer to carrying the wall's weight", one > ten > hundred)
rec.claim("The Newton solver carries it to within 0.1%", newton < 0.1)
rec.claim("It needs under a third of the iterations of PGS", means["Newton"] < means["PGS"] / 3)
rec.claim(
    "Eight times the steps take more than twice the time",
    by_step["Euler, 1 ms"] > 2 * by_step["Euler, 8 ms"],
)
rec.save()
