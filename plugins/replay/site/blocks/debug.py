"""The `debug` block: a fault's symptom, with its diagnosis and its fix folded away."""

from functools import partial

from replay.core.errors import gather
from replay.site.block import Block
from replay.site.labs.editor import ModelEditor
from replay.site.labs.spec import slug
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.source.block_source import BlockSource
from replay.site.source.questions import passage
from replay.site.source.typed_keys import Keys, convert


class DebugKeys(Keys, frozen=True, kw_only=True):
    """docs/reference/lesson-kit.md explains each key."""

    title: str | None = None
    symptom: str
    diagnosis: str | None = None
    cause: str | None = None
    fix: str | None = None
    lesson: str | None = None
    model: str | None = None
    fixed: str | None = None


class Debug(Block):
    text_keys = ("title", "symptom", "diagnosis", "cause", "fix", "lesson")

    def __init__(self, fence: BlockSource, plan: Plan) -> None:
        data = fence.data()
        self._title = convert(data, DebugKeys, "a debug block").title or ""
        self._texts = {key: passage(data[key]) for key in self.text_keys}
        # The build does not compile them, since the fault may be that one does not compile.
        keys = [key for key in ("model", "fixed") if not data[key].is_empty]
        editors = gather(partial(ModelEditor, plan, data[key]) for key in keys)
        self._editors = dict(zip(keys, editors, strict=True))

    def render(self, page: Page) -> str:
        page.use("debug.css")
        return page.template(
            "debug.html",
            id=page.anchor(f"debug-{slug(self._title)}".rstrip("-")),
            texts={key: page.prose(text) for key, text in self._texts.items() if text},
            editors={key: editor.html(page, {}) for key, editor in self._editors.items()},
        )
