from pathlib import Path

from replay import Recorder, Scene

scene = Scene()
scene.add_plane()
scene.add_sphere(0.1, body=scene.add_body("ball"))
start = float(Path("height.txt").read_text())

rec = Recorder(fps=20)
g = rec.param("g", 8.0, values=[2.0, 8.0], label="Gravity", unit="m/s^2")
run = rec.variant("ball", scene)
for frame in range(rec.frames(0.5)):
    t = frame / rec.fps
    z = start - g / 2 * t**2
    run.frame([[0, 0, z, 0, 0, 0, 1]], height=z, speed=g * t)
rec.metric("height", unit="m", label="Height")
rec.fact("drop", start - z, unit="m", digits=3, label="Distance fallen")
rec.fact("far", start - z > 0.5)
rec.fact("steps", [{"t": t, "v": g * t} for t in (0.25, 0.5)], unit={"v": "m/s"}, digits=2)
rec.claim("The ball stays above the floor", z > 0)
rec.save()
