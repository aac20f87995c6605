"""Importing a robot

An arm is read from a URDF file, then given the two things that the file does not turn on.
"""

from pathlib import Path

import newton
import numpy as np
import warp as wp

from replay import Recorder

URDF = Path(__file__).parent / "models" / "arm.urdf"
DT = 1 / 240

rec = Recorder(fps=60)
gain = rec.param("gain", 40, values=[20, 40, 160], label="Drive stiffness", unit="N·m/rad")
rec.metric("shoulder", unit="°", label="Shoulder, below level")


def simulate(label, limits, drives):
    builder = newton.ModelBuilder()
    builder.add_ground_plane()
    builder.add_urdf(str(URDF), floating=False)
    if drives:
        # One entry for each degree of freedom. The targets stay at zero: straight out.
        builder.joint_target_ke[:] = [gain, gain]
        builder.joint_target_kd[:] = [0.05 * gain, 0.05 * gain]
    model = builder.finalize()

    solver = newton.solvers.SolverSteel(model, enable_joint_limits=limits)
    state, spare, control = model.state(), model.state(), model.control()
    # Work out where the links are from the joint angles.
    newton.eval_fk(model, model.joint_q, model.joint_qd, state)

    # One frame's steps, captured as a graph: replaying it skips Python's overhead.
    with wp.ScopedCapture() as frame_steps:
        for _ in range(round(1 / (rec.fps * DT))):
            solver.step(state, spare, control, None, DT)
            state.assign(spare)

    run = rec.variant(label, model)
    for _ in range(rec.frames(3.0)):
        run.frame(state, shoulder=np.degrees(state.joint_q.numpy()[0]))
        wp.capture_launch(frame_steps.graph)
    return run.series("shoulder")


limp = simulate("As imported", limits=False, drives=False)
limited = simulate("With limits", limits=True, drives=False)
driven = simulate("With drives too", limits=True, drives=True)

# Each drive gives way until its spring carries the weight beyond it. The numbers are the file's.
shoulder = elbow = 0.0
for _ in range(50):
    elbow_torque = 9.81 * 0.6 * 0.15 * np.cos(shoulder + elbow)
    shoulder_torque = 9.81 * (1.0 * 0.175 + 0.6 * 0.35) * np.cos(shoulder) + elbow_torque
    shoulder, elbow = shoulder_torque / gain, elbow_torque / gain

limit = rec.fact("limit", np.degrees(0.8), unit="°", digits=3)
law = rec.fact("law", np.degrees(shoulder), unit="°", digits=3)
rec.fact("hold_elbow", -9.81 * 0.6 * 0.15, digits=3)
rec.fact("hold_shoulder", -9.81 * (1.0 * 0.175 + 0.6 * (0.35 + 0.15)), digits=3)
rec.fact("swing", limp.max(), unit="°", digits=3)
rec.fact("stop", limited.max(), unit="°", digits=3)
rec.fact("sag", driven[-1], unit="°", digits=3, label="Sag of the shoulder")
rec.claim(
    "As imported, the shoulder swings to over twice its limit", limp.max() > 2 * limit, always=True
)
rec.claim(
    "With limits, it stops within 0.1° of the file's", abs(limited.max() - limit) < 0.1, always=True
)
rec.claim(
    "With drives, it sags by the weight's torque over the stiffness, to 1%",
    np.isclose(driven[-1], law, rtol=0.01),
    always=True,
)
rec.save()
