"""Determinism and chaos

A double pendulum is run again from the same start, and from one that differs by a hair.
"""

import mujoco
import numpy as np

from replay import Recorder

XML = """
<mujoco>
  <option timestep="0.001" integrator="RK4"><flag energy="enable"/></option>
  <default><geom contype="0" conaffinity="0"/><joint axis="0 1 0"/></default>
  <worldbody>
    <geom type="cylinder" fromto="0 -0.03 0.8  0 0.03 0.8" size="0.02"/>
    <body name="upper" pos="0 0 0.8">
      <joint/>
      <geom type="capsule" fromto="0 0 0  0 0 -0.3" size="0.008"/>
      <geom pos="0 0 -0.3" size="0.035"/>
      <body name="lower" pos="0 0 -0.3">
        <joint/>
        <geom type="capsule" fromto="0 0 0  0 0 -0.3" size="0.008"/>
        <geom pos="0 0 -0.3" size="0.035"/>
      </body>
    </body>
  </worldbody>
</mujoco>
"""

rec = Recorder(fps=50)
nudge = rec.param("nudge", 1e-6, values=[1e-9, 1e-6, 1e-3], label="Nudge", unit="rad")
rec.metric("apart", unit="rad", label="Difference in angle")
model = mujoco.MjModel.from_xml_string(XML)


def compare(label, release, offset, slot):
    """Run twice, the second time as a ghost. Return their difference, and the energy's range."""
    first, second = mujoco.MjData(model), mujoco.MjData(model)
    first.qpos[0] = np.radians(release)
    second.qpos[0] = np.radians(release) + offset

    solid = rec.variant(label, model, slot=slot)
    ghost = rec.variant(f"{label}, again", model, slot=slot, ghost=True)
    energies = []
    for _ in range(rec.frames(12.0)):
        solid.frame(first)
        ghost.frame(second, apart=np.linalg.norm(first.qpos - second.qpos))
        for data in (first, second):
            mujoco.mj_step(model, data, nstep=20)
            mujoco.mj_forward(model, data)  # A step leaves the energy of its last RK4 stage.
        energies.append(first.energy.sum())
    return ghost.times, ghost.series("apart"), np.ptp(energies) / energies[0]


_, repeated, _ = compare("Same start", 140, 0, slot=0)
times, wild, energy_range = compare("Nudged", 140, nudge, slot=1)
_, calm, _ = compare("Nudged, low", 20, nudge, slot=2)

parted = times[wild > 0.1][0] if wild.max() > 0.1 else np.inf
early = times < parted
rec.fact("parted", parted, unit="s", digits=2)
rec.fact("tenfold", 1 / np.polyfit(times[early], np.log10(wild[early]), 1)[0], unit="s", digits=2)
rec.fact("calm", calm.max() / nudge, digits=2)
rec.claim(
    "From the same start, the two runs are equal in every frame", not repeated.any(), always=True
)
rec.claim("From high up, the nudge grows to more than a radian", wild.max() > 1, always=True)
rec.claim("From low down, it grows less than tenfold", calm.max() < 10 * nudge, always=True)
rec.claim("The wild run keeps its energy to one part in 100,000", energy_range < 1e-5, always=True)
rec.save()
