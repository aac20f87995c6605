"""The command that a message gives for a missing extra."""

import json
import shlex
import sys
from importlib import metadata

import pytest

from replay.core.installing import install_command

GIT = {"vcs_info": {"vcs": "git", "commit_id": "abc"}}


@pytest.fixture
def installed(tmp_path, monkeypatch):
    def install(origin, installer="pip"):
        folder = tmp_path / "a.dist-info"
        folder.mkdir()
        requires = ["numpy", "dask[distributed]>=2025; extra == 'dask'", "pxr; extra == 'usd'"]
        (folder / "METADATA").write_text("".join(f"Requires-Dist: {r}\n" for r in requires))
        (folder / "INSTALLER").write_text(installer)
        (folder / "direct_url.json").write_text(json.dumps(origin))
        monkeypatch.setattr(metadata, "distribution", lambda _: metadata.Distribution.at(folder))

    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("VIRTUAL_ENV", raising=False)
    (tmp_path / "my $clone").mkdir()
    (tmp_path / "a.whl").touch()
    return install


@pytest.mark.parametrize(
    ("url", "more", "words"),
    [
        ("file://~/my%20$clone", {"dir_info": {"editable": True}}, ["-e", "~/my $clone[dask]"]),
        ("file://~/my%20$clone", {"dir_info": {}}, ["~/my $clone[dask]"]),
        ("file://~/a.whl", {}, ["~/a.whl[dask]"]),
        ("https://me:pw@x.invalid/a", GIT, ["mkdocs-replay[dask] @ git+https://x.invalid/a@abc"]),
        ("https://x.invalid/a.whl?key=pw", {}, ["mkdocs-replay[dask] @ https://x.invalid/a.whl"]),
        ("file://~/gone.whl", {}, ["dask[distributed]>=2025"]),
        ("", {}, ["dask[distributed]>=2025"]),
    ],
)
def test_it_installs_from_where_the_package_came(installed, tmp_path, url, more, words):
    installed({"url": url.replace("~", str(tmp_path)), **more})
    words = [word.replace("~", str(tmp_path)) for word in words]
    assert shlex.split(install_command("dask")) == [sys.executable, "-m", "pip", "install", *words]
    assert install_command("dask", public=True) == 'pip install "dask[distributed]>=2025"'


def test_an_environment_of_uv_has_no_pip(installed):
    installed({}, "uv")
    command = shlex.split(install_command("usd"))
    assert command == ["uv", "pip", "install", "--python", sys.executable, "pxr"]
