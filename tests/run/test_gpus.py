"""Which device a run gets, and which its recording names. The GPUs are made up."""

import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

import replay
from replay.run import gpus
from replay.run.local.executor import LocalExecutor
from replay.run.progress import Progress
from support.run import Workshop, script
from support.sites import REPOSITORY

pytestmark = pytest.mark.slow

TORCH = "import torch\ntorch.tensor(1, device='cuda' if torch.cuda.is_available() else 'cpu')\n"
USES = {
    "warp": "import warp\nwarp.get_device()\n",
    "torch": TORCH,
    "jax": "import jax\njax.numpy.array(1)\n",
    "cupy": "import cupy\ncupy.array(1)\n",
}
# Each fails if another has its GPU, and waits until all of `wanted` have been in use at once.
TAKES_TURNS = """
import glob, os, time
gpu = os.environ["CUDA_VISIBLE_DEVICES"]
os.mkdir("lock" + gpu)
os.makedirs("met" + gpu, exist_ok=True)
while len(glob.glob("met*")) < {wanted}: time.sleep(0.01)
time.sleep(0.1)
os.rmdir("lock" + gpu)
"""


class Notes(Progress):
    def __init__(self):
        self.lines = []

    def note(self, line):
        self.lines.append(line)


@pytest.fixture
def host(two_gpus, tmp_path):
    shop = Workshop(tmp_path / "project", LocalExecutor())
    shop.configure(timeout=120, ignore=("tutorials/met*",))
    yield shop
    shop.executor.close()


def made_on_gpu(shop, job):
    shop.record(job)
    path = shop.project.path_of(job)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"device": "NVIDIA L4"}))
    return path.read_bytes()


def test_the_driver_lists_what_the_shell_allows_in_its_order(host, monkeypatch):
    first, second = gpus.probe().gpus
    assert (first.name, first.visible, second.name, second.visible) == (
        "Fake A",
        "0",
        "Fake B",
        "1",
    )
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "1, 0")
    assert gpus.probe() == gpus.Probe((second, first))
    assert gpus.probe("") == gpus.Probe()
    assert "with CUDA_VISIBLE_DEVICES=7 (no CUDA-capable device" in gpus.probe("7").fault


def test_every_library_queues_for_a_gpu_and_other_scripts_run_beside_them(host):
    turns = TAKES_TURNS.format(wanted=3)
    jobs = [
        host.add(f"by_{name}", script(text + turns, "rec.device")) for name, text in USES.items()
    ]
    outcomes = host.update(*jobs, host.add("plain", script(turns, "rec.device")))
    assert [outcome.message for outcome in outcomes] == [""] * 5
    *on_gpus, plain = (outcome.status.file for outcome in outcomes)
    assert {file.device for file in on_gpus} == {"Fake A", "Fake B"}
    assert {file.facts["value"].value for file in on_gpus} == {"cuda:0"}
    assert (plain.device, plain.facts["value"].value) == ("cpu", "cpu")


def test_two_builds_on_one_host_share_its_gpus_and_each_probes_once(host, monkeypatch):
    probes, probe = [], gpus.probe
    monkeypatch.setattr(gpus, "probe", lambda visible: probes.append(visible) or probe(visible))
    other = Workshop(host.root, LocalExecutor())
    text = script(TORCH + TAKES_TURNS.format(wanted=2))

    def build(shop, names):
        shop.configure(jobs=1, timeout=120, ignore=("tutorials/met*",))
        return [
            each.status.file.device for each in shop.update(*(shop.add(n, text) for n in names))
        ]

    with ThreadPoolExecutor() as pool:
        first, second = pool.map(build, (host, other), ("ab", "cd"))
    other.executor.close()
    assert ({*first, *second}, probes) == ({"Fake A", "Fake B"}, [None, None])


def test_a_run_waits_for_a_gpu_that_another_process_has(host):
    held, notes = gpus.lock(gpus.probe().gpus), Notes()
    notes.note = lambda line: (notes.lines.append(line), held.close())
    assert host.record(host.add("a", script(TORCH)), progress=notes).device == "Fake A"
    assert notes.lines == ["Waiting for a GPU that another build is using"]


def test_the_device_can_be_chosen_and_a_hidden_import_gets_a_gpu(host):
    hidden = script("__import__('cu' + 'py').array(1)")
    assert host.record(host.add("hidden", hidden)).device == "Fake A"
    uses = script(TORCH)
    assert host.record(host.add("second", uses, device="cuda"), device="cuda:1").device == "Fake B"
    assert host.record(host.add("own", uses, device="cpu"), device="cuda").device == "cpu"
    (outcome,) = host.update(host.add("third", uses, device="cuda:2"))
    assert outcome.message.endswith("It needs the device cuda:2, and this machine has only 2 GPUs.")
    assert host.value(host.add("no_library", script(value="rec.device"), device="cuda")) == "cuda:0"


@pytest.mark.parametrize(("own", "device"), [("1", "Fake B"), ("1,0", "Fake B"), ("", "cpu")])
def test_a_blocks_own_visible_devices_are_what_it_sees(host, own, device):
    sees = script(TORCH + "import os", "os.environ['CUDA_VISIBLE_DEVICES']")
    file = host.record(host.add("a", sees, env={"CUDA_VISIBLE_DEVICES": own}))
    assert (file.facts["value"].value, file.device) == (own, device)


