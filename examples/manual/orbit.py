"""A moon on an elliptic orbit, in NumPy."""

import numpy as np

from replay import Recorder, Scene

scene = Scene()
scene.add_sphere(0.2, color="goldenrod")
scene.add_sphere(0.07, body=scene.add_body("moon"))

rec = Recorder(fps=50)
rec.metric("distance", unit="m", label="Distance")
run = rec.variant("Orbit", scene)
position, velocity, dt = np.array([1.0, 0, 0]), np.array([0, 1.5, 0]), 1 / (20 * rec.fps)
for _ in range(rec.frames(3.6)):
    run.frame([[*position, 0, 0, 0, 1]], distance=np.linalg.norm(position))
    for _ in range(20):
        velocity -= dt * 4 * position / np.linalg.norm(position) ** 3
        position += dt * velocity
rec.save()
