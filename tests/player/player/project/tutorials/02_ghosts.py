"""Two ghosts

One repeats its run exactly, and one drifts away at 10 cm a second.
"""

from replay import Recorder, Scene

scene = Scene()
scene.add_plane()
scene.add_box((0.2, 0.15, 0.1), body=scene.add_body("crate"))

rec = Recorder(fps=20)
for label, ghost, drift in [
    ("a", False, 0),
    ("again", True, 0),
    ("b", False, 0),
    ("off", True, 0.1),
]:
    run = rec.variant(label, scene, ghost=ghost)
    for frame in range(rec.frames(2.0)):
        time = frame / rec.fps
        run.frame([[time / 2, drift * time, 0.1, 0, 0, 0, 1]], aside=drift * time)
rec.save()
