"""Which engines are here, and in which version, found without importing any."""

import json
import sys
from importlib import metadata

# Each engine's module, and the distributions that may provide it.
DISTRIBUTIONS = {
    "mujoco": ("mujoco", "mujoco-core"),
    "mujoco_warp": ("mujoco-warp",),
    "newton": ("newton",),
    "warp": ("warp-lang",),
}


def _distribution(engine: str) -> metadata.Distribution | None:
    for name in DISTRIBUTIONS.get(engine, ()):
        try:
            return metadata.distribution(name)
        except metadata.PackageNotFoundError:
            continue
    return None


def installed_version(engine: str) -> str | None:
    """The engine's version, or None where it is not installed."""
    distribution = _distribution(engine)
    return distribution.version if distribution else None


def installed_commit(engine: str) -> str | None:
    """The commit that the engine was installed from, if it is a development build."""
    distribution = _distribution(engine)
    origin = json.loads((distribution and distribution.read_text("direct_url.json")) or "{}")
    commit: str | None = origin.get("vcs_info", {}).get("commit_id")
    return commit


def imported_engines() -> list[str]:
    """The engines that this process has imported."""
    return [engine for engine in DISTRIBUTIONS if engine in sys.modules]
