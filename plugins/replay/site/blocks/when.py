"""The `when` fence: text that shows only at the settings where a fact is true, or false."""

from collections.abc import Iterator

from replay.core.text import Passage
from replay.data.header import Fact
from replay.data.quantities import quantity
from replay.record.sweeps import describe
from replay.site.block import Block, scan
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.rendering import facts
from replay.site.rendering.quotes import Quote, quote
from replay.site.source.block_source import BlockSource


def _kind(fact: Fact) -> str:
    return "a table" if isinstance(fact.value, tuple) else f'"{quantity(fact.value, fact.unit)}"'


class When(Block):
    late = True

    @classmethod
    def texts(cls, fence: BlockSource) -> Iterator[Passage]:
        yield Passage(fence.body, fence.place.down(1))

    def __init__(self, fence: BlockSource, plan: Plan) -> None:
        words, self._place = fence.options, fence.place
        self._wanted = words[:1] != ("not",)
        self._name = " ".join(words if self._wanted else words[1:])
        if not self._name:
            raise fence.place.error('name a true-or-false fact: "when NAME" or "when not NAME".')
        (self._text,) = self.texts(fence)
        scan(plan, plan.uri, self._text)

    def _shown(self, quoted: Quote) -> list[bool]:
        """At the default, and then at each other setting. None shows where there is no fact."""
        run, name = quoted.run, quoted.name
        found = [(f, header.values) for f, header in zip(quoted.facts, quoted.headers, strict=True)]
        for fact, values in found:
            if fact and not isinstance(fact.value, bool) and run.current:
                at = f" with {describe(values)}" if values else ""
                raise self._place.error(
                    f'"when" needs a fact that is true or false, and{at} "{name}" is '
                    f"{_kind(fact)}. Make the comparison in {run.source}, and keep that as a fact."
                )
        return [fact is not None and fact.value is self._wanted for fact, _ in found]

    def render(self, page: Page) -> str:
        page.use("replay.css")
        try:
            quoted = quote(page, self._name, self._place)
        except facts.UnmeasuredError as error:
            why = page.build.tidy(str(error))
            return page.template("fact-unknown.html", name=self._name, why=why)
        run, shown = quoted.run, self._shown(quoted)
        # Converted even if it never shows, so that its mistakes are found.
        text = page.text(self._text.text, self._text.place)
        return page.template("when.html", run=run, shown=shown, text=text) if any(shown) else ""
