"""Names that look like markup or formulas, and numbers that strain an axis."""

import math

from replay import Recorder, Scene

MARKUP = '<img src="x" onerror="window.injected = 1">'

scene = Scene()
scene.add_sphere(0.5, body=scene.add_body(MARKUP))

rec = Recorder(fps=10)
rec.metric("gap", label=MARKUP, unit="<b>")
for label, seconds, scale in [(MARKUP, 2.0, 1), ('=1+1, "short"', 1.0, 2)]:
    run = rec.variant(label, scene, scene="all" if scale == 1 else "short")
    for frame in range(rec.frames(seconds)):
        run.frame(
            [[0, 0, 0, 0, 0, 0, 1]],
            gap=math.nan if 8 <= frame <= 12 else scale,
            tiny=scale * 1e-30 * frame,
            huge=10.0 ** (10 * frame),
            flat=3.5,
            nothing=math.inf,
            sine=scale * math.sin(frame / 3),
            cosine=scale * math.cos(frame / 3),
        )
rec.save()
