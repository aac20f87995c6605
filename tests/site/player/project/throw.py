"""Balls that are thrown straight up, where the mass makes no difference."""

import numpy as np

from replay import Recorder, Scene

rec = Recorder(fps=20)
g = rec.param("g", 8.0, values=[4.0, 8.0, 16.0], label="Gravity", unit="m/s^2")
mass = rec.param("mass", 1, values=[1, 2], label="Mass", unit="kg")
scene = Scene()
scene.add_plane()
scene.add_sphere(0.1, body=scene.add_body("ball"))

for label, speed in {"slow": 2, "fast": 4, f"at g = {g:g}": 3}.items():
    run = rec.variant(label, scene)
    for frame in range(rec.frames(speed / 4)):
        t = frame / rec.fps
        z = max(speed * t - g / 2 * t**2, 0)
        run.frame([[0, 0, z + 0.1, 0, 0, 0, 1]], z=z, v=[1, 0, speed - g * t])
        if speed - g * t <= 0:
            run.event("top")
rec.metric("z", label="Height", unit="m")
rec.metric("v", label="Linear velocity", unit="m/s", parts="xyz")

peak = rec.fact("peak", rec.variants[1].series("z").max(), "m", 3, label="Measured peak")
rec.fact("theory", 8 / g, "m", 3, label="v² / 2g")
rec.fact("rise", 4 / g, "s", label="Time to the top")
rec.fact("high", peak > 1.5)
rec.fact("speed at t=0", 4, "m/s")
rec.fact("name", "throw")
speeds = np.array([4, 2, 3] + [5] * (g == 4))
rows = [{"speed": v, "peak": v**2 / 2 / g, "half": v**2 / 4 / g, "time": v / g} for v in speeds]
rec.fact("throws", rows, {"speed": "m/s", "peak": "m", "half": "m", "time": "s"}, label="Throws")
rec.fact("wide", [{f"column {n}": 1000 + n for n in range(12)}])
rec.claim("It passes 0.9 m", peak > 0.9)
rec.save()
