"""The claims that fail a run."""

from replay.errors import ReplayError
from replay.recording import Recording


def check_claims(recording: Recording) -> None:
    """Raise an error that quotes the claims which must hold in this run, and do not."""
    if any(recording.values[param.name] != param.default for param in recording.params):
        return
    false = [f'"{claim.text}"' for claim in recording.claims if not claim.holds]
    advice = "Mend the script, or what it claims."
    if len(false) > 1:
        raise ReplayError("\n  ".join(["these claims are false:", *false]) + f"\n{advice}")
    if false:
        raise ReplayError(f"this claim is false: {false[0]}. {advice}")
