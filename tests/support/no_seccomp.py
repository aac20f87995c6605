"""Runs a module as `python -m` does, in a sandbox that refuses seccomp, as some containers do."""

import ctypes
import errno
import platform
import runpy
import struct
import sys

SECCOMP = {"x86_64": 317, "aarch64": 277}[platform.machine()]
STEPS = [
    (0x20, 0, 0, 0),
    (0x15, 0, 1, SECCOMP),
    (6, 0, 0, 0x50000 | errno.EPERM),
    (6, 0, 0, 0x7FFF0000),
]

if __name__ == "__main__":
    libc = ctypes.CDLL(None)
    steps = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in STEPS))
    assert libc.prctl(38, 1, 0, 0, 0) == 0
    assert libc.syscall(SECCOMP, 1, 4, struct.pack("HP", len(STEPS), ctypes.addressof(steps))) == 0
    sys.path[0] = ""
    runpy.run_module(sys.argv.pop(1), run_name="__main__", alter_sys=True)
