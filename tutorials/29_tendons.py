"""Tendons

A weight tries to lift a load: on one strand of rope, then on two.
"""

import mujoco
import numpy as np

from replay import Recorder

WEIGHT = 1.0
XML = """
<mujoco>
  <option timestep="0.001"/>
  <default><site size="0.012" rgba="0.3 0.3 0.3 1"/></default>
  <worldbody>
    <geom type="box" pos="0 0 1.22" size="0.26 0.04 0.01"/>
    <site name="over_weight" pos="-0.2 0 1.2"/>
    <site name="over_load" pos="0.1 0 1.2"/>
    <site name="anchor" pos="0.2 0 1.2"/>
    <body name="weight" pos="-0.2 0 0.6">
      <joint name="weight" type="slide" axis="0 0 1"/>
      <geom type="cylinder" size="0.04 0.05" mass="{weight}" rgba="0.6 0.6 0.62 1"/>
      <site name="weight" pos="0 0 0.05"/>
    </body>
    <body name="load" pos="0.15 0 0.6">
      <joint name="load" type="slide" axis="0 0 1"/>
      <geom type="box" size="0.07 0.05 0.05" mass="{load}"/>
      <site name="left" pos="-0.05 0 0.06"/>
      <site name="right" pos="0.05 0 0.06"/>
    </body>
  </worldbody>
  <tendon>
    <spatial name="rope" width="0.004" rgba="0.6 0.45 0.25 1" solreflimit="0.004 1">{path}</spatial>
  </tendon>
</mujoco>
"""
PATHS = {
    1: ["weight", "over_weight", "over_load", "left"],
    2: ["weight", "over_weight", "over_load", "left", "right", "anchor"],
}

rec = Recorder(fps=100)
load = rec.param("load", 1.4, values=[1.0, 1.4, 2.0], label="Load", unit="kg")
rec.metric("rise", unit="m", label="Rise of the load")

rows = []
for strands, sites in PATHS.items():
    path = "".join(f'<site site="{site}"/>' for site in sites)
    model = mujoco.MjModel.from_xml_string(XML.format(weight=WEIGHT, load=load, path=path))
    # A rope can go slack, but not grow: it is a tendon with an upper limit on its length.
    model.tendon_limited[0], model.tendon_range[0] = True, (0, model.tendon_length0[0])
    data = mujoco.MjData(model)

    run = rec.variant(["One strand", "Two strands"][strands - 1], model)
    for _ in range(rec.frames(0.55)):
        run.frame(data, rise=data.joint("load").qpos[0])
        run.text("weight", "weight", f"{WEIGHT:g} kg")
        run.text("load", "load", f"{load:g} kg")
        mujoco.mj_step(model, data, nstep=10)

    measured = 2 * np.polyfit(run.times, run.series("rise"), 2)[0]
    predicted = 9.81 * (strands * WEIGHT - load) / (strands**2 * WEIGHT + load)
    rows.append([strands, round(measured, 3), predicted])

_, measured, predicted = np.transpose(rows)
rec.fact(
    "accelerations",
    rows,
    columns=["Strands", "Load's acceleration", "Predicted"],
    unit={"Load's acceleration": "m/s²", "Predicted": "m/s²"},
    digits={"Load's acceleration": 3, "Predicted": 3},
)
rec.claim(
    "The load accelerates as on an ideal rope, to within 0.5%",
    np.allclose(measured, predicted, rtol=0.005),
    always=True,
)
rec.fact("sinks_on_one", measured[0] < 0)
rec.fact("rises_on_two", measured[1] > 0)
rec.save()
