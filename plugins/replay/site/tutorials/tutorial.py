"""One tutorial: a script, and the page text beside it."""

import re
from pathlib import Path
from typing import Any

from msgspec import Struct

from replay.core.errors import ReplayError
from replay.core.text import Passage, SourceLocation, read_text
from replay.data.header import RunSpec
from replay.record.job import Job
from replay.site.plan import Plan
from replay.site.player.embedding import Embedding
from replay.site.player.keys import SOURCES, ReplayKeys, check_id, run_spec
from replay.site.source.fences import find_fences, split_lines, without_fences
from replay.site.source.links import TUTORIALS
from replay.site.source.titles import as_markdown, heading, plain
from replay.site.source.typed_keys import convert
from replay.site.source.yaml_nodes import YamlNode
from replay.site.tutorials.script import docstring

FOLDER = TUTORIALS

_FRONT_MATTER = re.compile(
    r"---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL | re.MULTILINE
)
_TITLE = re.compile(r"\s*# +(.+?)(?: +#+)? *(?:\n|\Z)")
_NUMBER = re.compile(r"(\d+)[_. -]+(?=.)")


class ThemeKeys(ReplayKeys, frozen=True, kw_only=True):
    """Front matter that is for the theme and other plugins, and is handed on to them."""

    tags: Any = None
    hide: Any = None
    icon: Any = None
    status: Any = None
    subtitle: Any = None
    search: Any = None
    social: Any = None
    comments: Any = None
    template: Any = None
    render_macros: Any = None


class FrontMatter(ThemeKeys, frozen=True, kw_only=True):
    """The keys of a tutorial's page text."""

    group: str = ""
    description: str = ""


_HANDED_ON = ThemeKeys.__struct_fields__[len(ReplayKeys.__struct_fields__) :]


class Tutorial(Struct, frozen=True):
    """`title`, `group` and `description` are plain text; the other texts are Markdown.

    Attributes:
        text: The page text's file, if there is one.
        mistake: What is wrong with the front matter. The script is then not run.
    """

    name: str
    script: Path
    source: str
    text: Path | None
    number: str
    title: str
    heading: str
    group: str
    description: str
    introduction: str
    sections: str
    meta: dict[str, Any]
    embedding: Embedding | None
    mistake: str = ""

    @property
    def uri(self) -> str:
        """Its page's path under the docs folder."""
        return f"{FOLDER}/{self.name}.md"


def split_front_matter(page: Passage) -> tuple[Passage, Passage]:
    """The YAML at the top of a page, and the rest."""
    found = _FRONT_MATTER.match(page.text)
    if found is None:
        return Passage("", page.place), page
    rest = Passage(page.text[found.end() :], page.place.down(found[0].count("\n")))
    return Passage(found[1], page.place.down(1)), rest


def _split_docstring(doc: Passage) -> tuple[str, Passage]:
    """A first line that stands alone is a title. One that runs on is the start of a sentence."""
    title, _, rest = doc.text.partition("\n")
    rest = re.sub(r"\A[=-]{3,}[ \t]*(?=\n|\Z)", "", rest)
    if rest.partition("\n")[0].strip():
        return "", doc
    return title.lstrip("# ").removesuffix("."), Passage(rest, doc.place.down(1))


def _split_sections(body: str) -> tuple[str, str]:
    lines = split_lines(body)
    fenced = {i for f in find_fences(lines, SourceLocation("")) for i in range(f.first, f.last + 1)}
    headings = (i for i, line in enumerate(lines) if line.startswith("## ") and i not in fenced)
    first = next(headings, len(lines))
    return "\n".join(lines[:first]).strip("\n"), "\n".join(lines[first:])


def _summary(introduction: str) -> str:
    """The opening sentences, as far as they are prose that needs no run and no typesetting."""
    prose = "\n".join(without_fences(Passage(introduction, SourceLocation(""))))
    paragraph = prose.strip().partition("\n\n")[0]
    summary = ""
    for sentence in re.split(
        r"(?<=[.!?])\s+", paragraph if paragraph[:1] not in "`~>!<|#-" else ""
    ):
        if "{fact}" in sentence or "$" in sentence or (summary and len(summary + sentence) > 160):
            break
        summary += f"{sentence} "
    return plain(summary)


def title_from(name: str) -> str:
    """The words of a file's name, without the number that orders it."""
    number = _NUMBER.match(name)
    words = re.sub(r"[_-]+", " ", name[number.end() if number else 0 :]).strip()
    return words[:1].upper() + words[1:] or name


def _embedding(plan: Plan, script: Path, data: YamlNode, keys: FrontMatter) -> Embedding:
    for source in SOURCES:
        if source in data:
            raise data[source].error(f'a tutorial runs the script beside it. Remove "{source}".')
    check_id(data, keys)
    name = plan.settings.name_of(script)
    spec = run_spec(plan, data, keys, RunSpec(script=name))
    return Embedding(plan.need(Job(keys.id or script.stem, spec, name)), keys, data)


def read_tutorial(plan: Plan, script: Path, source: str, text: Path | None) -> Tutorial:
    """Read a tutorial, and tell the plan what it and its blocks need."""
    uri, name_of = f"{FOLDER}/{script.stem}.md", plan.settings.name_of
    page = Passage(read_text(text) if text else "", SourceLocation(name_of(text or script), 1))
    front, body = split_front_matter(page)
    keys, embedding, mistake = FrontMatter(), None, ""
    try:
        if body is page and re.match(r"---[ \t]*\n\w+:", page.text):
            raise page.place.error("the front matter is never closed. End it with a line of ---.")
        data = YamlNode.parse(front.text, front.place)
        keys = convert(data, FrontMatter, "the front matter")
        with plan.on(uri):
            embedding = _embedding(plan, script, data, keys)
    except ReplayError as error:
        plan.mistakes.append(mistake := str(error))
        plan.incomplete = True

    doc_title, doc = _split_docstring(docstring(source, name_of(script)))
    titled = _TITLE.match(body.text)
    introduction, sections = _split_sections(body.text[titled.end() if titled else 0 :])
    plan.scan(uri, body)
    if not introduction.strip():
        plan.scan(uri, doc)
        introduction, more = _split_sections(doc.text)
        sections = sections or more
    plan.pages[uri].passages.append(front)
    plan.link(uri, keys.caption or "")

    number = _NUMBER.match(script.stem)
    written = "" if keys.title else titled[1] if titled else doc_title
    title = " ".join((keys.title or plain(written)).split()) or title_from(script.stem)
    return Tutorial(
        name=script.stem,
        script=script,
        source=source,
        text=text,
        number=number[1] if number else "",
        title=title,
        heading=heading(written) or as_markdown(title),
        group=keys.group.strip(),
        description=keys.description.strip() or _summary(introduction),
        introduction=introduction,
        sections=sections,
        meta={key: value for key in _HANDED_ON if (value := getattr(keys, key)) is not None},
        embedding=embedding,
        mistake=mistake,
    )
