"""Stand-ins for Warp, torch, JAX and CuPy, which start CUDA through the driver as those do.

`support.fake_gpus` copies this file under each of their names. Their arrays refuse what the real
ones refuse on a GPU. FAKE_CPU_BUILD makes them all builds that cannot use one.
"""

import ctypes
import os
import sys
from types import SimpleNamespace

import numpy as np

_driver = ctypes.CDLL("libcuda.so.1")


def _available():
    return not os.getenv("FAKE_CPU_BUILD") and _driver.cuInit(0) == 0


def _required():
    if not _available():
        raise RuntimeError("no CUDA-capable device is detected")
    return 1


def _start():
    _required()
    _driver.cuDevicePrimaryCtxRetain(ctypes.byref(ctypes.c_void_p()), 0)


class _Array:
    def __init__(self, values, on_gpu):
        self.values, self.on_gpu = np.asarray(values), on_gpu
        self.dtype, self.ndim, self.is_cuda = self.values.dtype, self.values.ndim, on_gpu
        if on_gpu:
            _start()

    def __array__(self, dtype=None, copy=None):
        if self.on_gpu:
            raise TypeError("it lies on a GPU")
        return self.values

    def __float__(self):
        return float(self.values)

    def __getitem__(self, index):
        return type(self)(self.values[index], self.on_gpu)

    def __mul__(self, number):
        return type(self)(self.values * number, self.on_gpu)

    def __gt__(self, number):
        return type(self)(self.values > number, self.on_gpu)


if __name__ == "torch":

    class Tensor(_Array):
        def size(self):
            return self.values.shape

        def detach(self):
            return self

        def cpu(self):
            return Tensor(self.values, False)

        def numpy(self):
            return np.asarray(self)

    version = SimpleNamespace(cuda=None if os.getenv("FAKE_CPU_BUILD") else "13.0")
    cuda = SimpleNamespace(is_available=_available)

    def tensor(values, device="cpu"):
        return Tensor(values, device != "cpu")

elif __name__ == "cupy":

    class ndarray(_Array):
        __cuda_array_interface__ = None

        def get(self):
            return self.values

    cuda = SimpleNamespace(runtime=SimpleNamespace(getDeviceCount=_required))

    def array(values):
        return ndarray(values, True)

elif __name__ == "jax":

    class Array(_Array):
        def __array__(self, dtype=None, copy=None):
            return self.values

        def block_until_ready(self):
            return self

    numpy = SimpleNamespace(array=lambda values: Array(values, _available()))

    def devices(backend):
        return [_required()]

    def default_backend():
        return "gpu" if _available() else "cpu"

elif __name__ == "warp":
    config = sys.modules["warp.config"] = SimpleNamespace(version="1.20.1")
    capture_begin = capture_end = capture_launch = capture_if = capture_while = print
    _state = SimpleNamespace(cpu=False, thread=0)

    class array(_Array):
        def __init__(self, values=(), dtype=None):
            super().__init__(values, get_device().is_cuda)
            self.device = get_device()

        def __getitem__(self, index):
            return self.values[index]

        def __setitem__(self, index, value):
            self.values[index] = value

        def numpy(self):
            return self.values

    class _Device(SimpleNamespace):
        def __str__(self):
            return "cuda:0" if self.is_cuda else "cpu"

    def get_cuda_devices():
        return ["cuda:0"] * _available()

    def get_device():
        name = ctypes.create_string_buffer(64)
        if _available():
            _start()
            _driver.cuDeviceGetName(name, 64, 0)
        return _Device(is_cuda=bool(name.value) and not _state.cpu, name=name.value.decode())

    def set_device(device):
        get_device()
        _state.cpu = device == "cpu"

    def get_cuda_toolkit_version():
        return None

    get_cuda_driver_version = get_cuda_toolkit_version

    def kernel(function):
        return function

    def tid():
        return _state.thread

    def launch(function, dim, inputs):
        for _state.thread in range(dim):
            function(*inputs)
