"""Crates that have a colour of their own, and long names."""

from replay import Recorder, Scene

scene = Scene()
scene.add_box((0.2, 0.15, 0.1), body=scene.add_body("crate"), color=(0.5, 0.5, 0.5))

rec = Recorder(fps=2)
for label, ghost in [("The first crate", False), ("Its ghost", True), ("The second crate", False)]:
    run = rec.variant(label, scene, ghost=ghost)
    for frame in range(3):
        run.frame([[0, 0, frame * ghost / 2, 0, 0, 0, 1]])
rec.save()
