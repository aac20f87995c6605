"""A scene that changes after one second: its body falls asleep, and arrows appear."""

from replay import Recorder, Scene

scene = Scene()
scene.add_plane()
scene.add_mesh(
    [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]],
    [[0, 2, 1], [0, 1, 3], [0, 3, 2], [1, 2, 3]],
    body=scene.add_body("wedge"),
)

rec = Recorder(fps=10)
run = rec.variant("only", scene)
for frame in range(rec.frames(2.0)):
    run.frame([[min(frame, 10) / 20, 0, 0, 0, 0, 0, 1]], awake=[frame < 10])
    if frame >= 10:
        run.arrows("push", [[0.5, 0, 1]], [[0, 0, 0.3]])
rec.save()
