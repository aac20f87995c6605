"""Reading a tutorial from its script and its page text."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from replay.core.errors import ReplayError
from replay.core.ipynb import is_notebook
from replay.core.text import Passage, SourceLocation, read_text
from replay.data.header import RunSpec
from replay.record.job import Job
from replay.site.block import scan
from replay.site.plan import Plan
from replay.site.player.embedding import Embedding
from replay.site.player.keys import SOURCES, ReplayKeys, check_id, run_spec
from replay.site.source.outline import Heading
from replay.site.source.syntax import Syntax
from replay.site.source.tutorial import Tutorial
from replay.site.source.typed_keys import convert
from replay.site.source.yaml_nodes import YamlNode
from replay.site.tutorials.classic import is_slug, stand_in
from replay.site.tutorials.notebook import parts_of, public_copy, read_notebook
from replay.site.tutorials.script import docstring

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
    slug: str | None = None
    order: int | None = None
    recording: str | None = None


_HANDED_ON = ThemeKeys.__struct_fields__[len(ReplayKeys.__struct_fields__) :]


def _split_docstring(doc: Passage) -> tuple[str, Passage]:
    """A first line that stands alone is a title. One that runs on is the start of a sentence."""
    title, _, rest = doc.text.partition("\n")
    rest = re.sub(r"\A[=-]{3,}[ \t]*(?=\n|\Z)", "", rest)
    if rest.partition("\n")[0].strip():
        return "", doc
    return title.lstrip("# ").removesuffix("."), Passage(rest, doc.place.down(1))


def _summary(syntax: Syntax, introduction: Passage) -> str:
    """The opening sentences, as far as they are prose that needs no run and no typesetting."""
    summary = ""
    for sentence in re.split(r"(?<=[.!?])\s+", syntax.first_paragraph(introduction)):
        is_long = summary and len(summary + sentence) > 160
        if is_long or any(mark in sentence for mark in syntax.marks):
            break
        summary += f"{sentence} "
    return syntax.plain(Passage(summary, introduction.place))


def title_from(name: str) -> str:
    """The words of a file's name, without the number that orders it."""
    number = _NUMBER.match(name)
    words = re.sub(r"[_-]+", " ", name[number.end() if number else 0 :]).strip()
    return words[:1].upper() + words[1:] or name


def _job(plan: Plan, script: Path, data: YamlNode, keys: FrontMatter) -> Job:
    for source in SOURCES:
        if source in data:
            raise data[source].error(f'a tutorial runs the script beside it. Remove "{source}".')
    check_id(data, keys)
    name = plan.settings.name_of(script)
    job = Job(keys.id or script.stem, run_spec(plan, data, keys, RunSpec(script=name)), name)
    if keys.slug is not None and not is_slug(keys.slug):
        raise data["slug"].error(
            '"slug" ends the address, so it may hold only letters, digits, _ and -.'
        )
    return job


def slug_of(plan: Plan, script: Path, text: Path | None) -> str:
    """The last part of the page's address. A mistake in it is reported when the page is read."""
    with suppress(ReplayError):
        if text and "slug" in (written := read_text(text)):
            front, _ = plan.syntax.front_matter(Passage(written, SourceLocation(text.name)))
            slug = YamlNode.parse(front.text, front.place)["slug"].text
            return slug if is_slug(slug) else script.stem
    return script.stem


def embedding_of(tutorial: Tutorial) -> Embedding | None:
    """How its run is shown. None if its front matter has a mistake."""
    source, front = tutorial.shown, tutorial.front
    return Embedding(source, convert(front, FrontMatter), front) if source else None


def read_tutorial(plan: Plan, uri: str, script: Path, source: str, text: Path | None) -> Tutorial:
    """Read a tutorial, and tell the plan what it and its blocks need."""
    syntax, name_of = plan.syntax, plan.settings.name_of
    page = Passage(read_text(text) if text else "", SourceLocation(name_of(text or script), 1))
    notebook = read_notebook(plan, script) if is_notebook(script) else None
    if notebook and notebook.front and not page.text.startswith("---"):
        first = notebook.front
        page = Passage(f"{first.source}\n{page.text}", first.place(name_of(script)))
    front, body = syntax.front_matter(page)
    data, keys, job, mistake = YamlNode(None, front.place), FrontMatter(), None, ""
    imported = None
    try:
        if body is page and re.match(r"---[ \t]*\n\w+:", page.text):
            raise page.place.error("the front matter is never closed. End it with a line of ---.")
        data = YamlNode.parse(syntax.inherited(front).text, front.place)
        keys = convert(data, FrontMatter, "the front matter")
        with plan.on(uri):
            asked = _job(plan, script, data, keys)
            setting = Embedding(asked, keys, data).setting
            imported = stand_in(plan, script, asked, data["recording"])
            job = asked if imported else plan.need(asked)
            plan.play(imported or job, setting)
            plan.posters += filter(None, [Embedding(imported or job, keys, data).poster])
    except ReplayError as error:
        plan.mistakes.append(mistake := str(error))
        plan.incomplete = True

    doc_title, doc = _split_docstring(docstring("" if notebook else source, name_of(script)))
    written, introduction, sections = syntax.split(body)
    scan(plan, uri, body)
    if not introduction.text.strip():
        scan(plan, uri, doc)
        _, introduction, more = syntax.split(doc)
        sections = sections if sections.text else more
    cells = tuple(parts_of(plan, notebook, name_of(script))) if notebook else ()
    for prose in (part for part in cells if isinstance(part, Passage)):
        scan(plan, uri, prose)
    opening = introduction
    if notebook:
        place = SourceLocation(f"{name_of(script)}:cell 1")
        doc_title, doc = notebook.title, Passage("", place)
        opening = introduction if introduction.text.strip() else Passage(notebook.opening, place)
    plan.pages[uri].passages.append(front)
    plan.link(uri, Passage(keys.caption or "", front.place))

    number = _NUMBER.match(script.stem)
    written = written if written.text else Passage(doc_title, doc.place)
    title = " ".join((keys.title or syntax.plain(written)).split()) or title_from(script.stem)
    return Tutorial(
        name=script.stem,
        uri=uri,
        script=script,
        source=source,
        text=text,
        number=f"{keys.order:02}" if keys.order is not None else number[1] if number else "",
        heading=Heading(title, 1, written if written.text and not keys.title else None),
        group=keys.group.strip(),
        description=keys.description.strip() or _summary(syntax, opening),
        introduction=introduction,
        sections=sections,
        front=data,
        meta={key: value for key in _HANDED_ON if (value := getattr(keys, key)) is not None},
        job=job,
        mistake=mistake,
        order=keys.order,
        stand_in=imported,
        notebook=notebook,
        cells=cells,
        copy=public_copy(plan, script, notebook) if notebook else None,
    )
