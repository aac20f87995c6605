"""The claims that fail a run, and those that only do not hold at a setting."""

from collections.abc import Iterable

from replay.core.errors import ReplayError
from replay.data.header import Claim, Header
from replay.record.sweeps import describe, is_default


def _false(run: Header) -> list[Claim]:
    return [claim for claim in dict.fromkeys(run.claims) if not claim.holds]


def broken_claims(run: Header) -> list[Claim]:
    """The claims that must hold in this run, and do not."""
    return [claim for claim in _false(run) if claim.always or is_default(run)]


def remarks_on(runs: Iterable[Header]) -> list[str]:
    """A line for each claim that is allowed not to hold at some of these settings, and does not."""
    settings: dict[str, list[str]] = {}
    for run in (run for run in runs if not is_default(run)):
        for claim in (claim for claim in _false(run) if not claim.always):
            settings.setdefault(claim.text, []).append(describe(run.values))
    return [f'"{text}" does not hold with {"; ".join(at)}.' for text, at in settings.items()]


def check_claims(run: Header) -> None:
    """Raise an error that quotes the broken claims, from the line of the script that made one."""
    from replay.record.measurements import false_claim_sites  # A build has no need of NumPy.

    if not (broken := broken_claims(run)):
        return
    sites = [false_claim_sites.get(claim) for claim in broken]
    message = f'this claim is false: "{broken[0].text}". '
    if len(broken) > 1:
        lines = (f"line {site.tb_lineno}: " if site else "" for site in sites)
        listed = (f'  {line}"{claim.text}"\n' for line, claim in zip(lines, broken, strict=True))
        message = f"these claims are false:\n{''.join(listed)}"
    if not is_default(run):
        message += f"With always=True it must hold at {describe(run.values)} too. "
    raise ReplayError(f"{message}Mend the script, or what it claims.").with_traceback(sites[0])
