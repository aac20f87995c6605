"""Made-up GPUs: a driver that is compiled here, and stand-ins for the libraries that use it."""

import shutil
import subprocess
from pathlib import Path

import pytest

_SOURCE = Path(__file__).with_name("fake_cuda")


@pytest.fixture(scope="session")
def fake_cuda(tmp_path_factory):
    """A folder with the driver in it, and the stand-ins under `python/`."""
    folder = tmp_path_factory.mktemp("cuda")
    flags = ("-shared", "-fPIC", "-Wl,-soname,libcuda.so.1", "-o", folder / "libcuda.so.1")
    subprocess.run(["cc", _SOURCE / "driver.c", *flags], check=True)
    (folder / "libcuda.so").symlink_to("libcuda.so.1")
    (folder / "python").mkdir()
    for name in ("warp", "torch", "jax", "cupy"):
        shutil.copy(_SOURCE / "libraries.py", folder / "python" / f"{name}.py")
    return folder


@pytest.fixture
def two_gpus(fake_cuda, tmp_path_factory, monkeypatch):
    """Every process that starts now finds "Fake A" and "Fake B". Returns the variables for that."""
    variables = {
        "LD_LIBRARY_PATH": str(fake_cuda),
        "PYTHONPATH": str(fake_cuda / "python"),
        "FAKE_GPUS": "2",
        "TMPDIR": str(tmp_path_factory.mktemp("host")),  # So that two tests share no lock.
    }
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("tempfile.tempdir", variables["TMPDIR"])
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    return variables
