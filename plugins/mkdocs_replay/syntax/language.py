"""Python-Markdown, as the site's scan reads it and as added pages are written in it."""

import html
import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from markdown import Markdown

from mkdocs_replay.syntax import titles
from mkdocs_replay.syntax.fences import find_fences, is_block, split_lines, without_fences
from mkdocs_replay.syntax.links import linked_files
from mkdocs_replay.syntax.translations import Languages, with_inherited_keys
from replay.core.text import Passage, SourceLocation, read_text
from replay.site.options import SiteOptions
from replay.site.source.block_source import BlockSource
from replay.site.source.outline import Heading, Outline, Part
from replay.site.source.syntax import PageText, Syntax

_SNIPPETS = "pymdownx.snippets"
_MACRO_MARKS = {"j2_variable_start_string": "{{", "j2_block_start_string": "{%"}
_TEMPLATED = re.compile(r"\{\{ .* \}\}|\{% .* %\}")
_TITLE = re.compile(r"\s*# +(.+?)(?: +#+)? *(?:\n|\Z)")


class MarkdownSyntax(Syntax):
    """It takes the options of the site's Markdown extensions, and those of its plugins.

    Attributes:
        template_marks: What opens a template's tag, if the site uses macros.
    """

    suffixes = (".md",)
    marks = ("{fact}", "$")

    def __init__(
        self,
        settings: SiteOptions,
        extensions: Mapping[str, Any],
        plugins: Mapping[str, Any],
        languages: Languages,
    ) -> None:
        self.languages = languages
        self._beside_scripts = replace(languages, by_folder=False)
        self._settings, self._snippets = settings, extensions.get(_SNIPPETS)
        macros = plugins.get("macros")
        marks = _MACRO_MARKS.items() if isinstance(macros, dict) else ()
        self.template_marks = [str(plugins["macros"].get(key) or mark) for key, mark in marks]

    def page_texts(self, names: Iterable[str]) -> dict[str, str]:
        chosen = self._beside_scripts.chosen(super().page_texts(names).values())
        return {Path(page).stem: name for page, name in chosen.items()}

    def inherited(self, front: Passage) -> Passage:
        languages, folder = self._beside_scripts, self._settings.tutorials
        page, language = languages.split(Path(front.place.file).name)
        names = (f"{Path(page).stem}.{languages.default}.md", page)
        original = next((folder / name for name in names if (folder / name).is_file()), None)
        if language in ("", languages.default):
            return front
        place = SourceLocation(self._settings.name_of(original or folder / page), 1)
        text = Passage(read_text(original) if original else "", place)
        return with_inherited_keys(front, self.front_matter(text)[0])

    def _with_snippets(self, text: str) -> str:
        """One that cannot be read is for the build to report."""
        if not isinstance(self._snippets, dict) or "8<" not in text:
            return text
        bases, root = self._snippets.get("base_path"), self._settings.project.root
        # A `!relative` path is read as None, and most often stands for the root.
        paths = [str(root / str(b or ".")) for b in (bases if isinstance(bases, list) else [bases])]
        md = Markdown(extensions=[_SNIPPETS], extension_configs={_SNIPPETS: {"base_path": paths}})
        try:
            return "\n".join(md.preprocessors["snippet"].run(text.split("\n")))
        except (OSError, ValueError):
            return text

    def blocks(self, uri: str, text: Passage) -> Iterator[BlockSource]:
        whole = Passage(self._with_snippets(text.text), SourceLocation(text.place.file))
        for passage in (text,) if whole.text == text.text else (text, whole):
            if "```" in passage.text or "~~~" in passage.text:
                for found in find_fences(split_lines(passage.text), passage.place):
                    # What a template engine has yet to fill in is read when the page is rendered.
                    written, marks = found.fence.info + found.fence.body, self.template_marks
                    templated = _TEMPLATED.search(written) or any(m in written for m in marks)
                    if is_block(found.fence) and not templated:
                        yield found.fence

    def links(self, uri: str, text: Passage) -> dict[str, list[Path]]:
        return linked_files(self._settings, uri, self._with_snippets(text.text))

    def split(self, text: Passage) -> PageText:
        titled = _TITLE.match(text.text)
        body = Passage(text.text[titled.end() if titled else 0 :], text.place)
        lines = split_lines(body.text)
        headings = (i for i, line in enumerate(without_fences(body)) if line.startswith("## "))
        first = next(headings, len(lines))
        parts = titled[1] if titled else "", "\n".join(lines[:first]), "\n".join(lines[first:])
        return PageText(*(Passage(part.strip("\n"), text.place) for part in parts))

    def first_paragraph(self, text: Passage) -> str:
        paragraph = "\n".join(without_fences(text)).strip().partition("\n\n")[0]
        return "" if paragraph[:1] in "`~>!<|#-" else paragraph

    def plain(self, line: Passage) -> str:
        return titles.plain(line.text)

    def with_keys(self, text: Passage, change: Callable[[str], str]) -> str:
        lines, changed = split_lines(text.text), False
        for found in reversed(list(find_fences(lines, text.place))):
            fence, closing = found.fence, lines[found.last]
            if is_block(fence) and not fence.mistake:
                inner, is_replay = Passage(fence.body, fence.place), fence.language == "replay"
                body = change(fence.body) if is_replay else self.with_keys(inner, change)
                if body != fence.body:
                    margin, changed = closing.rstrip().rstrip("`~"), True
                    lines[found.first + 1 : found.last] = [margin + s for s in body.splitlines()]
        return "\n".join(lines) if changed else text.text


def _written(part: Part) -> str:
    if isinstance(part, Heading):
        words = titles.heading(part.markup.text) if part.markup else ""
        return f"{'#' * part.level} {words or titles.as_markdown(part.text)}"
    if isinstance(part, BlockSource):
        return "\n".join(filter(None, [f"```{part.info}", part.body, "```"]))
    return part.text


def markdown_of(outline: Outline) -> str:
    """The text of an added page."""
    # Themes put these two into their HTML as they are.
    texts = {key: outline.meta[key] for key in ("title", "description") if key in outline.meta}
    meta = outline.meta | {key: html.escape(text, key != "title") for key, text in texts.items()}
    front = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in meta.items()]
    parts = ["\n".join(["---", *front, "---"]) if front else "", *map(_written, outline.parts)]
    return "\n\n".join(filter(None, parts)) + "\n"
