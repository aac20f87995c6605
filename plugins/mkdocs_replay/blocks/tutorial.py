"""The fixed parts of a tutorial's page. `tutorials/pages.py` writes these blocks, not authors."""

import posixpath
import shlex
from collections.abc import Callable

from mkdocs_replay import provenance
from mkdocs_replay.block import Block
from mkdocs_replay.fences import Fence
from mkdocs_replay.highlighting import highlight
from mkdocs_replay.page import Page
from mkdocs_replay.parts import without_marks
from mkdocs_replay.plan import Plan
from mkdocs_replay.runs import Run
from mkdocs_replay.text import read_text
from mkdocs_replay.tutorials.tutorial import FOLDER, Tutorial
from replay.header import RunSpec
from replay.run.job import Job


def _run(page: Page, tutorial: Tutorial) -> Run | None:
    return page.run(tutorial.embedding.source) if tutorial.embedding else None


def _script_url(page: Page, tutorial: Tutorial) -> str:
    return page.url(f"{FOLDER}/{tutorial.script.name}")


def _head(page: Page, tutorial: Tutorial) -> str:
    if run := _run(page, tutorial):
        page.first_time(("claims", run.name))  # They have a section of their own.
    return page.template("tutorial-head.html", tutorial=tutorial)


def _player(page: Page, tutorial: Tutorial) -> str:
    if tutorial.embedding is None:
        return page.fail(tutorial.mistake)
    player = tutorial.embedding.player(page, tutorial.title)
    caption = tutorial.embedding.caption(page)
    return player and page.template(
        "figure.html", title="", player=player, caption=caption, claims=""
    )


def _claims(page: Page, tutorial: Tutorial) -> str:
    run = _run(page, tutorial)
    swept = bool(run and run.summary and run.summary.header.settings)
    return page.template(
        "claims.html", claims=run.verified if run else (), attached=False, swept=swept
    )


def command_for(spec: RunSpec) -> str:
    """What a reader types in the project's folder to run the script as the site did."""

    def word(path: str) -> str:
        return shlex.quote(f"./{path}" if path.startswith("-") else path)

    home, name = posixpath.split(spec.source)
    folder = spec.cwd or home or "."
    variables = [shlex.quote(f"{name}={value}") for name, value in spec.env.items()]
    words = [
        *(["env", *variables] if variables else []),
        "python",
        word(posixpath.relpath(spec.source, folder) if spec.cwd else name),
        *map(shlex.quote, spec.args),
        *(["--device", spec.device] if spec.device else []),
    ]
    return ("" if folder == "." else f"cd {word(folder)}\n") + " ".join(words)


def _command(page: Page, tutorial: Tutorial) -> str:
    job = tutorial.embedding and tutorial.embedding.source
    assert isinstance(job, Job)
    page.use("code.css")
    return page.template("code.html", tokens=command_for(job.spec))


def _source(page: Page, tutorial: Tutorial) -> str:
    name = page.plan.settings.name_of(tutorial.script)
    return page.template(
        "source.html",
        title=name,
        download={"href": _script_url(page, tutorial), "download": tutorial.script.name},
        code=highlight(page, without_marks(tutorial.source), "python", name),
        notice="",
        output="",
        claims="",
    )


def _footer(page: Page, tutorial: Tutorial) -> str:
    run, text = _run(page, tutorial), tutorial.text
    # As .txt, because hosts and browsers each make something else of a .md.
    url = text and page.publish(f"texts/{text.name}.txt", read_text(text).encode("utf-8-sig"))
    return page.template(
        "tutorial-footer.html",
        made_with=provenance.made_with(run.summary.header) if run and run.summary else "",
        script=_script_url(page, tutorial),
        text=url,
    )


_PARTS: dict[str, Callable[[Page, Tutorial], str]] = {
    "head": _head,
    "player": _player,
    "claims": _claims,
    "command": _command,
    "source": _source,
    "footer": _footer,
}


class TutorialPart(Block):
    language = "replay-tutorial"

    def __init__(self, fence: Fence, plan: Plan) -> None:
        self._fence = fence

    def render(self, page: Page) -> str:
        part = _PARTS.get(self._fence.info.removeprefix(self.language).strip())
        if part is None or page.uri not in page.plan.tutorials:
            raise self._fence.place.error('this is the plugin\'s own block. Did you mean "replay"?')
        page.use("replay.css")
        return part(page, page.plan.tutorials[page.uri])
