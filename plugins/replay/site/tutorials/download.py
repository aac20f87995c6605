"""A tutorial's script together with the project's files that it needs."""

import os
import posixpath
from pathlib import Path

from msgspec import Struct, structs

from replay.core import menagerie
from replay.core.files import read_bytes
from replay.core.ipynb import is_notebook
from replay.core.paths import INSTALLED, PACKAGE, Resolver, native, relative, split
from replay.data.header import Header, RunSpec
from replay.freshness.hashes import stamp
from replay.site.output.archive import zipped
from replay.site.output.cache import digest
from replay.site.output.private import holds_a_key, public_among
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.source.tutorial import FOLDER, Tutorial

MAX_BYTES = 50 * 2**20


class ScriptDownload(Struct, frozen=True):
    """What a reader gets.

    Attributes:
        archive: A zip with the project's layout. Empty where the script needs no other file.
        root: Where the project's root lies in that.
        left_out: How many of the files that the run read are private, or too large.
        packages: The packages whose files the run read.
    """

    archive: bytes = b""
    root: str = "."
    left_out: int = 0
    packages: tuple[str, ...] = ()


def _is_unpublished(plan: Plan, path: Path) -> bool:
    """Whether the site leaves it out, or publishes only a part of it."""
    settings = plan.settings
    uris = [settings.name_of(path)]
    for folder, prefix in ((settings.docs, ""), (settings.tutorials, f"{FOLDER}/")):
        uris += [prefix + relative(path, folder)] if path.is_relative_to(folder) else []
    if path.suffix == ".py":  # A script goes with its page.
        uris += [uri for uri, each in plan.tutorials.items() if each.script == path]
    return (
        path == settings.config
        or is_notebook(path)  # Its saved outputs may be private.
        or path.is_relative_to(plan.project.replays)
        or (path.suffix in plan.syntax.suffixes and any(uri in plan.pages for uri in uris))
        or any(plan.leaves_out(uri) for uri in uris if not uri.startswith("../"))
    )


def _only_listed(plan: Plan, spec: RunSpec, contents: dict[Path, bytes]) -> set[Path]:
    """The files that count only because `inputs` lists them, and that nothing else names."""
    resolver = Resolver(plan.project.root)
    found = (path for entry in spec.inputs for path in resolver.expand(entry).values())
    listed = {Path(os.path.normpath(path)) for path in found} & contents.keys()
    script = plan.project.root / spec.source
    naming = [os.fsencode(" ".join(spec.args)), *map(contents.get, contents.keys() - listed)]
    listed.discard(script)
    naming.append(contents.get(script))
    while naming:
        text = naming.pop() or b""
        named = {path for path in listed if os.fsencode(path.name) in text}
        listed -= named
        naming += map(contents.get, named)
    return listed


def _make(
    plan: Plan, tutorial: Tutorial, spec: RunSpec, read: list[Path], made: list[Path]
) -> ScriptDownload:
    contents, room = {tutorial.script: read_bytes(tutorial.copy or tutorial.script)}, MAX_BYTES
    for path in sorted(read, key=lambda path: path.stat().st_size):
        if (room := room - path.stat().st_size) > 0 and not holds_a_key(data := read_bytes(path)):
            contents[path] = data
    for path in _only_listed(plan, spec, contents):
        del contents[path]
    folders = [folder for folder in made if not any(p.is_relative_to(folder) for p in contents)]
    left_out = len({*read} - contents.keys())
    if len(contents) == 1 and not folders and not spec.cwd:
        return ScriptDownload(left_out=left_out)
    base = os.path.commonpath([plan.project.root, *contents, *folders])
    files = {relative(path, base): contents[path] for path in sorted(contents)}
    programs = {relative(path, base) for path in contents if os.access(path, os.X_OK)}
    files |= {f"{relative(folder, base)}/": b"" for folder in folders}
    return ScriptDownload(zipped(files, programs), relative(plan.project.root, base), left_out)


def download_of(
    page: Page, tutorial: Tutorial, spec: RunSpec, header: Header | None
) -> ScriptDownload:
    """The script and what its recording read, less all that is private."""
    plan, root = page.plan, page.plan.project.root
    sources = header.sources if header else {}
    needed = {split(name)[0] for name in sources if name.startswith(PACKAGE)}
    needed |= {"mujoco-menagerie" for name in sources if name.startswith(menagerie.PREFIX)}
    packages = sorted(needed)

    def paths(*names: str) -> set[Path]:
        own = (name for name in names if not name.startswith(INSTALLED))
        return {Path(os.path.normpath(root / native(name))) for name in own}

    read = paths(*sources) - {tutorial.script}
    for link in paths(*header.lookups.links) if header and header.lookups else ():
        target = link.resolve()  # A zip holds no links, so it gets copies.
        behind = (path for path in map(Path.resolve, read) if path.is_relative_to(target))
        read |= {link / path.relative_to(target) for path in behind}
    # Those that it writes in, or expects to find.
    folders = paths(*map(posixpath.dirname, header.outputs if header else ()), spec.cwd or ".")
    folders |= paths(*header.lookups.folders) if header and header.lookups else set()
    folders = {folder for folder in folders if not tutorial.script.is_relative_to(folder)}
    # A stale recording counts what was listed when it was made.
    recorded = header.run.inputs if header and header.run else ()
    spec = structs.replace(spec, inputs=(*spec.inputs, *recorded))
    public = public_among(root, read | folders) if read or folders else set()
    files = sorted(p for p in read & public if p.is_file() and not _is_unpublished(plan, p))
    made = sorted(folders & public)
    found = ScriptDownload()
    if files or made or spec.cwd:
        state = [(path, stamp(path)) for path in (tutorial.script, *files)]
        found = page.build.cache.get(
            f"script download {tutorial.script}",
            digest(repr((state, made, spec))),
            ScriptDownload,
            lambda: _make(plan, tutorial, spec, files, made),
        )
    left_out = found.left_out + len(read) - len(files)
    return ScriptDownload(found.archive, found.root, left_out, tuple(packages))
