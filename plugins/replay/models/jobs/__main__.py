"""The arguments are `reports.VERSION`, the kind of job, and that job's own."""

import sys

from replay.models.jobs import downloads, scenes, verdict

JOBS = {"lab": scenes.lab, "catalog": scenes.card, "downloads": downloads.run, "mjcf": verdict.run}

JOBS[sys.argv[2]](*sys.argv[3:])  # type: ignore[operator]
