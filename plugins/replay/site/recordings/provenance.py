"""Where a recording came from, in words."""

from replay.data.header import Header
from replay.record import registry


def engines(header: Header) -> list[str]:
    """Each engine with its version, and with its commit if it is a development build."""
    titles = {name: engine.title for name, engine in registry.engines().items()}
    return [
        f"{titles.get(name, name)} {version}"
        + (f" (commit {header.commits[name][:10]})" if name in header.commits else "")
        for name, version in header.engines.items()
    ]


def made_with(header: Header) -> str:
    """Such as "with MuJoCo 4.1.0 on the CPU"."""
    device = "on the CPU" if header.device == "cpu" else f"on {header.device}"
    *others, last = engines(header) or [""]
    listed = f"{', '.join(others)} and {last}" if others else last
    return f"with {listed} {device}" if listed else device
