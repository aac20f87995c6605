"""A fence with `file=`: the real file or a part of it, and with `output` what running it gave."""

import re
import shlex
from collections.abc import Sequence

from markupsafe import Markup

from replay.core.text import read_text
from replay.data.header import Header, RunSpec
from replay.record.job import Job, name_for
from replay.site.block import Block
from replay.site.output.templating import following
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.recordings.stored_run import StoredRun
from replay.site.rendering.figures import printable, publish_figure
from replay.site.rendering.highlighting import highlight
from replay.site.source.block_source import BlockSource
from replay.site.source.parts import part_of, without_marks

_VALUED, _FLAGS = ("file", "part", "title", "args"), ("output", "nosource")
_LANGUAGE = r"[\w+#-]+"


def _options(fence: BlockSource) -> dict[str, str]:
    if not re.fullmatch(_LANGUAGE, fence.language):
        raise fence.place.error("start with the language, and use no braces: python file=PATH")
    options = fence.named_options("this block", _VALUED, _FLAGS)
    for name in options.keys() & {"args", "nosource"} if "output" not in options else ():
        raise fence.place.error(f'"{name}" goes with "output". Add that.')
    return options


class Source(Block):
    def __init__(self, fence: BlockSource, plan: Plan) -> None:
        options, place = _options(fence), fence.place
        self._file, self._language = plan.portable(options["file"], place), fence.language
        self._title, self._part = options.get("title", self._file), options.get("part")
        self._code, self._job = None, None
        if "nosource" not in options:
            source = read_text(plan.path(options["file"], place))
            part = self._part
            self._code = part_of(source, part, self._file, place) if part else without_marks(source)
        if "output" in options:
            if not self._file.endswith(".py"):
                raise place.error(f'only Python is run, and {self._file} is not. Remove "output".')
            try:
                spec = RunSpec(script=self._file, args=tuple(shlex.split(options.get("args", ""))))
            except ValueError:
                raise place.error('a quote in "args" is never closed. Close it.') from None
            self._job = plan.need(Job(name_for(spec), spec, str(place), output=True, plays=False))

    def _output(self, page: Page, run: StoredRun) -> Markup:
        if run.summary is None:
            return Markup()

        def content(header: Header, figures: Sequence[str]) -> Markup:
            return page.template(
                "output.html",
                source=run.source,
                text=printable(header.output or ""),
                figures=[publish_figure(page, run, name) for name in figures],
            )

        # Another setting's output is published only where a slider can bring it up.
        jobs = (job for job in page.contents.runs if isinstance(job, Job) and job.plays)
        is_played = any(page.plan.name_of(job) == run.name for job in jobs)
        others = [content(o.header, o.figures) for o in run.summary.others] if is_played else []
        return page.template(
            "output-box.html",
            attributes=following(run.name, others),
            content=content(run.summary.header, run.summary.figures),
        )

    def render(self, page: Page) -> str:
        page.use("replay.css")
        run = page.run(self._job) if self._job else None
        slot = f"{self._file} {self._part}"
        return page.template(
            "source.html",
            title=self._title if self._code is not None else "",
            download=None,
            code=None if self._code is None else highlight(page, self._code, self._language, slot),
            notice=page.notice(run) if run else "",
            output=self._output(page, run) if run else "",
            claims=page.claims(run) if run else "",
        )
