"""Notebooks for tests."""

import json
from textwrap import dedent

from support.recordings import recording_of, tumbling

BALL = """\
from replay import Recorder, Scene

scene = Scene()
scene.add_plane()
scene.add_sphere(0.1, body=scene.add_body("ball"))
rec = Recorder(fps=20)

def drop(label, g):
    run = rec.variant(label, scene)
    for frame in range(rec.frames(0.5)):
        z = 1.5 - g / 2 * (frame / rec.fps) ** 2
        run.frame([[0, 0, z, 0, 0, 0, 1]], height=z)
    return z
"""


def code(source, outputs=(), **metadata):
    cell = {"cell_type": "code", "source": dedent(source), "metadata": metadata}
    return cell | {"outputs": list(outputs), "execution_count": None}


def prose(source):
    return {"cell_type": "markdown", "source": dedent(source), "metadata": {}}


def saved_player():
    """The output that Jupyter saves of a recording."""
    html = recording_of(tumbling(seed=1, frames=10, bodies=2))._repr_html_()
    return {"output_type": "display_data", "data": {"text/html": html}, "metadata": {}}


def notebook(*cells, **metadata):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    top = {"nbformat": 4, "nbformat_minor": 4, "metadata": {"kernelspec": kernel, **metadata}}
    return json.dumps(top | {"cells": cells}, indent=1, ensure_ascii=False).encode()
