import json

import pytest

from replay.run.local.executor import LocalExecutor
from support.run import script

# Each takes a lock that is named for its GPU, and waits until three are running at once.
TAKES_TURNS = """
    import glob, os, time
    gpu = os.environ["CUDA_VISIBLE_DEVICES"]
    os.mkdir("lock" + gpu)
    os.makedirs("met" + gpu, exist_ok=True)
    while len(glob.glob("met*")) < 3: time.sleep(0.01)
    time.sleep(0.1)
    os.rmdir("lock" + gpu)
"""


@pytest.fixture
def two_gpus(own_shop, monkeypatch):
    """Two made-up GPUs, and a stand-in for Warp that works on whichever it can see."""
    own_shop.write("../engine/warp/config.py", "")
    warp = """
        import os, types
        from . import config
        def get_device():
            return types.SimpleNamespace(is_cuda=True, name=os.environ["CUDA_VISIBLE_DEVICES"])
    """
    engine = own_shop.write("../engine/warp/__init__.py", warp).parents[1]
    monkeypatch.setenv("PYTHONPATH", str(engine))
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "GPU-a,GPU-b")
    own_shop.executor = LocalExecutor(found=("A", "B"))
    return own_shop


def made_on_gpu(shop, job):
    shop.record(job)
    path = shop.project.path_of(job)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"device": "NVIDIA L4"}))
    return path.read_bytes()


def test_each_gpu_takes_one_job_at_a_time_and_cpu_jobs_run_beside_them(two_gpus):
    shop = two_gpus
    shop.configure(timeout=120, ignore=("tutorials/met*",))
    jobs = [
        shop.add(f"g{n}", script("    import warp" + TAKES_TURNS, "rec.device")) for n in range(5)
    ]
    jobs.append(shop.add("plain", script(TAKES_TURNS, "rec.device")))
    outcomes = shop.update(*jobs)
    assert [outcome.message for outcome in outcomes] == [""] * 6
    *on_gpus, plain = (outcome.status.file for outcome in outcomes)
    assert {file.device for file in on_gpus} == {"GPU-a", "GPU-b"}
    assert {file.facts["value"].value for file in on_gpus} == {"cuda:0"}
    assert (plain.device, plain.facts["value"].value) == ("cpu", "cpu")


def test_the_device_can_be_chosen_and_a_hidden_use_of_warp_gets_a_gpu(two_gpus):
    shop, uses = two_gpus, script("import warp")
    assert shop.record(shop.add("hidden", script("__import__('wa' + 'rp')"))).device == "GPU-a"
    assert shop.record(shop.add("second", uses, device="cuda"), device="cuda:1").device == "GPU-b"
    assert shop.record(shop.add("own", uses, device="cpu"), device="cuda").device == "cpu"
    assert shop.update(shop.add("third", uses, device="cuda:2"))[0].action == "kept"


def test_a_run_that_turns_out_to_use_no_gpu_does_not_replace_one_that_did(two_gpus):
    job = two_gpus.add("a", script())
    before = made_on_gpu(two_gpus, job)
    (outcome,) = two_gpus.update(job, mode="always")
    assert (outcome.action, two_gpus.stored(job)) == ("kept", before)


def test_only_the_cpu_flag_replaces_a_recording_from_a_gpu(shop):
    job = shop.add("a", script())
    before = made_on_gpu(shop, job)
    assert shop.update(job)[0].action == "fresh"
    shop.add("a", script(value="1"))
    shop.configure(device="cpu")
    for mode in ("stale", "always"):
        (outcome,) = shop.update(job, mode=mode, renew=True)
        assert (outcome.action, outcome.current, shop.stored(job)) == ("kept", False, before)
        assert "NVIDIA L4" in outcome.message
        assert "replay record --device cpu a" in outcome.message
    assert shop.record(job, device="cpu").device == "cpu"


@pytest.mark.parametrize("asked", [None, "cpu"])
def test_a_job_that_requires_cuda_is_kept_and_reported_without_it(shop, asked):
    (outcome,) = shop.update(shop.add("a", script(), device="cuda"), device=asked)
    assert (outcome.action, outcome.status.state) == ("kept", "missing")
    assert "needs the device cuda" in outcome.message


def test_on_a_real_gpu(own_shop):
    own_shop.executor = LocalExecutor()
    if not own_shop.executor.gpus():
        pytest.skip("no CUDA device")
    uses = script("import warp as wp", "str(wp.ones(3).device)")
    for outcome in own_shop.update(own_shop.add("a", uses), own_shop.add("b", uses)):
        assert outcome.status.file.device in own_shop.executor.gpus()
        assert outcome.status.file.facts["value"].value == "cuda:0"
    assert own_shop.value(own_shop.add("c", uses, device="cpu")) == "cpu"
