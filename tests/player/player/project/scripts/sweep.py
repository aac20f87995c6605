"""A fall of 2 m, at three strengths of gravity and with two shapes."""

import math

from replay import Recorder, Scene

rec = Recorder(fps=20)
gravity = rec.param("gravity", 4.0, values=[1.0, 4.0, 16.0], label="Gravity", unit="m/s^2")
shape = rec.param("shape", "ball", values=["ball", "box"], label="Shape")

scene = Scene()
scene.add_plane()
if shape == "ball":
    scene.add_sphere(0.25, body=scene.add_body("ball"))
else:
    scene.add_box((0.25, 0.25, 0.25), body=scene.add_body("box"))

rec.metric("height", unit="m", label="Height")
run = rec.variant("fall", scene)
for frame in range(rec.frames(2.0)):
    height = max(2.25 - gravity / 2 * (frame / rec.fps) ** 2, 0.25)
    run.frame([[0, 0, height, 0, 0, 0, 1]], height=height)
rec.fact("landing", math.sqrt(4 / gravity), unit="s", digits=3, label="Time to land")
rec.save()
