"""Having Linux tell another process of each path that a run, or any process of it, names.

The run puts a seccomp filter on itself, which needs no privilege. Each such system call then waits
until the listener has noted it, and goes on unchanged. See seccomp_unotify(2).
"""

import ctypes
import os
import pickle
import platform
import re
import select
import socket
import struct
import sys
from contextlib import suppress
from pathlib import Path
from typing import get_args

from replay.freshness.tracing.journal import Journal, Use, absolute, uses_of

# For each call: its number on x86-64 and on AArch64, its kind, and for each of its paths which
# arguments hold the starting folder and the name.
_AT, _PLAIN = ((0, 1),), ((None, 0),)
_CALLS: tuple[tuple[int, int | None, str, tuple[tuple[int | None, int], ...]], ...] = (
    (257, 56, "open", _AT),
    (437, 437, "openat2", _AT),
    (2, None, "open", _PLAIN),
    (262, 79, "fstatat", _AT),
    (332, 291, "statx", _AT),
    (269, 48, "stat", _AT),  # faccessat
    (439, 439, "stat", _AT),  # faccessat2
    (4, None, "stat", _PLAIN),
    (6, None, "stat", _PLAIN),  # lstat
    (21, None, "stat", _PLAIN),  # access
    (267, 78, "link", _AT),  # readlinkat
    (89, None, "link", _PLAIN),  # readlink
    (217, 61, "list", ()),  # getdents64
    (59, 221, "exec", _PLAIN),
    (85, None, "replace", _PLAIN),  # creat
    (76, 45, "update", _PLAIN),  # truncate
    (263, 35, "replace", _AT),  # unlinkat
    (87, None, "replace", _PLAIN),  # unlink
    (84, None, "replace", _PLAIN),  # rmdir
    (258, 34, "mkdir", _AT),
    (83, None, "mkdir", _PLAIN),
    (266, 36, "replace", ((1, 2),)),  # symlinkat
    (88, None, "replace", ((None, 1),)),  # symlink
    (265, 37, "replace", ((2, 3),)),  # linkat
    (86, None, "replace", ((None, 1),)),  # link
    (264, 38, "rename", ((0, 1), (2, 3))),
    (316, 276, "rename", ((0, 1), (2, 3))),
    (82, None, "rename", ((None, 0), (None, 1))),
)
# The column of `_CALLS`, the AUDIT_ARCH, and the number of seccomp itself.
_MACHINES = {"x86_64": (0, 0xC000003E, 317), "aarch64": (1, 0xC00000B7, 277)}
_FLAGS_ARGUMENT = {"fstatat": 3, "statx": 2}
_USES: dict[str, Use] = dict.fromkeys(("stat", "fstatat", "statx"), "stat")
_USES["exec"] = "read"
_USES |= {use: use for use in get_args(Use)}

_LOAD, _IF_EQUAL, _IF_SET, _RETURN = 0x20, 0x15, 0x45, 0x06
_ALLOW, _NOTIFY = 0x7FFF0000, 0x7FC00000
_SET_MODE_FILTER, _NEW_LISTENER, _WAIT_KILLABLE, _SPEC_ALLOW = 1, 8, 32, 4
_RECEIVE, _SEND, _SET_FLAGS = 0xC0502100, 0xC0182101, 0x40082104
_CONTINUE = _SYNC_WAKE_UP = 1
_PR_SET_NO_NEW_PRIVS, _PR_SET_PTRACER = 38, 0x59616D61
_AT_FDCWD, _AT_EMPTY_PATH, _PATH_MAX = -100, 0x1000, 4096
_REQUEST, _RESPONSE = struct.Struct("QIIiIQ6Q"), struct.Struct("QqiI")
_MAX_MESSAGE = 2**17


def _calls() -> dict[int, tuple[str, tuple[tuple[int | None, int], ...]]]:
    column = _MACHINES[platform.machine()][0]
    numbered = ((call[:2][column], call[2:]) for call in _CALLS)
    return {number: rest for number, rest in numbered if number is not None}


def _program() -> bytes:
    steps = [(_LOAD, 0, 0, 4), (_IF_EQUAL, 1, 0, _MACHINES[platform.machine()][1])]
    steps += [(_RETURN, 0, 0, _ALLOW), (_LOAD, 0, 0, 0)]
    for number, (kind, _) in _calls().items():
        then = [(_RETURN, 0, 0, _NOTIFY)]
        if kind in _FLAGS_ARGUMENT:  # With AT_EMPTY_PATH it is fstat, of a file that is open.
            flags = (_LOAD, 0, 0, 16 + 8 * _FLAGS_ARGUMENT[kind])
            then = [flags, (_IF_SET, 0, 1, _AT_EMPTY_PATH), (_RETURN, 0, 0, _ALLOW), *then]
        steps += [(_IF_EQUAL, 0, len(then), number), *then]
    return b"".join(struct.pack("HBBI", *step) for step in [*steps, (_RETURN, 0, 0, _ALLOW)])


def is_supported() -> bool:
    """Whether this is a system that can do it. A sandbox may still refuse."""
    if sys.platform != "linux" or platform.machine() not in _MACHINES or sys.maxsize < 2**32:
        return False
    return [int(part) for part in re.findall(r"\d+", platform.release())[:2]] >= [5, 5]


