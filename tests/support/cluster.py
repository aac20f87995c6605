"""A real Dask scheduler and its workers, each a process that listens on 127.0.0.1 alone."""

import json
import os
import subprocess
import sys
from contextlib import suppress

import psutil

from support.run import wait_for

# Without the last flag, Dask serves its metrics on every interface even with no dashboard.
_LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


class Cluster:
    def __init__(self, folder):
        self.folder, self.file, self._processes = folder, folder / "scheduler.json", {}

    def start(self):
        flags = ("--port", "0", "--scheduler-file", self.file)
        self._start("scheduler", "scheduler", flags, {}, "Scheduler at")
        wait_for(lambda: self.file.exists() and self.file.read_text().endswith("}"))
        self.address = json.loads(self.file.read_text())["address"]

    def add_worker(self, name, *flags, **variables):
        """Its folder is `folder / name`, and its scripts see its name as WORKER."""
        flags = (self.address, "--name", name, "--nthreads", "1", "--local-directory", ".", *flags)
        self._start(name, "worker", flags, {"WORKER": name, **variables}, "Registered to")

    def _start(self, name, command, flags, variables, ready):
        log = self.folder / f"{name}.log"
        (self.folder / name).mkdir()
        with log.open("wb") as stream:
            process = self._processes[name] = subprocess.Popen(
                [sys.executable, "-m", "dask", command, *_LOOPBACK, *map(str, flags)],
                cwd=self.folder / name,
                env=os.environ | {key: str(value) for key, value in variables.items()},
                stdin=subprocess.DEVNULL,
                stdout=stream,
                stderr=stream,
            )
        wait_for(lambda: process.poll() is not None or ready in log.read_text(), name)
        assert process.poll() is None, log.read_text()
        sockets = [each for member in self._family(name) for each in member.net_connections()]
        assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}

    def _family(self, name):
        process = psutil.Process(self._processes[name].pid)
        return [process, *process.children(recursive=True)]

    def kill(self, name):
        """With no warning, and only that process: whatever it ran must end by itself."""
        process = self._processes.pop(name)
        process.kill()
        process.wait()

    def crash(self, name):
        """Kill the worker under this nanny, which then starts another."""
        children = psutil.Process(self._processes[name].pid).children()
        (worker,) = (child for child in children if "--multiprocessing-fork" in child.cmdline())
        worker.kill()

    def remove(self, name):
        """Kill it with all that it started."""
        below = self._family(name)[1:]
        self.kill(name)
        for process in below:
            with suppress(psutil.NoSuchProcess):
                process.kill()

    def close(self):
        for name in list(self._processes):
            self.remove(name)
