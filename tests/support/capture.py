"""Running a script under capture, in this process."""

import linecache
import threading
from dataclasses import dataclass
from textwrap import dedent
from unittest.mock import patch

import numpy as np

from replay.capture.script import capturing
from replay.data.recording import Recording
from replay.record import session

BALL = """
<mujoco model="ball">
  <option timestep="0.002"/>
  <worldbody>
    <geom type="plane" size="2 2 .1"/>
    <camera name="side" pos="0 -3 1" xyaxes="1 0 0 0 0 1" fovy="30"/>
    <body name="ball" pos="0 0 1"><freejoint/><geom size=".1" pos=".02 0 0"/></body>
  </worldbody>
  <keyframe><key name="high" qpos="0 0 5 1 0 0 0"/>
    <key name="aside" qpos="1 0 3 1 0 0 0"/></keyframe>
</mujoco>
"""

PRELUDE = f"""
import time
import mujoco
import numpy as np
XML = '''{BALL}'''
m = mujoco.MjModel.from_xml_string(XML)
d = mujoco.MjData(m)
"""


class Rerun(BaseException):
    pass


class Holder(session.Session):
    def __init__(self, **asked):
        super().__init__()
        self.shown_files = frozenset()
        vars(self).update(asked)
        self.saved = []

    def rerun_for_real(self):
        raise Rerun

    def device(self):
        return "cpu"

    def value(self, param):
        return param.default

    def save(self, recording):
        self.saved.append(recording)


@dataclass
class Ran:
    names: dict
    recording: Recording | None
    missed: list
    session: Holder

    @property
    def notes(self):
        return [(note.text, note.intended) for note in self.recording.notes]

    @property
    def variant(self):
        (only,) = self.recording.variants
        return only

    @property
    def heights(self):
        return self.variant.poses[:, 0, 2]

    def marks(self, kind, frame=-1):
        """The points of all marks of this kind in one frame."""
        tracks = (marks for marks in self.variant.marks if marks.kind == kind)
        return np.concatenate([np.split(t.points, np.cumsum(t.counts)[:-1])[frame] for t in tracks])


def plain(script, prelude=PRELUDE):
    """Run the script as it is, and return its globals."""
    names = {"__name__": "__main__"}
    exec(compile(prelude + dedent(script), "script.py", "exec"), names)
    return names


def captured(script, prelude=PRELUDE, **asked):
    """Run the script under capture. `asked` is the page's `seconds`, `fps` or `worlds`."""
    holder = session.active = Holder(**asked)
    names, text = {"__name__": "__main__"}, prelude + dedent(script)
    name = f"script{hash(text)}.py"
    linecache.cache[name] = (len(text), None, text.splitlines(keepends=True), name)
    try:
        # The pools of the test process must outlive the script.
        with patch.object(threading, "_threading_atexits", []), capturing(holder) as capture:
            exec(compile(text, name, "exec"), names)
    except Rerun:
        assert not holder.real
        return captured(script, prelude, **asked | {"real": True})
    assert len(holder.saved) <= 1
    return Ran(names, next(iter(holder.saved), None), capture.missed, holder)
