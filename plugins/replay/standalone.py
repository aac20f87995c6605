"""A script that is run alone, as `python script.py [--record OUT] [--device D] [--set N=V]`."""

import argparse
import sys
from pathlib import Path

from msgspec import structs

from replay import format as replay_format
from replay import session
from replay.engines import versions
from replay.errors import ReplayError
from replay.header import Param, Scalar
from replay.measurements import parse_value
from replay.recording import Recording


class StandaloneSession(session.Session):
    """Takes its choices from the command line."""

    def __init__(self) -> None:
        super().__init__()
        parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
        parser.add_argument("--record", type=Path)
        parser.add_argument("--device")
        parser.add_argument("--set", action="append", default=[])
        self._flags, sys.argv[1:] = parser.parse_known_args()
        self._values = dict(item.partition("=")[::2] for item in self._flags.set)

    def device(self) -> str:
        warp = sys.modules.get("warp")
        if warp is None:
            return str(self._flags.device or "cpu")
        if self._flags.device:
            warp.set_device(self._flags.device)
        return str(warp.get_device())

    def value(self, param: Param) -> Scalar:
        text = self._values.get(param.name)
        return param.default if text is None else parse_value(param, text)

    def save(self, recording: Recording) -> None:
        for variant in recording.variants:
            print(f"{variant.label}: {len(variant.times)} frames, {variant.times[-1]:.3g} s")
        for claim in recording.claims:
            if not claim.holds and not self._values:
                raise ReplayError(f"this claim is false: {claim.text}")
        if self._flags.record:
            engines = {e: versions.installed_version(e) or "" for e in versions.imported_engines()}
            recording = structs.replace(recording, engines=engines)
            replay_format.write(replay_format.pack(recording), self._flags.record)


def start() -> session.Session:
    """Make this process's session."""
    session.active = StandaloneSession()
    return session.active
