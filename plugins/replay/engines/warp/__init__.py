"""Warp, whose scripts draw through `warp.render`."""

import sys
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from replay.core.errors import ReplayError
from replay.record.engine import Engine

if TYPE_CHECKING:
    from replay.capture.state import CaptureState

_HARMLESS_OPTIONS = ("kernel_cache_dir", "log_level", "quiet", "verbose")


class Warp(Engine):
    name = "warp"
    title = "Warp"
    distributions = ("warp-lang",)
    extra = "newton"
    uses_gpu = preloads = files_are_seen = keeps_real_time = True
    repeatable = "set `wp.config.deterministic = wp.DeterministicMode.RUN_TO_RUN` first"
    variables = ("WARP_",)
    caches = ("$WARP_CACHE_PATH", "~/.cache/warp")
    starter = Path(__file__).parent
    chatter = (
        r"Warp \S+ initialized:\n(?: .*\n)*"
        r"|Module \S+ \S+ load on device '.*' took .*\n"
        r"|Warp CUDA (?:warning|error 100): .*(?:CUDA driver|no CUDA-capable).*\n"
    )

    def watch(self) -> None:
        from replay.engines.warp import graphs

        graphs.watch(sys.modules["warp"])

    def capture(self, capture: "CaptureState") -> None:
        def install(render: object) -> None:
            from replay.engines.warp import renderers

            renderers.install(capture, render)

        capture.patches.when_imported("warp.render", install)

    def silence(self) -> None:
        warp = import_module("warp")
        if hasattr(warp, "LOG_WARNING"):
            warp.config.log_level = warp.LOG_WARNING
        else:
            warp.config.quiet = True

    def use_device(self, device: str) -> None:
        warp = import_module("warp")
        gpus = [str(gpu) for gpu in warp.get_cuda_devices()]
        if device != "cpu" and not (device in gpus or (device == "cuda" and gpus)):
            found = ", ".join(["cpu", *gpus])
            raise ReplayError(f"--device {device}: Warp finds no such GPU. It has: {found}.")
        warp.set_device(device)

    def device(self) -> tuple[str, str] | None:
        device = import_module("warp").get_device()
        return (str(device), str(device.name)) if device.is_cuda else None

    def cuda_fault(self) -> str:
        warp = import_module("warp")
        # Other libraries import Warp and never start it, and to ask it for its GPUs would.
        started = getattr(sys.modules.get("warp._src.context"), "runtime", True)
        if not started or warp.get_cuda_devices():
            return ""
        built, driver = warp.get_cuda_toolkit_version(), warp.get_cuda_driver_version()
        if not built:
            return "this build of Warp has no CUDA"
        if driver and driver[0] < built[0]:
            return (
                f"Warp needs a driver for CUDA {built[0]}, and this one is for {driver[0]}."
                f"{driver[1]}. Update the driver, or install Warp's build for CUDA {driver[0]}"
            )
        return "Warp finds no GPU"

    def commit(self) -> str | None:
        config = import_module("warp").config  # Nightly wheels come from an index, not from git.
        is_nightly = "dev" in getattr(config, "version", "")
        return getattr(config, "_git_commit_hash", None) if is_nightly else None

    def settings(self) -> object:
        options = vars(sys.modules["warp.config"]).items()
        return {k: v for k, v in options if not k.startswith("_") and k not in _HARMLESS_OPTIONS}
