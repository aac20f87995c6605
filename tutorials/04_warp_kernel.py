"""A simulator in a Warp kernel

Nine balls are thrown at nine angles, with no engine: each is one thread of a kernel.
"""

import numpy as np
import warp as wp

from replay import Recorder, Scene

ANGLES = np.arange(20, 65, 5)
SPEED, RADIUS, G = 5.0, 0.05, 9.81
DT = 1 / 3000


@wp.kernel
def step(poses: wp.array[wp.transform], velocities: wp.array[wp.vec3], drag: float):
    i = wp.tid()  # Which ball this thread moves.
    x = wp.transform_get_translation(poses[i])
    v = velocities[i] + (wp.vec3(0.0, 0.0, -G) - drag * velocities[i]) * DT
    if x[2] + v[2] * DT > RADIUS:  # A ball stays where it lands.
        poses[i] = wp.transform(x + v * DT, wp.quat_identity())
        velocities[i] = v


rec = Recorder(fps=60)
air = rec.param("drag", 1.5, values=[0.5, 1.5, 4.0], label="Drag", unit="1/s")
rec.metric("furthest", unit="m", label="Furthest ball")

# The scene only says what to draw. Its bodies are the rows of the array of poses.
scene = Scene()
scene.add_plane()
for angle in ANGLES:
    scene.add_sphere(RADIUS, body=scene.add_body(f"{angle}°"))
forward, up = SPEED * np.cos(np.radians(ANGLES)), SPEED * np.sin(np.radians(ANGLES))


def throw(label, drag):
    """Record one volley, and return how far each ball went."""
    starts = [(0, 0.12 * i, RADIUS, 0, 0, 0, 1) for i in range(len(ANGLES))]
    poses = wp.array(starts, dtype=wp.transform)
    velocities = wp.array(np.column_stack([forward, 0 * up, up]), dtype=wp.vec3)

    with wp.ScopedCapture() as frame_steps:
        for _ in range(round(1 / (rec.fps * DT))):
            wp.launch(step, dim=len(ANGLES), inputs=[poses, velocities, drag])

    run = rec.variant(label, scene)
    for _ in range(rec.frames(1.2)):
        run.frame(poses, furthest=poses.numpy()[:, 0].max())
        wp.capture_launch(frame_steps.graph)
    return poses.numpy()[:, 0]


in_vacuum = throw("No drag", 0.0)
in_air = throw("With drag", air)

# With drag, the time of flight solves t = (v_z + g/k)(1 - exp(-k t)) / g.
flight = 2 * up / G
for _ in range(500):
    flight = (up + G / air) * (1 - np.exp(-air * flight)) / G
air_law = forward * (1 - np.exp(-air * flight)) / air
vacuum_law = 2 * forward * up / G

error = max(np.abs(in_vacuum - vacuum_law).max(), np.abs(in_air - air_law).max())
rec.fact("vacuum_angle", ANGLES[in_vacuum.argmax()], unit="°")
rec.fact("vacuum_range", in_vacuum.max(), unit="m", digits=3)
rec.fact("air_angle", ANGLES[in_air.argmax()], unit="°", label="Best angle")
rec.fact("air_range", in_air.max(), unit="m", digits=3, label="Longest throw")
rec.fact("error", 1000 * error, unit="mm", digits=2)
rec.claim(
    "Every ball lands within two steps' travel of the exact spot",
    error < 2 * SPEED * DT,
    always=True,
)
rec.claim("With no drag, 45° goes furthest", ANGLES[in_vacuum.argmax()] == 45, always=True)
rec.claim("With drag, a lower throw does", ANGLES[in_air.argmax()] < 45, always=True)
rec.save()
