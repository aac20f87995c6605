"""Dask workers that share one host, and its made-up GPUs."""

import json

import pytest

import replay
from support.cluster import Cluster
from support.run import script
from support.teams import Team

pytestmark = pytest.mark.slow

# Each holds its GPU until both have been in use, and fails if another has it.
MEETS = """
import glob, os, time
{}.array(1)
gpu = os.environ["CUDA_VISIBLE_DEVICES"]
os.mkdir(lock := "{host}/lock" + gpu)
os.makedirs("{host}/met" + gpu, exist_ok=True)
while len(glob.glob("{host}/met*")) < 2: time.sleep(0.01)
os.rmdir(lock)
"""
SPAN = "import time\nstart = time.monotonic()\ntime.sleep(0.5)\n"


def test_workers_take_a_gpu_each_and_leave_their_host_to_a_script_that_times(two_gpus, tmp_path):
    team, cluster = Team(tmp_path / "site"), Cluster(tmp_path)
    options = {"timeout": 120, "ignore": ["../**"]}
    team.write("mkdocs.yml", json.dumps({"site_name": "Test", "plugins": [{"replay": options}]}))
    for name, imports in {"a": "import cupy; cupy", "b": "__import__('cu' + 'py')"}.items():
        team.write(f"tutorials/{name}.py", script(MEETS.format(imports, host=two_gpus["TMPDIR"])))
    try:
        cluster.start()
        for name in ("one", "two"):
            cluster.add_worker(name, "--no-nanny", "--resources", "GPU=1")
        team.call("record", "--scheduler", cluster.address)
        asks = "from replay.record import session\nsession.active.run_alone()\n"
        for name, text in {"c": SPAN, "d": asks + SPAN, "e": SPAN}.items():
            team.write(f"tutorials/{name}.py", script(text, "[[start, time.monotonic()]]"))
        team.call("record", "c", "d", "e", "--scheduler", cluster.address)
    finally:
        cluster.close()
    runs = {name: replay.load(team.replays / f"{name}.json") for name in "abcde"}
    assert {runs["a"].device, runs["b"].device} == {"Fake A", "Fake B"}
    (start, end), *others = (runs[name].facts["value"].value[0] for name in "dce")
    assert all(stop < start or end < began for began, stop in others)
