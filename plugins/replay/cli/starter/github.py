"""The GitHub Actions workflow, and the lists of what it installs."""

import json
import sys
from pathlib import Path

from replay.cli.starter import requirements
from replay.cli.starter.files import render
from replay.core import git
from replay.core.errors import ReplayError
from replay.core.paths import relative
from replay.site.project.builder import builder_for


def repository_of(folder: Path) -> Path:
    """The top of the repository that the folder is, or will be, in. GitHub looks only there."""
    nearest = next(path for path in (folder, *folder.parents) if path.is_dir())
    return Path(git.answer(nearest, "rev-parse", "--show-toplevel") or folder).resolve()


def _quoted(text: str) -> str:
    if "${{" in text:
        raise ReplayError(f'GitHub would take "{text}" for an expression. Rename it.')
    return json.dumps(text, ensure_ascii=False)


def _checkout_options(repository: Path) -> list[str]:
    """What `actions/checkout` needs in order to get all of this repository's files."""
    attributes = git.answer(
        repository, "grep", "--untracked", "-h", "filter=lfs", "--", ":(glob)**/.gitattributes"
    )
    uses_lfs = any(not line.lstrip().startswith("#") for line in attributes.splitlines())
    has_submodules = (repository / ".gitmodules").is_file()
    return ["lfs: true"] * uses_lfs + ["submodules: recursive"] * has_submodules


def workflow_files(config_file: Path, repository: Path, package: str) -> dict[Path, str]:
    """The text of each file. `package` is the line that installs this package."""
    builder, folder = builder_for(config_file), repository / ".github"
    usual = git.answer(repository, "symbolic-ref", "--short", "refs/remotes/origin/HEAD")
    branches = dict.fromkeys(filter(None, ["main", "master", usual.removeprefix("origin/")]))
    replays = builder.settings.project.replays
    workflow = render(
        "workflow.yml",
        build=builder.build_command,
        checkout=_checkout_options(repository),
        python=f"{sys.version_info.major}.{sys.version_info.minor}",
        branches=", ".join(map(_quoted, branches)),
        config=_quoted(relative(config_file.parent.resolve() / config_file.name, repository)),
        replays=_quoted(relative(replays.resolve(), repository)),
    )
    to_build = requirements.lines_for(builder.distributions(), repository)
    return {
        folder / "workflows/replay.yml": workflow,
        folder / "requirements-site.txt": render(
            "requirements-site.txt", lines=[package, *to_build]
        ),
        folder / "requirements-engines.txt": render(
            "requirements-engines.txt", lines=requirements.to_record(replays, repository)
        ),
    }
