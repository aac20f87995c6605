"""Paths as Windows has them, by its rules from the standard library."""

import ntpath
import site
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from replay.core import paths
from replay.freshness.naming import Namer
from replay.record.job import Project


@pytest.mark.parametrize(
    ("path", "name"),
    [(r"C:\site\docs\a.md", "docs/a.md"), (r"C:\b.xml", "../b.xml"), (r"D:\m\c.xml", "D:/m/c.xml")],
)
def test_a_path_on_another_drive_stays_whole(monkeypatch, path, name):
    monkeypatch.setattr(paths, "os", SimpleNamespace(path=ntpath, sep="\\", fspath=str))
    assert paths.relative(path, r"C:\site") == name


def test_a_packages_file_is_named_from_site_packages(monkeypatch, tmp_path):
    folder = Path(sys.prefix, "Lib/site-packages")
    monkeypatch.setattr(site, "getsitepackages", lambda: [sys.prefix, str(folder)])
    namer = Namer(Project(tmp_path, tmp_path / "replays", tmp_path / ".cache"))
    assert namer.name(str(folder / "robots/arm.xml"), data=True) == "package://robots/arm.xml"
