"""Splitting the jobs among the machines of a CI matrix."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from replay.core.errors import ReplayError
from replay.record.job import Job


@dataclass(frozen=True)
class Shard:
    """Part `number`, counted from 1, of `count`."""

    number: int
    count: int

    @classmethod
    def parse(cls, text: str) -> Self:
        """From "2/4"."""
        found = re.fullmatch(r"\s*([0-9]{1,6})\s*/\s*([0-9]{1,6})\s*", text)
        if not found or not 1 <= int(found[1]) <= int(found[2]):
            raise ReplayError(f'"{text}" is not I/N with I from 1 to N. The first of four is 1/4.')
        return cls(int(found[1]), int(found[2]))

    def __str__(self) -> str:
        return f"{self.number}/{self.count}"

    def of(self, jobs: Sequence[Job]) -> list[Job]:
        """Its jobs. Only names decide, since machines can disagree on what is stale."""
        ours = set(sorted({job.name for job in jobs})[self.number - 1 :: self.count])
        return [job for job in jobs if job.name in ours]
