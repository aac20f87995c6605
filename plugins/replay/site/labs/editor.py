"""A model's files as its author wrote them, in an editor: the `<replay-playground>` element."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from markupsafe import Markup

from replay.core.errors import ReplayError
from replay.core.files import read_bytes
from replay.core.text import read_text
from replay.models.model_tree import ModelTree
from replay.models.source import read_source
from replay.site.labs.model import find_model
from replay.site.output.templating import as_json
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.rendering import browser_engine
from replay.site.source.yaml_nodes import YamlNode


class ModelEditor:
    """The model that `given` names, or with `inline` holds. It need not be one that compiles."""

    def __init__(self, plan: Plan, given: YamlNode, *, inline: bool = False) -> None:
        self._path = path = (
            plan.project.root / "model.xml" if inline else find_model(plan, given)[0]
        )
        self._text = given.text if inline else read_text(path)
        files: tuple[Path, ...] = ()
        with suppress(ReplayError):  # The reader is to meet that mistake in the editor.
            files = ModelTree(path, text=self._text if inline else None).files
            # Only its meshes tell which materials and pictures it has.
            files = read_source(path, text=self._text if inline else None).files
        self._others = [file for file in files if file != path]
        for file in (path, *self._others):
            plan.watch(file)

    def html(self, page: Page, attributes: Mapping[str, object], lab: str = "") -> Markup:
        """The element. `lab` stands beside the text until the reader runs that."""
        page.use("player.css", "replay.css", "lab.css", "playground.css")
        page.use("player.js", "lab.js", "playground.js")
        if self._others or self._path.suffix.lower() == ".xacro":
            page.static("model-loaders.js")
        paths = [Path(os.path.normpath(file)) for file in (self._path, *self._others)]
        top = os.path.commonpath([path.parent for path in paths])
        main, *names = (path.relative_to(top).as_posix() for path in paths)
        files = {
            name: browser_engine.publish_file(page, f"model file {path}", read_bytes(path))
            for name, path in zip(names, self._others, strict=True)
        }
        engine = browser_engine.publish_engine(page)
        return page.template(
            "playground.html",
            attributes={**attributes, "engine": engine, "main": main, "files": as_json(files)},
            text=self._text,
            lab=lab,
        )
