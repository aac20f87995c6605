"""Twice as fast"""

from replay import Recorder, Scene

scene = Scene()
scene.add_plane()
scene.add_box((0.1, 0.1, 0.1), body=scene.add_body("box"))

rec = Recorder(fps=20)
run = rec.variant("box", scene)
for frame in range(rec.frames(1)):
    x = 2 * frame / rec.fps
    run.frame([[x, 0, 0.1, 0, 0, 0, 1]], distance=x)
rec.fact("distance", x, unit="m", digits=2)
rec.claim("It moves forwards", x > 0)
rec.save()
