"""A new tutorial: a script that runs as it is, and its page text."""

import re
import sys
from pathlib import Path

from replay.cli.starter.files import create, render
from replay.core.errors import ReplayError
from replay.record import versions
from replay.record.registry import engines
from replay.record.versions import installed_version
from replay.site.plan import Plan
from replay.site.project.builder import Builder
from replay.site.source.tutorial import FOLDER
from replay.site.tutorials.reading import title_from
from replay.site.tutorials.script import imported_among

_NAME = re.compile(r"[^\W_][\w -]{0,99}(?<! )")
_NEEDED = (*engines(), "numpy", "PIL", "psutil", "scipy", "matplotlib")
_NEVER_IMPORTED = {"wave", "turtle", "test", "chunk", "pipes"}


def default_engine() -> str:
    """One that is installed, and that starts at once."""
    quick = (name for name, each in engines().items() if each.starter and not each.uses_gpu)
    return next(filter(installed_version, quick), "numpy")


def install_advice(engine: str) -> str:
    """What to do before a script for this engine can run. Empty if it is installed."""
    if engine not in engines() or installed_version(engine):
        return ""
    return (
        f"{engine} is not installed here, so the script cannot run yet. "
        f"Install it with: {versions.install_advice(engines()[engine].module)}"
    )


def _is_module(name: str) -> bool:
    """Whether the recorder or an engine may import a module of this name."""
    return name in {*sys.stdlib_module_names, *sys.modules, *_NEEDED} - _NEVER_IMPORTED


def check_name(plan: Plan, name: str) -> None:
    """Refuse a name that would give no page, or would break another."""
    folder, name_of = plan.settings.tutorials, plan.settings.name_of
    if not _NAME.fullmatch(name):
        raise ReplayError(
            f'"{name}" cannot name a tutorial. Use up to 100 letters, digits, spaces, _ and -, '
            "and start with a letter or a digit."
        )
    # Two names that differ only in case are one file on macOS and Windows.
    taken = {path.name.casefold(): path for path in folder.glob("*")}
    for suffix in (".py", *plan.syntax.suffixes):
        if path := taken.get(name.casefold() + suffix):
            raise ReplayError(f"{name_of(path)} is there already. Choose another name.")
    pages = {uri.rpartition(".")[0].casefold() for uri in plan.pages}
    if name.casefold() in ("index", "readme") or f"{FOLDER}/{name}".casefold() in pages:
        raise ReplayError(f"another page has the address {FOLDER}/{name}/. Choose another name.")
    if name.casefold() in map(str.casefold, plan.jobs):
        raise ReplayError(f'another run has the id "{name}". Choose another name.')
    sources = (each.source for each in plan.tutorials.values())
    if _is_module(name) or any(imported_among(text, [name], folder.name) for text in sources):
        raise ReplayError(
            f"{name}.py would hide the module {name} from the scripts beside it. "
            f"Choose another name, such as {name}_demo."
        )


def write_tutorial(builder: Builder, folder: Path, name: str, engine: str) -> list[Path]:
    """Write the script and its page text, and return those that were not there."""
    starter = engines()[engine].starter if engine in engines() else None
    script, text = (render(f"starter.{s}", starter, title=title_from(name)) for s in ("py", "md"))
    suffix, page = builder.page_text(text)
    texts = {folder / f"{name}.py": script, folder / f"{name}{suffix}": page}
    return [path for path, text in texts.items() if create(path, text)]
