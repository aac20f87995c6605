"""`make test-gpu`: from a script, through this machine's GPU, to a page.

It tries each of Warp, torch, JAX and CuPy that is installed, and needs nothing else but this
package. The tests run it too, on made-up GPUs.
"""

import math
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import replay
from replay.run import gpus

# Each leaves in `fallen` how far a ball has fallen at each of the times, and proves where that is.
FALLS = {
    "warp": """
import warp as wp

@wp.kernel
def fall(values: wp.array(dtype=float), g: float):
    values[wp.tid()] = values[wp.tid()] * g

on_device = wp.array(HALF_SQUARES, dtype=float)
wp.launch(fall, len(HALF_SQUARES), inputs=[on_device, g])
fallen, on_gpu = on_device.numpy(), on_device.device.is_cuda
""",
    "torch": """
import torch
fallen = torch.tensor(HALF_SQUARES, device=rec.device) * g
on_gpu = fallen.is_cuda
""",
    "jax": """
import jax
fallen = jax.numpy.array(HALF_SQUARES) * g
on_gpu = jax.default_backend() == "gpu"
""",
    "cupy": """
import cupy
fallen, on_gpu = cupy.array(HALF_SQUARES) * g, True
""",
}
SCRIPT = """
from replay import Recorder, Scene

HALF_SQUARES = [(frame / 10) ** 2 / 2 for frame in range(11)]
rec = Recorder(fps=10)
g = rec.param("g", 9.81, values=[1.62, 9.81])
{fall}
scene = Scene()
scene.add_sphere(0.1, body=scene.add_body("ball"))
run = rec.variant("ball", scene)
for frame in range(11):
    run.frame([[0, 0, fallen[frame] * -1, 0, 0, 0, 1]], fallen=fallen[frame])
rec.fact("fallen", fallen[10], unit="m", digits=3)
rec.fact("on_gpu", on_gpu)
rec.claim("It falls", fallen[10] > 0, always=True)
rec.save()
"""


def problems(root: Path, library: str, names: set[str]) -> list[str]:
    """What is wrong with a site of one tutorial that uses the library, and of one kept from it."""
    files = {
        "mkdocs.yml": "site_name: GPU\nplugins: [replay]\n",
        "docs/index.md": "# Home\n",
        "tutorials/fall.py": SCRIPT.format(fall=FALLS[library]),
        "tutorials/fall.md": "It falls `{fact} fallen`.\n",
    }
    if library != "cupy":  # Which has nothing but a GPU.
        files["tutorials/kept_off.py"] = files["tutorials/fall.py"]
        files["tutorials/kept_off.md"] = "---\ndevice: cpu\n---\n"
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    command = [sys.executable, "-m", "mkdocs", "build", "--strict"]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True)
    if done.returncode:
        return [f"the build failed:\n{done.stderr}"]
    found = []
    for name in ("fall", "kept_off")[: 1 + (library != "cupy")]:
        for g in (1.62, 9.81):
            run, on_gpu = replay.load(root / f"replays/{name}.json", {"g": g}), name == "fall"
            ends = run.facts["fallen"].value, -run.variants[0].poses[-1, 0, 2]
            if (run.device in names, run.facts["on_gpu"].value) != (on_gpu, on_gpu):
                said = [line for line in done.stderr.splitlines() if "GPU" in line]
                found.append(" ".join([f"{name} at g={g} is stored as {run.device}.", *said]))
            if not all(math.isclose(end, g / 2, abs_tol=1e-3) for end in ends):
                found.append(f"{name} at g={g} fell {ends}, and not {g / 2}")
    page = (root / "site/tutorials/fall/index.html").read_text()
    named = any(f"on {name}" in page for name in names)
    return found + ["the page names no GPU"] * (not named)


def main() -> int | str:
    found, libraries = gpus.probe(), list(filter(find_spec, FALLS))
    if not found.gpus:
        return f"{found.fault or 'This machine has no NVIDIA GPU'}."
    if not libraries:
        return "Install Warp, torch, JAX or CuPy."
    names, failed = {gpu.name for gpu in found.gpus}, False
    print("GPUs:", ", ".join(gpu.name for gpu in found.gpus))
    with TemporaryDirectory() as folder:
        for library in libraries:
            wrong = problems(Path(folder, library), library, names)
            print(f"{library}: {'FAILED' if wrong else 'passed'}", *wrong, sep="\n  ", flush=True)
            failed |= bool(wrong)
    return failed


if __name__ == "__main__":
    sys.exit(main())
