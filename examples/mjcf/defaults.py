"""What MuJoCo fills in for a file that says almost nothing."""

import mujoco
import numpy as np

from replay import Recorder

# --8<-- [start:bare]
model = mujoco.MjModel.from_xml_string("""
<mujoco>
  <worldbody>
    <body>
      <joint name="joint" range="0 1.57"/>
      <geom name="geom" size="0.1"/>
    </body>
  </worldbody>
  <actuator>
    <motor name="motor" joint="joint"/>
  </actuator>
</mujoco>
""")
print("range", model.joint("joint").range.round(4))
print("mass ", model.body(1).mass.round(3))
# --8<-- [end:bare]

joint, geom, motor = model.joint("joint"), model.geom("geom"), model.actuator("motor")
density = model.body(1).mass[0] / (4 / 3 * np.pi * geom.size[0] ** 3)


def numbers(values):
    return " ".join(f"{value:.4g}" for value in np.ravel(values))


def named(enum, value):
    return enum(int(np.ravel(value)[0])).name.partition("_")[2].lower()


rows = [
    ["Unit of angles", "angle", f"1.57 became {joint.range[1]:.3g} rad"],
    ["Whether a range limits", "autolimits", "it does" if joint.limited[0] else "it does not"],
    ["Kind of joint", "type", named(mujoco.mjtJoint, joint.type)],
    ["Its axis", "axis", numbers(joint.axis)],
    ["Its damping", "damping", numbers(joint.damping)],
    ["Its rotor's inertia", "armature", numbers(joint.armature)],
    ["Its dry friction", "frictionloss", numbers(joint.frictionloss)],
    ["Kind of geom", "type", named(mujoco.mjtGeom, geom.type)],
    ["Its density", "density", f"{density:.4g} kg/m³"],
    ["Sliding, spin and rolling friction", "friction", numbers(geom.friction)],
    ["Directions of contact force", "condim", numbers(geom.condim)],
    ["Contact's time constant, damping ratio", "solref", numbers(geom.solref)],
    ["Limit of a control", "ctrlrange", numbers(motor.ctrlrange) if motor.ctrllimited else "none"],
    ["Integrator", "integrator", named(mujoco.mjtIntegrator, model.opt.integrator).title()],
    ["Time step", "timestep", f"{1000 * model.opt.timestep:g} ms"],
    ["Gravity", "gravity", f"{numbers(model.opt.gravity)} m/s²"],
]

rec = Recorder()
rec.fact("table", rows, columns=["Left unsaid", "Attribute", "Compiled"])
rec.fact("range", joint.range[1], unit="rad", digits=3)
rec.fact("mass", model.body(1).mass[0], unit="kg", digits=3)
rec.claim("A range is read in degrees", np.isclose(joint.range[1], np.radians(1.57)))
rec.claim("A geom is as dense as water", np.isclose(density, 1000))
rec.claim("Contacts have sliding friction only", geom.condim[0] == 3)
rec.claim("A motor has no limit", not (motor.ctrllimited[0] or motor.forcelimited[0]))
rec.save()
