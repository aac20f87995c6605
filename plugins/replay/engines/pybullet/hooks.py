"""Recording a PyBullet script unedited. Every client is a DIRECT one, whatever it asked for."""

import inspect
import sys
from functools import cache
from types import FrameType
from typing import Any

import numpy as np
import pybullet

from replay.capture.captured_run import CapturedRun
from replay.capture.source import in_endless_loop, only_stores_result
from replay.capture.state import CaptureState
from replay.capture.waiting import Waiting
from replay.engines.pybullet.calls import Call, Intercepted
from replay.engines.pybullet.client import Client
from replay.engines.pybullet.world import LOADS, world_at

_CALL_S = 1 / 4000
"""What a call to a window's server is taken to last, so that a loop with no sleep moves on."""

# These reach a server that someone else has started, and no replay could depend on that.
_REMOTE = {getattr(pybullet, name, None) for name in ("SHARED_MEMORY", "UDP", "TCP", "GRPC")}
_REMOTE |= {pybullet.SHARED_MEMORY_GUI}
_NO_PLUGIN = 1 << 20
_POSING = ("resetBasePositionAndOrientation", "resetJointState", "addUserDebugLine")
_RESETS = ("resetSimulation", "restoreState", "disconnect")


def _caller() -> FrameType:
    frame = sys._getframe()
    while frame.f_back and str(frame.f_globals.get("__name__")).startswith(__package__):
        frame = frame.f_back
    return frame


class Hooks:
    """Stands between a script and all of PyBullet's functions."""

    def __init__(self, capture: CaptureState) -> None:
        self._capture = capture
        self._clients: dict[int, Client] = {}
        self._runs: list[CapturedRun] = []
        self._clock_seen = 0.0

    def install(self, module: Any) -> None:
        """Until the script has ended."""
        patches = self._capture.patches
        for name, function in list(vars(module).items()):
            if inspect.isbuiltin(function):
                around = self._connect if name == "connect" else self._call
                patches.set(module, name, Intercepted(name, around))
        self._capture.clock.after_sleep.append(self._catch_up)
        self._capture.steppers.append(self._finish)

    def _connect(self, call: Call) -> int:
        method = call.args[0] if call.args else call.keys.get("method")
        if method in _REMOTE:
            return -1
        has_window = method != pybullet.DIRECT
        number: int = call.real(pybullet.DIRECT) if has_window else call()
        self._clients[number] = Client(world_at(number), self._capture, self._runs, has_window)
        if has_window:
            self._capture.clock.start()
            self._capture.shared(Waiting).before_enter.append(self._clients[number].run_out)
        return number

    def _catch_up(self) -> None:
        passed = self._capture.clock.elapsed - self._clock_seen
        self._clock_seen += passed
        for client in list(self._clients.values()):
            client.wait(passed)

    def _spend_time(self, client: Client) -> None:
        """A call takes a moment wherever a loop may be waiting for time to pass."""
        capture = self._capture
        if client.real_time:
            capture.clock.reach(capture.clock.elapsed + _CALL_S)
            self._catch_up()
        elif in_endless_loop(_caller()):
            client.wait(_CALL_S)
            capture.overrun(_CALL_S)

    def _call(self, call: Call) -> Any:
        name, client = call.name, self._clients.get(call.client)
        if client is None:
            return call()
        if name == "stepSimulation":
            client.before_step()
            self._clock_seen = self._capture.clock.elapsed
            return call()
        if name in _RESETS:
            client.end_run(last=name == "disconnect")
            if name == "disconnect":
                client.real_time = False
                del self._clients[call.client]
            elif name == "resetSimulation":
                client.window.removeAllUserDebugItems()
        elif name == "getCameraImage" and self._may_be_black():
            call.real = lambda *_, **__: _black_picture(call.given["width"], call.given["height"])
        elif name == "loadPlugin" and "eglRenderer" in str((call.args, call.keys)):
            return _NO_PLUGIN  # It needs a GPU's display. The software renderer draws instead.
        return self._in_window(call, client) if client.has_window else call()

    def _in_window(self, call: Call, client: Client) -> Any:
        name = call.name
        if name not in LOADS and name not in _RESETS:
            self._spend_time(client)
        client.posed |= name.startswith(_POSING)
        if name == "setRealTimeSimulation":
            self._catch_up()
            client.real_time = bool(call.given["enableRealTimeSimulation"])
            return None
        if name == "isConnected":
            if client.has_had_its_time and not client.closed:
                client.closed = self._capture.closes_window()
            return int(not client.closed)
        if name == "getConnectionInfo":
            return {"isConnected": int(not client.closed), "connectionMethod": pybullet.GUI}
        stand_in = getattr(client.window, name, None)
        return stand_in(call) if stand_in else call()

    def _may_be_black(self) -> bool:
        if self._capture.is_real() or not only_stores_result(_caller()):
            return False
        self._capture.use_stand_in("black pixels")
        return True

    def _finish(self) -> list[CapturedRun]:
        for client in self._clients.values():
            client.run_out()
            client.end_run(last=True)
        runs, self._runs[:] = list(self._runs), []
        return runs


@cache
def _black_picture(width: int, height: int) -> tuple[Any, ...]:
    parts = (
        np.tile(np.array([0, 0, 0, 255], "u1"), (height, width, 1)),
        np.ones((height, width), "f4"),
    )
    whole = (*parts, np.full((height, width), -1, np.int32))
    if inspect.unwrap(pybullet.isNumpyEnabled)():
        return width, height, *whole
    return width, height, *(tuple(part.ravel().tolist()) for part in whole)
