"""The fixed parts of a tutorial's page. `tutorials/pages.py` writes these blocks, not authors."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from markupsafe import escape

from replay.data.header import Header, Scalar
from replay.site.block import Block
from replay.site.output.templating import following
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.recordings import provenance
from replay.site.recordings.stored_run import StoredRun
from replay.site.rendering.highlighting import highlight
from replay.site.source.block_source import BlockSource
from replay.site.source.parts import without_marks
from replay.site.source.tutorial import FOLDER, Tutorial
from replay.site.tutorials.command import command_for, flags_for, takes_flags
from replay.site.tutorials.download import ScriptDownload, download_of
from replay.site.tutorials.public_text import public_text
from replay.site.tutorials.reading import embedding_of


def _run(page: Page, tutorial: Tutorial) -> StoredRun | None:
    return page.run(tutorial.shown) if tutorial.shown else None


def _header(run: StoredRun) -> Header | None:
    return run.summary.header if run.summary else None


def _head(page: Page, tutorial: Tutorial) -> str:
    if run := _run(page, tutorial):
        page.first_time(("claims", run.name))  # They have a section of their own.
    return page.template("tutorial-head.html", tutorial=tutorial)


def _player(page: Page, tutorial: Tutorial) -> str:
    if (embedding := embedding_of(tutorial)) is None:
        return page.fail(tutorial.mistake)
    if tutorial.notebook:  # Its players stand under their cells.
        return page.notice(page.run(embedding.source))
    player = embedding.player(page, tutorial.title)
    caption = embedding.caption(page)
    return player and page.template(
        "figure.html", title="", player=player, caption=caption, claims=embedding.trends(page)
    )


def _claims(page: Page, tutorial: Tutorial) -> str:
    run = _run(page, tutorial)
    return page.template("claims.html", claims=run.verified if run else (), attached=False)


@lru_cache(maxsize=1)  # Three parts of a page link to it.
def _download(page: Page) -> tuple[ScriptDownload, dict[str, str]]:
    """What a reader gets for the script, and the attributes of a link to it."""
    tutorial = page.plan.tutorials[page.uri]
    download = ScriptDownload()
    if tutorial.job and (run := _run(page, tutorial)):
        download = download_of(
            page, tutorial, tutorial.job.spec, None if run.imported else _header(run)
        )
    if download.archive:
        name = f"{tutorial.name}.zip"
        return download, {
            "href": page.publish(f"scripts/{name}", download.archive),
            "download": name,
        }
    name = tutorial.script.name
    return download, {"href": page.url(f"{FOLDER}/{name}"), "download": name}


def _command(page: Page, tutorial: Tutorial) -> str:
    assert tutorial.job is not None
    run = page.run(tutorial.stand_in or tutorial.job)
    spec, header = tutorial.job.spec, _header(run)
    download, link = _download(page)
    flagged = takes_flags(tutorial.source, header)

    def command(values: Mapping[str, Scalar]) -> str:
        flags = flags_for(spec, header, values) if flagged else []
        return command_for(spec, flags, page.plan.project.root, download.root)

    others = [escape(command(setting.values)) for setting in header.settings] if header else []
    numbers = {"seconds": spec.seconds, "fps": spec.fps}
    keys = [f"{key}: {value:g}" for key, value in numbers.items() if value]
    keys += [f"worlds: {list(spec.worlds)}"] if spec.worlds else []
    keys += [f"device: {spec.device}"] if spec.device and not flagged else []
    page.use("code.css")
    return page.template(
        "tutorial-command.html",
        command=command(header.values if header else {}),
        attributes=following(run.name, others),
        download=download,
        link=link,
        is_notebook=bool(tutorial.notebook),
        variables=list(spec.env),
        keys=keys,
    )


def _source(page: Page, tutorial: Tutorial) -> str:
    name = page.plan.settings.name_of(tutorial.script)
    return page.template(
        "source.html",
        title=name,
        download=_download(page)[1],
        code=highlight(page, without_marks(tutorial.source), "python", name),
        notice="",
        output="",
        claims="",
    )


def _footer(page: Page, tutorial: Tutorial) -> str:
    run, url = _run(page, tutorial), None
    if tutorial.text and not tutorial.mistake:
        text = public_text(page.plan, tutorial.text)
        # As .txt, because hosts and browsers each make something else of a .md.
        url = page.publish(f"texts/{tutorial.text.name}.txt", text.encode("utf-8-sig"))
    return page.template(
        "tutorial-footer.html",
        made_with=provenance.made_with(run.summary.header) if run and run.summary else "",
        script=_download(page)[1]["href"],
        text=url,
        kind="Notebook" if tutorial.notebook else "Script",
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
    def __init__(self, fence: BlockSource, plan: Plan) -> None:
        self._fence = fence

    def render(self, page: Page) -> str:
        part = _PARTS.get(" ".join(self._fence.options))
        if part is None or page.uri not in page.plan.tutorials:
            raise self._fence.place.error('this is the plugin\'s own block. Did you mean "replay"?')
        page.use("replay.css")
        return part(page, page.plan.tutorials[page.uri])
