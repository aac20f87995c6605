"""NVIDIA's driver, which every GPU library goes through.

Run as a script, this prints the GPUs as JSON. It then has only the standard library.
"""

import ctypes
import json
import os
import sys
from collections.abc import Iterator
from contextlib import suppress

_LIBRARY = "nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1"


class CudaError(Exception):
    """The driver refused a call, in these words."""


class Driver:
    """Raises `OSError` where there is none, or with `if_loaded` where nothing here has used it."""

    def __init__(self, *, if_loaded: bool = False) -> None:
        self._library = ctypes.CDLL(_LIBRARY, getattr(os, "RTLD_NOLOAD", 0) * if_loaded)

    def call(self, name: str, *args: object) -> None:
        """Call a function of the driver's API."""
        if code := getattr(self._library, name)(*args):
            text = ctypes.c_char_p()
            self._library.cuGetErrorString(code, ctypes.byref(text))
            raise CudaError(f"{(text.value or b'unknown error').decode()}, CUDA error {code}")

    def _number(self, name: str, *args: object) -> int:
        number = ctypes.c_int()
        self.call(name, ctypes.byref(number), *args)
        return number.value

    def devices(self) -> list[int]:
        """The GPUs that this process sees, in CUDA's order."""
        return [self._number("cuDeviceGet", n) for n in range(self._number("cuDeviceGetCount"))]

    def name(self, device: int) -> str:
        """Such as "NVIDIA L4"."""
        text = ctypes.create_string_buffer(256)
        self.call("cuDeviceGetName", text, len(text), device)
        return text.value.decode(errors="replace")

    def uuid(self, device: int) -> str:
        """The same in every process of the host. Each part of a divided GPU has its own."""
        raw = ctypes.create_string_buffer(16)
        self.call("cuDeviceGetUuid_v2", raw, device)
        return raw.raw.hex()

    def is_active(self, device: int) -> bool:
        """Whether it has a primary context here. Warp, torch, JAX and CuPy all work in that."""
        flags, active = ctypes.c_uint(), ctypes.c_int()
        self.call("cuDevicePrimaryCtxGetState", device, ctypes.byref(flags), ctypes.byref(active))
        return bool(active.value)

    def synchronize(self, device: int) -> None:
        """Wait for all the streams of its primary context."""
        context = ctypes.c_void_p()
        self.call("cuDevicePrimaryCtxRetain", ctypes.byref(context), device)
        self.call("cuCtxPushCurrent_v2", context)
        try:
            self.call("cuCtxSynchronize")
        finally:
            self.call("cuCtxPopCurrent_v2", ctypes.byref(context))
            self.call("cuDevicePrimaryCtxRelease_v2", device)


def active_devices() -> Iterator[tuple[Driver, int]]:
    """The GPUs that this process has worked on. Asking starts nothing."""
    with suppress(OSError, CudaError):  # Until a library has started CUDA, every call is refused.
        driver = Driver(if_loaded=True)
        yield from ((driver, each) for each in driver.devices() if driver.is_active(each))


def _probe() -> tuple[list[tuple[str, str]], str]:
    """Each GPU's name and UUID; or else why there is none, if there is a driver."""
    try:
        driver = Driver()
        driver.call("cuInit", 0)
        return [(driver.name(each), driver.uuid(each)) for each in driver.devices()], ""
    except OSError:
        return [], ""
    except AttributeError:
        return [], "it is older than CUDA 11.4"
    except CudaError as error:
        return [], str(error)


if __name__ == "__main__":
    print(json.dumps(_probe()))
