"""Reading a project from its `mkdocs.yml`, with no build, no theme and no other plugin."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml
from mkdocs.exceptions import MkDocsException
from mkdocs.utils import is_markdown_file
from mkdocs.utils.yaml import get_yaml_loader, yaml_load
from pathspec import GitIgnoreSpec

from mkdocs_replay.host.config import ReplayConfig
from mkdocs_replay.syntax.snippets import snippet_folders
from replay.core.errors import ReplayError
from replay.core.text import Passage, SourceLocation, read_text
from replay.site.options import SiteOptions
from replay.site.plan import Plan
from replay.site.project.generated import take_listed, template_marks
from replay.site.scan import scan_site

_NEVER_PAGES = GitIgnoreSpec.from_lines([".*", "/templates/"])


def read_config(path: Path) -> dict[str, Any]:
    """What the author wrote in `mkdocs.yml`. A value that would import something is None."""
    loader = get_yaml_loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    loader.add_multi_constructor("", lambda *_: None)
    try:
        with path.open("rb") as file:
            written = yaml_load(file, loader)
    except (MkDocsException, OSError, TypeError) as error:
        raise ReplayError(f"{path}: {error}") from None
    if not isinstance(written, dict):
        raise ReplayError(f"{path}: this is not a MkDocs configuration. Check the path.")
    return written


def entries(written: dict[str, Any], key: str) -> dict[str, Any]:
    """The options of each of the `plugins` or `markdown_extensions`, as a list or a mapping."""
    given = written.get(key)
    found: dict[str, Any] = {}
    for entry in given if isinstance(given, list) else [given]:
        if isinstance(entry, str | dict):
            named = {entry: None} if isinstance(entry, str) else entry
            found |= {str(name): options or {} for name, options in named.items()}
    return found


def site_settings(written: dict[str, Any], config: Path) -> dict[str, Any]:
    """The settings that come from outside the plugin's options."""
    macros = entries(written, "plugins").get("macros")
    return {
        "snippets": snippet_folders(entries(written, "markdown_extensions"), config.parent),
        "config_name": config.name,
        "excludes_pages": bool(written.get("exclude_docs")),
        "template_marks": template_marks(macros if isinstance(macros, dict) else None),
    }


def _settings(path: Path, written: dict[str, Any]) -> SiteOptions:
    config, own = ReplayConfig(), entries(written, "plugins").get("replay", {})
    if not isinstance(own, dict):
        raise ReplayError(f"{path}: the options of the replay plugin must be keys with values.")
    config.load_dict(own)
    if errors := config.validate()[0]:
        raise ReplayError("\n".join(f'{path}: option "{name}": {why}' for name, why in errors))
    docs = Path(os.path.normpath(path.parent / str(written.get("docs_dir") or "docs")))
    return config.settings(
        path.parent,
        docs,
        directory_urls=bool(written.get("use_directory_urls", True)),
        **site_settings(written, path),
    )


def read_settings(path: Path) -> SiteOptions:
    """The options of the site with this `mkdocs.yml`, whose pages are not read."""
    return _settings(path, read_config(path))


def matching(written: Mapping[str, Any], *keys: str) -> GitIgnoreSpec:
    """The patterns of these keys of the configuration, such as `exclude_docs`."""
    return GitIgnoreSpec.from_lines(
        line for key in keys for line in str(written.get(key) or "").splitlines()
    )


def _pages(settings: SiteOptions, skipped: GitIgnoreSpec) -> Iterator[tuple[str, Passage]]:
    for folder, folders, names in os.walk(settings.docs, followlinks=True):
        folders.sort()
        for path in (Path(folder, name) for name in sorted(names) if is_markdown_file(name)):
            uri = path.relative_to(settings.docs).as_posix()
            if not skipped.match_file(uri):
                yield uri, Passage(read_text(path), SourceLocation(settings.name_of(path), 1))


def load_plan(
    config_file: Path | str, *, generated: bool = True, drafts: bool = False, excluded: bool = False
) -> Plan:
    """Scan a site just as a build does. Mistakes in its pages are left in `mistakes`.

    Args:
        generated: Also take in the blocks that macros and plugins wrote in the last build.
        drafts: Show the pages under `draft_docs`. They are scanned in any case.
        excluded: Also scan the pages under `exclude_docs`.
    """
    if not Path(config_file).is_file():
        raise ReplayError(
            f"{config_file}: there is no such file. Run this in the folder of mkdocs.yml."
        )
    path = Path(os.path.normpath(Path(config_file).absolute()))
    written = read_config(path)
    settings = _settings(path, written)
    exclusions, unfinished = matching(written, "exclude_docs"), matching(written, "draft_docs")
    skipped = _NEVER_PAGES if excluded else _NEVER_PAGES + exclusions
    plan = scan_site(settings, dict(_pages(settings, skipped)))
    plan.hide([exclusions] if drafts else [exclusions, unfinished])
    if generated:
        take_listed(plan)
    return plan
