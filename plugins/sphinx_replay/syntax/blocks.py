"""A directive of ours, put in the terms that blocks are read in.

Its argument and options become YAML line for line, so that a mistake is reported where it stands.
"""

import json
import re
import shlex
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath
from textwrap import dedent, indent

import yaml

from replay.site.block import BLOCKS, kind_of
from replay.site.options import SiteOptions
from replay.site.source.block_source import BlockSource
from sphinx_replay.syntax.directives import Directive

NAMES = {"replay" if kind == "replay" else f"replay-{kind}": kind for kind in (*BLOCKS, "output")}
"""The kind of block for each directive."""
NAMES["replay-playground"] = "lab playground"

_OPTION = re.compile(r":(?P<name>[a-zA-Z][\w-]*):(?: +(?P<value>.*))?")
_STARTS_KEYS = re.compile(r"""[a-z]\w*:(\s|$)|\{\s*"|#""")
_SOURCES = {".py": "script", ".json": "file", ".ipynb": "notebook"}
_SOURCES |= dict.fromkeys((".xml", ".mjcf", ".urdf", ".xacro", ".mjb"), "model")
_PATHS = ("files", *_SOURCES.values())
_LISTS = ("charts", "overlays", "inputs", "trends", "variants", "worlds")


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _value(key: str, text: str) -> str:
    """An option's value as YAML. Text needs no quotes, whatever it holds."""
    if key in _LISTS and text[0] not in "[{" and ("," in text or key == "worlds"):
        text = f"[{text}]"
    try:
        node = yaml.compose(text, yaml.SafeLoader)
    except yaml.YAMLError:
        return _quoted(text)
    is_whole = node is not None and node.end_mark.index == len(text)
    is_yaml = is_whole and node and (text[0] in "[{\"'" or node.value == text)
    return text if is_yaml else _quoted(text)


def split_options(lines: Sequence[str]) -> tuple[list[str], Sequence[str]]:
    """The options at the top, as so many lines of YAML, and the lines after them."""
    if lines[:1] and lines[0] == "---" and "---" in lines[1:]:  # MyST's other form.
        end = lines.index("---", 1)
        return ["", *lines[1:end], ""], lines[end + 1 :]
    keys: list[str] = []
    while len(keys) < len(lines) and (option := _OPTION.fullmatch(lines[len(keys)])):
        first = end = len(keys) + 1
        key = re.sub(r"-(\w)", lambda found: found[1].upper(), option["name"])
        value = option["value"] or ""
        is_text = value[:1] in ("|", ">") and len(value) <= 2
        while end < len(lines) and (lines[end][:1] == " " or (is_text and not lines[end])):
            end += 1
        if more := list(lines[first:end]) if is_text or not value else []:
            keys += [f"{key}: {value}", *more]
        else:
            text = " ".join([value, *map(str.strip, lines[first:end])]) or "true"
            keys += [f"{key}: {_value(key, text)}", *[""] * (end - first)]
    return keys, lines[len(keys) :]


def keys_of(directive: Directive, text_key: str) -> list[str]:
    """Its options and content as YAML. Content that is not keys is a caption, as a figure's is."""
    keys, rest = split_options(directive.lines)
    content = dedent("\n".join(rest))
    if content and text_key in ("caption", "note") and not _STARTS_KEYS.match(content.lstrip()):
        return [*keys, f"{text_key}: |-", indent(content.strip("\n"), "  ")]
    return [*keys, content] if rest else keys


def _path(settings: SiteOptions, folder: Path, written: str) -> str:
    """From the project's root. Sphinx starts at the document, or with a slash at the docs."""
    if "://" in written:
        return written
    written = written.replace("\\", "/")
    return settings.name_of((settings.docs if written[0] == "/" else folder) / written.lstrip("/"))


def _source_key(argument: str) -> str:
    if key := _SOURCES.get(PurePosixPath(argument).suffix.lower()):
        return key
    if argument.startswith("menagerie://"):
        return "model"
    return "module" if all(map(str.isidentifier, argument.split("."))) else "script"


def _with_keys(
    source: BlockSource, directive: Directive, settings: SiteOptions, folder: Path
) -> BlockSource:
    kind, argument, first = kind_of(source), directive.argument, ""
    if argument:
        key = _source_key(argument) if source.info == "replay" else kind.argument
        if not key:
            return replace(
                source, mistake=f'{directive.name} takes no argument. Remove "{argument}".'
            )
        # A model that is not beside the page may be in one of the folders of models.
        is_bare = key in ("model", "file") and not re.search(r"[/\\]", argument)
        is_looked_up = is_bare and source.info != "replay" and not (folder / argument).exists()
        is_path = key in _PATHS and not is_looked_up
        first = f"{key}: {_quoted(_path(settings, folder, argument) if is_path else argument)}"
    lines = [first, *keys_of(directive, kind.text_keys[0] if kind.text_keys else "")]
    return replace(source, body="\n".join(lines), offset=0)


def _with_words(source: BlockSource, directive: Directive, file: str) -> BlockSource:
    """For the blocks whose options stand on a fence's opening line."""
    keys, rest = split_options(directive.lines)
    try:
        options = dict(yaml.load("\n".join(keys), yaml.BaseLoader) or {})
    except (yaml.YAMLError, ValueError):
        return replace(source, mistake="these options cannot be read. Write each as :name: value.")
    words = [source.info]
    if source.info == "output":
        if not file:
            return replace(source, mistake="name the script: replay-output PATH.")
        words = [str(options.pop("language", "python")), "output"]
    given = ({"file": file} if file else {}) | options
    words += (k if v == "true" else f"{k}={shlex.quote(str(v))}" for k, v in given.items())
    body = dedent("\n".join(rest)).lstrip("\n")
    above = len(directive.lines) - len(body.split("\n")) if body else 0
    return BlockSource(" ".join(words), body, source.place.down(above))


def block_source(directive: Directive, settings: SiteOptions, folder: Path) -> BlockSource:
    """The block that a directive asks for, on a page in `folder`."""
    source, argument = BlockSource(NAMES[directive.name], "", directive.place), directive.argument
    if source.info in ("mjcf", "output"):
        return _with_words(source, directive, argument and _path(settings, folder, argument))
    if source.info in ("when", "io"):
        info = f"{source.info} {argument}".strip()
        return replace(source, info=info, body="\n".join(directive.lines))
    return _with_keys(source, directive, settings, folder)