def test_the_recording_names_the_device_that_was_used_and_a_sweep_keeps_to_it(host):
    sweep = "rec.param('n', 0, values=[0, 1, 2])"
    texts = {
        "used": TORCH,
        "imported": "import torch",
        "moved": "import warp\nwarp.set_device('cpu')",
    }
    jobs = [host.add(name, script(text, after=sweep)) for name, text in texts.items()]
    host.update(*jobs)
    paths = map(host.project.path_of, jobs)
    kinds = [{replay.load(path, {"n": n}).device[:4] for n in range(3)} for path in paths]
    assert kinds == [{"Fake"}, {"cpu"}, {"cpu"}]


def test_a_stale_recording_stays_on_its_kind_of_device_until_it_is_moved(host):
    job = host.add("a", script(TORCH))
    host.record(job, device="cpu")
    for value, asked, device in [(1, None, "cpu"), (2, "cuda", "Fake A"), (3, None, "Fake A")]:
        assert host.record(host.add("a", script(TORCH, value)), device=asked).device == device
    before = host.stored(job)
    (outcome,) = host.update(host.add("a", script()))
    assert (outcome.action, host.stored(job)) == ("kept", before)
    assert "this run used only the CPU" in outcome.message


def test_a_cuda_run_fails_where_cuda_does_not_start_and_an_auto_run_says_why(host, monkeypatch):
    idle = host.add("idle", script("import torch"), device="cuda")
    assert "it has `device: cuda`, and used only the CPU" in host.failure(idle)
    monkeypatch.setenv("FAKE_CPU_BUILD", "1")
    jobs = [host.add(f"by_{name}", script(f"import {name}")) for name in USES]
    reasons = ("Warp has no CUDA", "torch has no CUDA", "JAX finds no GPU", "CuPy finds no GPU")
    for outcome, why in zip(host.update(*jobs, device="cuda"), reasons, strict=True):
        assert (outcome.action, outcome.status.state) == ("failed", "missing")
        assert "CUDA did not start" in outcome.message
        assert why in outcome.message
    trusts = script("import torch", "torch.tensor(1, device=rec.device)")
    notes = Notes()
    outcomes = host.update(host.add("a", trusts), host.add("b", script(TORCH)), progress=notes)
    assert [outcome.status.file.device for outcome in outcomes] == ["cpu", "cpu"]
    assert notes.lines == ["A GPU goes unused, because this build of torch has no CUDA"]


@pytest.mark.engine
def test_the_real_warp_on_an_old_driver(host, monkeypatch):
    monkeypatch.delenv("PYTHONPATH")
    message = host.failure(host.add("a", script("import warp\nwarp.init()"), device="cuda"))
    assert "Warp needs a driver for CUDA 13, and this one is for 12.4." in message


def test_a_driver_with_no_usable_gpu_is_explained_once(host, monkeypatch):
    monkeypatch.setenv("FAKE_CUDA_ERROR", "803")
    jobs = [
        host.add(n, script(TORCH), device=d)
        for n, d in zip("abc", ["cuda", "cuda", None], strict=True)
    ]
    outcomes = host.update(*jobs, progress=(notes := Notes()))
    assert [outcome.action for outcome in outcomes] == ["kept", "kept", "recorded"]
    (line,) = notes.lines
    assert "unsupported display driver / cuda driver combination, CUDA error 803" in line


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


def test_a_script_that_runs_alone_names_its_gpu_and_obeys_the_flag(host):
    host.write("a.py", script("import torch", "torch.tensor(1, device=rec.device)"))
    for flag, device in {"auto": "Fake A", "cpu": "cpu"}.items():
        host.python("a.py", "--record", "a.json", "--device", flag).ok()
        assert replay.load(host.root / "a.json").device == device
    host.write("b.py", script("import jax"))
    done = host.python("b.py", "--device", "cuda", env={"FAKE_CPU_BUILD": "1"})
    done.fails_with("CUDA did not start: JAX finds no GPU")


def test_synchronizing_waits_for_a_gpu_in_use_and_starts_none(host):
    waits = (
        "from replay.record import devices\ndevices.synchronizer()()\nprint(devices.gpu_in_use())\n"
    )
    host.write("a.py", f"import torch\n{waits}{TORCH}{waits}")
    done = host.python("a.py", env={"FAKE_CUDA_LOG": "log"}).ok()
    assert (done.output, host.read("log")) == ("None\nFake A\n", "init\nsynchronize\n")


def test_the_check_for_a_real_gpu_passes_on_these_and_fails_on_a_cpu(host, two_gpus):
    check = REPOSITORY / "tests/gpu_check.py"
    host.write("mkdocs.yml", "")
    assert host.python(check).ok().output.count("passed") == 4
    host.python(check, env={"FAKE_GPUS": "0"}).fails_with("offers no GPU")
    only_jax = "import gpu_check as c; c.FALLS = {'jax': c.FALLS['jax']}; exit(c.main())"
    path = os.pathsep.join([str(check.parent), two_gpus["PYTHONPATH"]])
    done = host.python("-c", only_jax, env={"FAKE_CPU_BUILD": "1", "PYTHONPATH": path})
    done.fails_with("jax: FAILED", "stored as cpu", "JAX finds no GPU")
