"""Three drops

A ball falls from three heights, in closed form.
"""

from replay import Recorder, Scene

scene = Scene()
scene.add_plane()
scene.add_sphere(0.25, body=scene.add_body("ball"))

rec = Recorder(fps=20)
rec.metric("height", unit="m", label="Height")
rec.metric("speed", unit="m/s", label="Speed")
for label, start in [("low", 1.25), ("middle", 1.75), ("high", 2.25)]:
    run = rec.variant(label, scene)
    for frame in range(rec.frames(2.0)):
        time = frame / rec.fps
        height = start - time**2 / 4
        run.frame([[0, 0, height, 0, 0, 0, 1]], height=height, speed=time / 2)
rec.save()
