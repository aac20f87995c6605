"""A throwaway project, built with the real commands."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent

from support.files import write

REPOSITORY = Path(__file__).resolve().parents[2]

FALLING_BALL = '''\
"""A falling ball

It drops for half a second.
"""

from replay import Recorder, Scene

scene = Scene()
scene.add_plane()
scene.add_sphere(0.1, body=scene.add_body("ball"))

rec = Recorder(fps=20)
run = rec.variant("drop", scene)
for frame in range(rec.frames(0.5)):
    z = 1.5 - 9.81 / 2 * (frame / rec.fps) ** 2
    run.frame([[0, 0, z, 0, 0, 0, 1]], height=z)
rec.save()
'''
"""A tutorial that needs no engine, and so runs in an instant."""


@dataclass(frozen=True)
class Result:
    code: int
    output: str

    def ok(self):
        assert self.code == 0, self.output
        return self

    def fails_with(self, *fragments):
        """Check for a non-zero exit, these words, and no traceback through our own files."""
        assert self.code != 0, self.output
        for fragment in fragments:
            assert fragment in self.output, self.output
        assert f'File "{REPOSITORY / "plugins"}' not in self.output, self.output
        return self


class Site:
    def __init__(self, root):
        self.root = Path(root)
        self.write("mkdocs.yml", "site_name: Test\nplugins: [replay]\n")
        self.write("docs/index.md", "# Home\n")

    def write(self, name, content):
        return write(self.root / name, content if isinstance(content, bytes) else dedent(content))

    def clone(self, root):
        """What a fresh checkout would hold: the recordings, with no cache and no built site."""
        site = type(self)(root)
        left_out = shutil.ignore_patterns("site", ".cache")
        shutil.copytree(self.root, site.root, ignore=left_out, dirs_exist_ok=True)
        return site

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def python(self, *args, env=None, cwd=None):
        done = subprocess.run(
            [sys.executable, *map(str, args)],
            cwd=cwd or self.root,
            env=os.environ | (env or {}),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            check=False,
        )
        return Result(done.returncode, done.stdout.decode(errors="replace"))

    def build(self, *flags, strict=True, env=None):
        return self.python("-m", "mkdocs", "build", *["--strict"] * strict, *flags, env=env)

    def replay(self, *args, env=None):
        return self.python("-m", "mkdocs_replay", *args, env=env)
