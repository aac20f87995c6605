"""A Windows job object. There a process whose parent has ended belongs to no tree or group."""

import ctypes
from ctypes import c_int64, c_size_t, c_uint32, c_void_p
from typing import Any

_EXTENDED_LIMITS = 9
_KILL_ON_CLOSE = 0x2000
_THIS_PROCESS = -1


class _Limits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION. Only its flags are set."""

    _fields_ = (
        ("times", c_int64 * 2),
        ("flags", c_uint32),
        ("working_set", c_size_t * 2),
        ("processes", c_uint32),
        ("affinity", c_size_t),
        ("classes", c_uint32 * 2),
        ("io", c_int64 * 6),
        ("memory", c_size_t * 4),
    )


def end_descendants_at_exit(kernel32: Any) -> None:
    """Join a new job, as all that this process starts then does. They end when this one does."""
    kernel32.CreateJobObjectW.restype = c_void_p
    # No child inherits the handle, and it is never closed: Windows does that at our exit.
    job, limits = c_void_p(kernel32.CreateJobObjectW(None, None)), _Limits(flags=_KILL_ON_CLOSE)
    size = ctypes.sizeof(limits)
    kernel32.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), size)
    kernel32.AssignProcessToJobObject(job, c_void_p(_THIS_PROCESS))
