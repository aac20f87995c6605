"""The `mjcf` block: XML that must compile; or, as `mjcf error`, that must not."""

import re
from contextlib import suppress
from pathlib import Path

from replay.core.errors import ReplayError
from replay.core.paths import INSTALLED
from replay.core.text import read_text
from replay.models.jobs.reports import INLINE, Verdict
from replay.models.model_tree import ModelTree
from replay.site.block import Block
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.recordings import provenance
from replay.site.rendering.highlighting import highlight
from replay.site.rendering.model_jobs import model_job, run_of
from replay.site.source.block_source import BlockSource
from replay.site.source.parts import part_of, without_marks

_LINE = re.compile(r"\b[Ll]ine(?: number=| )(\d+)")


def _options(fence: BlockSource) -> dict[str, str]:
    options = fence.named_options("an mjcf block", ("error", "title", "file", "part"), ["error"])
    if ("file" in options) == bool(fence.body.strip()):
        raise fence.place.error("an mjcf block takes either XML on the lines below, or file=PATH.")
    if "part" in options and "file" not in options:
        raise fence.place.error('"part" goes with file=PATH. Add that.')
    return options


def _files_named(plan: Plan, path: Path, text: str | None) -> tuple[str, ...]:
    """Tracing cannot tell that a missing mesh has arrived, so the job names those it has."""
    with suppress(ReplayError):
        tree = ModelTree(path, text=text)
        plan.watched.update(place for file in tree.missing for place in file.tried)
        own = (file for file in tree.files if file.is_relative_to(plan.project.root))
        return tuple(map(plan.settings.name_of, own))
    return ()


class Mjcf(Block):
    def __init__(self, fence: BlockSource, plan: Plan) -> None:
        options, self._place = _options(fence), fence.place
        self._expected = options.get("error")
        self._inline = "file" not in options
        if self._inline:
            self._code, self._name = fence.body, "this MJCF"
            args: tuple[str, ...] = (INLINE, fence.body)
            inputs = _files_named(plan, plan.project.root / INLINE, fence.body)
        else:
            path = plan.path(options["file"], fence.place)
            self._name = plan.portable(options["file"], fence.place)
            text, part = read_text(path), options.get("part")
            self._code = (
                part_of(text, part, self._name, fence.place) if part else without_marks(text)
            )
            args = (self._name,)
            inputs = () if self._name.startswith(INSTALLED) else _files_named(plan, path, None)
        self._title = options.get("title", "" if self._inline else self._name)
        self._job = plan.need(model_job("mjcf", fence.place, None, *args, inputs=inputs))

    def _refused_line(self, verdict: Verdict) -> int:
        """The line of the block that MuJoCo names, or 0. It may mean one of an included file."""
        found = _LINE.search(verdict.refusal)
        is_ours = self._inline and "<include" not in self._code
        return int(found[1]) if found and is_ours else 0

    def _check(self, page: Page, verdict: Verdict) -> None:
        place, said = (
            self._place.down(self._refused_line(verdict)),
            " ".join(verdict.refusal.split()),
        )
        if self._expected is None:
            if said:
                raise place.error(
                    f'MuJoCo refuses {self._name}: "{said}". Mend it; or, to show the mistake, '
                    "open the block with `mjcf error`."
                )
            for warning in verdict.warnings:
                page.warn(f"MuJoCo warns of {self._name}: {warning}", place)
        elif not said:
            raise place.error(
                f"{self._name} compiles, but its block says `error`. Put the mistake back, or "
                "remove that word."
            )
        elif " ".join(self._expected.split()) not in said:
            raise place.error(
                f'MuJoCo refuses {self._name}, but not with "{self._expected}". It says: "{said}". '
                "Mend the XML, or the words after error=."
            )

    def render(self, page: Page) -> str:
        page.use("replay.css", "mjcf.css")
        run = run_of(page, self._job, self._name)
        verdict = run.result(Verdict) or Verdict()
        if run.current:
            self._check(page, verdict)
        # Pygments drops blank lines at the top.
        skipped = len(self._code) - len(self._code.lstrip("\n"))
        marked = max(0, self._refused_line(verdict) - skipped)
        return page.template(
            "mjcf.html",
            title=self._title,
            code=highlight(page, self._code, "xml", marked=marked),
            notice=page.notice(run),
            refusal=verdict.refusal if self._expected is not None else "",
            engine=" ".join(provenance.engines(run.summary.header)) if run.summary else "",
        )