def start(channel: socket.socket, journal: Journal, listener: int) -> bool:
    """Have the process `listener`, which calls `listen` on the channel, trace this one."""
    libc, probe = ctypes.CDLL(None), ctypes.create_string_buffer(b"probe")
    libc.prctl(_PR_SET_PTRACER, ctypes.c_ulong(listener), 0, 0, 0)
    with channel, suppress(OSError):
        channel.send(pickle.dumps((journal, os.getpid(), ctypes.addressof(probe))))
        if channel.recv(16) != probe.value or libc.prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0):
            return False
        steps = ctypes.create_string_buffer(code := _program())
        program = struct.pack("HP", len(code) // 8, ctypes.addressof(steps))
        # Without _SPEC_ALLOW some kernels slow the whole process down, as they do a sandbox.
        for flags in (_NEW_LISTENER | _SPEC_ALLOW | _WAIT_KILLABLE, _NEW_LISTENER | _SPEC_ALLOW):
            number = _MACHINES[platform.machine()][2]
            if (descriptor := libc.syscall(number, _SET_MODE_FILTER, flags, program)) >= 0:
                socket.send_fds(channel, [b"."], [descriptor])
                os.close(descriptor)
                return True
    return False


def _memory(pid: int, address: int, size: int) -> bytes:
    """Part of another process's memory. It ends early where that does."""
    with open(f"/proc/{pid}/mem", "rb", buffering=0) as memory:  # noqa: PTH123
        return os.pread(memory.fileno(), size, address)


def _string(pid: int, address: int) -> bytes:
    return _memory(pid, address, _PATH_MAX).partition(b"\0")[0]


class _Listener:
    def __init__(self, journal: Journal) -> None:
        self._journal, self._calls = journal, _calls()

    def _path(self, thread: int, folder: int, address: int) -> str:
        name = os.fsdecode(_string(thread, address))
        if name[:1] != "/":
            place = "cwd" if folder == _AT_FDCWD else f"fd/{folder}"
            name = f"{os.readlink(f'/proc/{thread}/{place}')}/{name}"  # noqa: PTH115
        return absolute(name) if "/." in name or "//" in name or name[-1] == "/" else name

    def _list(self, thread: int, descriptor: int) -> None:
        folder = os.readlink(f"/proc/{thread}/fd/{descriptor}")  # noqa: PTH115
        if not self._journal.scope.holds(folder, "list"):
            return
        if Path(f"/proc/{thread}/fdinfo/{descriptor}").read_bytes().startswith(b"pos:\t0\n"):
            is_python = Path(f"/proc/{thread}/exe").readlink().name.startswith("python")
            command = os.fsdecode(Path(f"/proc/{thread}/cmdline").read_bytes()) if is_python else ""
            self._journal.listing(folder, thread, python=command)

    def _rename(self, old: str, new: str) -> None:
        inside = [os.path.join(top, name) for top, _, names in os.walk(old) for name in names]  # noqa: PTH118
        for path in (old, *inside):
            self._journal.note("read", path)
            self._journal.note("replace", path)
            self._journal.note("replace", new + path.removeprefix(old))

    def note(self, thread: int, number: int, args: list[int]) -> None:
        kind, places = self._calls[number]
        if kind == "list":
            return self._list(thread, args[0])
        path, *others = [
            self._path(
                thread, _AT_FDCWD if at is None else ctypes.c_int(args[at]).value, args[name]
            )
            for at, name in places
        ]
        journal = self._journal
        if kind in _USES:
            if kind == "exec":
                journal.add("process", "")
            journal.note(_USES[kind], path)
        elif kind == "rename":
            self._rename(path, others[0])
        else:
            flags = args[places[0][1] + 1]
            if kind == "openat2":
                flags = int.from_bytes(_memory(thread, flags, 8), sys.byteorder)
            for use in ("stat",) if flags & (os.O_DIRECTORY | os.O_PATH) else uses_of(flags):
                journal.note(use, path)


def listen(channel: socket.socket) -> None:
    """Serve the process that calls `start` on the channel, until it and all its own have ended."""
    import fcntl

    with channel:
        try:
            journal, pid, probe = pickle.loads(channel.recv(_MAX_MESSAGE))
            channel.send(_string(pid, probe))
            (descriptor,) = socket.recv_fds(channel, 1, 1)[1]
        except (EOFError, OSError, ValueError):
            return
    listener, waiting = _Listener(journal), select.poll()
    waiting.register(descriptor, select.POLLIN)
    with suppress(OSError):  # Since Linux 6.6, the two can take turns on one core.
        fcntl.ioctl(descriptor, _SET_FLAGS, _SYNC_WAKE_UP)
    while waiting.poll()[0][1] & select.POLLIN:
        try:
            request = fcntl.ioctl(descriptor, _RECEIVE, bytes(_REQUEST.size))
        except OSError:  # The call was interrupted, or its process killed.
            continue
        ticket, thread, _, number, _, _, *args = _REQUEST.unpack(request)
        try:
            listener.note(thread, number, args)
        except Exception as error:  # The run waits for an answer, whatever happens here.
            # A bad argument is for the kernel to report.
            if isinstance(error, PermissionError) or not isinstance(error, OSError):
                journal.add("unseen", "all")
        with suppress(OSError):
            fcntl.ioctl(descriptor, _SEND, _RESPONSE.pack(ticket, 0, 0, _CONTINUE))
