"""Which kind of device a job runs on, and when its recording is kept for want of one."""

from collections.abc import Callable

from replay.freshness.check import Status
from replay.record.job import Project
from replay.run import gpus
from replay.run.outcome import Outcome, kept
from replay.run.task import Task


def gpu_of(status: Status) -> str | None:
    """The GPU that its recording was made on."""
    return status.file.device if status.file and status.file.device != "cpu" else None


def device_for(project: Project, status: Status, asked: str | None) -> str:
    """The job's own requirement wins, but for the choice among GPUs."""
    job = status.job
    own = gpus.check_device(job.spec.device or "auto", job.origin or job.label)
    general = gpus.check_device(asked or project.device, "device")
    device = general if own == "auto" or general.startswith(f"{own}:") else own
    # If a CPU's recording moved to a GPU by itself, no laptop could renew it again.
    return "cpu" if device == "auto" and status.file and not gpu_of(status) else device


def kept_for_gpu(status: Status, but: str) -> Outcome:
    """The outcome of a GPU's recording that a CPU's may not replace."""
    return kept(
        status,
        f"It was recorded on a GPU ({gpu_of(status)}), and {but}. Record it on one, or replace it "
        f"with `replay record --device cpu {status.job.name}`.",
    )


def kept_without_gpu(
    task: Task, status: Status, no_gpu: Callable[[str], str], *, cpu_wins: bool
) -> Outcome | None:
    """Its outcome, if it must not run. `no_gpu` says why a device is not to be had."""
    if task.device.startswith("cuda") and (why := no_gpu(task.device)):
        return kept(status, f"It needs the device {task.device}, and {why}")
    if gpu_of(status) and not cpu_wins and (task.device == "cpu" or no_gpu("cuda")):
        place = "on this cluster" if task.project.scheduler else "here"
        return kept_for_gpu(status, f"{place} it would run on the CPU")
    return None
