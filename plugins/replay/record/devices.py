"""What the script's own process has done with a GPU, through any library."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from replay.core import cuda
from replay.core.errors import ReplayError
from replay.record import registry


def _torch_fault(torch: Any) -> str:
    if torch.cuda.is_available():
        return ""
    if torch.version.cuda is None:
        return "this build of torch has no CUDA"
    return f"torch finds no GPU, and it is built for CUDA {torch.version.cuda}"


def _jax_fault(jax: Any) -> str:
    try:
        jax.devices("cuda")
    except RuntimeError as error:
        return f"JAX finds no GPU ({_first_line(error)})"
    return ""


def _cupy_fault(cupy: Any) -> str:
    try:
        cupy.cuda.runtime.getDeviceCount()
    except RuntimeError as error:
        return f"CuPy finds no GPU ({_first_line(error)})"
    return ""


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0].rstrip(". ")


class ArrayLibrary(NamedTuple):
    """A library that computes on a GPU, and is no engine.

    Attributes:
        fault: Given its module, why it cannot start CUDA, or nothing.
        repeatable: How to make it give the same result on a GPU each time, in Markdown.
    """

    fault: Callable[[Any], str]
    repeatable: str = ""


ARRAY_LIBRARIES = {
    "torch": ArrayLibrary(_torch_fault, "call `torch.use_deterministic_algorithms(True)`"),
    "jax": ArrayLibrary(_jax_fault, "put `XLA_FLAGS: --xla_gpu_deterministic_ops=true` in `env`"),
    "cupy": ArrayLibrary(_cupy_fault),
}


def gpu_modules() -> set[str]:
    """The modules that send a script to a GPU, where there is one."""
    return {*ARRAY_LIBRARIES, *(e.module for e in registry.engines().values() if e.uses_gpu)}


def imports_gpu_module() -> bool:
    """Whether this process has imported one of those."""
    return any(map(sys.modules.get, gpu_modules()))


def gpu_in_use() -> str | None:
    """The name of the GPU that this process has worked on."""
    name = next((driver.name(device) for driver, device in cuda.active_devices()), None)
    engines = [engine for engine in registry.imported() if engine.uses_gpu]
    if name and engines and not any(map(sys.modules.get, ARRAY_LIBRARIES)):
        # An engine may take hold of a GPU as it starts, and then be told to use the CPU.
        return next((gpu[1] for engine in engines if (gpu := engine.device())), None)
    return name


def cuda_fault() -> str:
    """Why the script's work could not go to the GPU that it was given, or nothing."""
    faults = [engine.cuda_fault() for engine in registry.imported()]
    if not any(cuda.active_devices()):  # A build of torch for the CPU may well serve beside Warp.
        imported = ((sys.modules.get(name), each) for name, each in ARRAY_LIBRARIES.items())
        for module, library in imported:
            with suppress(AttributeError):  # It is not imported, or is the author's own module.
                faults.append(library.fault(module))
    return "; ".join(filter(None, faults))


def check_cuda(*, demanded: bool = False) -> None:
    """After a run that was to use CUDA, raise if it could not. If `demanded`, or just did not."""
    if fault := cuda_fault():
        raise ReplayError(f"it is to run on CUDA, and CUDA did not start: {fault}.")
    if demanded and imports_gpu_module() and not gpu_in_use():
        raise ReplayError(
            "it has `device: cuda`, and used only the CPU. Put its work on `rec.device`, or take "
            "that key away."
        )


def synchronizer() -> Callable[[], None]:
    """A call that waits for all queued work. Finding the devices is too slow to be part of it."""
    jax, active = sys.modules.get("jax"), list(cuda.active_devices())

    def synchronize() -> None:
        if jax:  # It queues work on threads too, even for the CPU.
            jax.block_until_ready(jax.live_arrays())
        for driver, device in active:
            driver.synchronize(device)

    return synchronize
