"""A throwaway Sphinx project, built in this process, which spares each test Python's start."""

import io
import os
import re
import shutil
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

from bs4 import BeautifulSoup
from sphinx.cmd.build import build_main

from support.sites import REPOSITORY, Result, Site

PROJECT = REPOSITORY / "tests/sphinx_replay/project"


@dataclass(frozen=True)
class SphinxResult(Result):
    folder: Path

    def page(self, name):
        return BeautifulSoup((self.folder / name).read_text(encoding="utf-8"), "html.parser")

    def texts(self, name, selector):
        return [" ".join(each.text.split()) for each in self.page(name).select(selector)]

    @property
    def ran(self):
        return sorted(re.findall(r"^Recorded (\S+)", self.output, re.MULTILINE))

    @property
    def written(self):
        return set(re.findall(r"writing output\.\.\. \[ *\d+%\] (\S+)", self.output))

    @property
    def warnings(self):
        return [line for line in self.output.splitlines() if re.search("WARNING|ERROR", line)]


class SphinxSite(Site):
    def __init__(self, root, conf=""):
        self.root = Path(root)
        self.write("docs/conf.py", f'extensions = ["sphinx_replay"]\n{conf}')
        self.write("docs/index.rst", "Home\n====\n")

    @classmethod
    def copy_of(cls, folder, root, *left_out):
        site = cls(root)
        ignore = shutil.ignore_patterns("__pycache__", *left_out)
        shutil.copytree(folder, site.root, ignore=ignore, dirs_exist_ok=True)
        return site

    def edit(self, name, old, new):
        assert old in self.read(name)
        (self.root / name).write_text(self.read(name).replace(old, new), encoding="utf-8")

    def build(self, *flags, builder="html", out=None, env=None, strict=True):
        folder, log = self.root / "out" / (out or builder), io.StringIO()
        flags = ["-b", builder, "-d", "out/doctrees", "--no-color", *["-W"] * strict, *flags]
        with (
            chdir(self.root),
            redirect_stdout(log),
            redirect_stderr(log),
            mock.patch.dict(os.environ, env or {}),
            mock.patch.object(sys, "path", list(sys.path)),
        ):
            try:
                code = build_main([*flags, "docs", str(folder)])
            except SystemExit as exit:
                code = exit.code
        sys.modules.pop("springs", None)  # What autodoc imported.
        return SphinxResult(code, log.getvalue(), folder)
