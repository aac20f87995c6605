"""A viser server that listens nowhere, and whose messages go to a recording."""

import asyncio
import threading
import webbrowser
from contextlib import nullcontext
from types import SimpleNamespace
from typing import Any

import numpy as np
import viser
from viser import _client_autobuild, infra
from viser.infra._async_message_buffer import AsyncMessageBuffer

from replay.capture.patches import nothing
from replay.capture.state import CaptureState
from replay.capture.waiting import Waiting
from replay.core.errors import ReplayError
from replay.engines.viser.follower import SceneFollower


class _Visitor:
    """Takes the place of a browser, for scripts that wait for one."""

    client_id = 0
    flush = add_notification = send_file_download = staticmethod(nothing)
    atomic = nullcontext

    def __init__(self, server: Any, capture: CaptureState) -> None:
        self._capture, self.scene, self.gui = capture, server.scene, server.gui
        self.camera = SimpleNamespace(
            position=np.full(3, 3.0),
            look_at=np.zeros(3),
            up_direction=np.array([0.0, 0.0, 1.0]),
            wxyz=np.array([0.176, -0.34, -0.82, 0.425]),
            fov=np.radians(75),
            near=0.01,
            far=1000.0,
            image_width=640,
            image_height=480,
            aspect=4 / 3,
            update_timestamp=0.0,
            on_update=lambda callback: callback,
            get_render=self.get_render,
        )

    def get_render(self, height: int, width: int, *_: Any, **how: Any) -> Any:
        if self._capture.is_real():
            raise ReplayError(
                "it asks viser for a picture, which only a browser can draw, and a build has "
                "none. Leave that out; `replay export` makes pictures and video."
            )
        self._capture.use_stand_in("black pixels")
        self._capture.say("the pictures that the script asked viser for were black.")
        return np.zeros((height, width, 3 + (how.get("transport_format") == "png")), np.uint8)


def _start_nowhere(server: Any) -> None:
    server._background_event_loop = loop = asyncio.new_event_loop()
    server._stop_event = asyncio.Event()
    server._broadcast_buffer = AsyncMessageBuffer(loop, persistent_messages=True)
    server._server_thread = threading.Thread()
    server._server_thread.start()  # It has nothing to do, and `stop` joins it.
    server._server_thread.join()


def install(capture: CaptureState) -> None:
    """Until the script has ended."""
    patches, followers = capture.patches, {}

    def start(server: Any) -> None:
        _start_nowhere(server)
        followers[server] = SceneFollower(capture)
        capture.shared(Waiting)

    def queue(real: Any, handler: Any, message: Any) -> None:
        if handler in followers:
            followers[handler].take(message)
        real(handler, message)

    def insert_sleep(real: Any, serializer: Any, duration: float) -> None:
        real(serializer, duration)
        followers[serializer._handler].wait(duration)

    def get_clients(server: Any) -> dict[int, _Visitor]:
        return {0: vars(server).setdefault("_visitor", _Visitor(server, capture))}

    patches.set(infra.WebsockServer, "start", start)
    patches.wrap(infra.WebsockMessageHandler, "queue_message", queue)
    patches.wrap(infra.StateSerializer, "insert_sleep", insert_sleep)
    patches.set(viser.ViserServer, "get_clients", get_clients)
    patches.set(viser.ViserServer, "request_share_url", nothing)
    patches.set(_client_autobuild, "ensure_client_is_built", nothing)
    for name in ("open", "open_new", "open_new_tab"):
        patches.set(webbrowser, name, lambda *_, **__: True)
