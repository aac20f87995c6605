"""The Jinja templates in `templates/`."""

import contextlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2
import msgspec
from jinja2.bccache import Bucket
from markupsafe import Markup

from replay.data import quantities


class _BestEffortCache(jinja2.FileSystemBytecodeCache):
    """Compiling the templates would take longer than rendering a small site with them."""

    def load_bytecode(self, bucket: Bucket) -> None:
        try:
            super().load_bytecode(bucket)
        except Exception:  # Unpickling a damaged file can raise anything.
            bucket.reset()

    def dump_bytecode(self, bucket: Bucket) -> None:
        with contextlib.suppress(OSError):
            Path(self.directory).mkdir(parents=True, exist_ok=True)
            super().dump_bytecode(bucket)


class Templates:
    """Every value is escaped unless it is `Markup`. The filters `number` and `unit` typeset."""

    def __init__(self, cache: Path) -> None:
        self._environment = jinja2.Environment(
            loader=jinja2.FileSystemLoader(Path(__file__).parents[1] / "templates"),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_BestEffortCache(str(cache)),
        )
        self._loaded: dict[str, jinja2.Template] = {}
        self._environment.filters |= {"number": quantities.number, "unit": quantities.unit}
        self._environment.globals["following"] = following

    def render(self, template: str, /, **values: Any) -> Markup:
        """The template, filled in."""
        if (loaded := self._loaded.get(template)) is None:
            loaded = self._loaded[template] = self._environment.get_template(template)
            # Jinja copies these for each call, and its own chained mapping is slow at that.
            loaded.globals = dict(loaded.globals)
        return Markup(loaded.render(values).strip())


def following(run: str, others: Sequence[Markup]) -> dict[str, str]:
    """The attributes of an element whose content is one of `others` at a run's other settings."""
    settings = json.dumps(list(others), ensure_ascii=False)
    return {"data-replay-setting": "", "data-run": run, "data-settings": settings} if others else {}


def as_json(value: object) -> str | None:
    """The value of an attribute. None leaves the attribute out."""
    return None if value is None else msgspec.json.encode(value).decode()
