"""The `replay` block: a run in a player."""

import re

from markupsafe import Markup

from replay.core.ipynb import is_notebook
from replay.data.header import RunSpec
from replay.record.job import Job, name_for
from replay.site.block import Block
from replay.site.labs.model import find_model
from replay.site.notebooks.players import cell_player, players_in
from replay.site.output.cache import digest
from replay.site.page import Page
from replay.site.plan import Plan
from replay.site.player.embedding import Embedding
from replay.site.player.keys import RUN_KEYS, SOURCES, ReplayKeys, check_id, run_spec
from replay.site.source.block_source import BlockSource
from replay.site.source.file_ref import ReplayFileRef
from replay.site.source.yaml_nodes import YamlNode


def _finished(plan: Plan, data: YamlNode, keys: ReplayKeys, origin: str) -> ReplayFileRef:
    for key in RUN_KEYS:
        if key in data:
            raise data[key].error(f'"{key}" changes a run, and "file" is finished. Remove it.')
    given, path = plan.portable(data["file"]), plan.path(data["file"])
    name = keys.id or f"{re.sub(r'[^A-Za-z0-9_-]+', '_', path.stem)[:60]}-{digest(given)[:8]}"
    return plan.show(ReplayFileRef(name, path, given, origin))


def _job(plan: Plan, data: YamlNode, keys: ReplayKeys, origin: str) -> Job:
    if keys.module is not None:
        if not all(part.isidentifier() for part in keys.module.split(".")):
            raise data["module"].error(
                f'"{keys.module}" is not a name such as pkg.demo. For a file, use "script".'
            )
        source = RunSpec(module=keys.module)
    elif keys.script is not None:
        source = RunSpec(script=plan.portable(data["script"]))
    elif keys.notebook is not None:
        if not is_notebook(keys.notebook):
            raise data["notebook"].error(f'"{keys.notebook}" is no .ipynb file. Use "script".')
        source = RunSpec(script=plan.portable(data["notebook"]))
    else:
        is_bare = not re.search(r"[/\\.]", keys.model or "")
        model = find_model(plan, data["model"])[1] if is_bare else plan.portable(data["model"])
        source = RunSpec(model=model)
    spec = run_spec(plan, data, keys, source)
    return plan.need(Job(keys.id or name_for(spec), spec, origin))


class Replay(Block):
    def __init__(self, fence: BlockSource, plan: Plan) -> None:
        keys, data = fence.keys(ReplayKeys, "a replay block")
        given = [source for source in SOURCES if getattr(keys, source) is not None]
        if len(given) != 1:
            raise (data[given[1]] if given else fence.place).error(
                f"a replay block takes exactly one of {', '.join(SOURCES)}, "
                f"and this has {' and '.join(given) or 'none'}."
            )
        check_id(data, keys)
        source = (_job if keys.file is None else _finished)(plan, data, keys, str(fence.place))
        self._place, self._embedding = fence.place, Embedding(source, keys, data)
        plan.posters += filter(None, [self._embedding.poster])
        plan.play(source, self._embedding.setting)

    def render(self, page: Page) -> str:
        embedding, title = self._embedding, self._embedding.keys.title
        run = embedding.run(page)
        label = title or f"Simulation of {run.source}"
        if run.summary and run.summary.header.cells:
            cells = (cell_player(page, embedding, at) for at in players_in(page, embedding))
            player = Markup("\n").join(each.player(page, label) for each in cells)
            player = player and page.notice(run) + player
        else:
            player = embedding.player(page, label)
        if not player:
            raise self._place.error(
                f"{run.source} recorded nothing to play. Have it step a simulation or call "
                "rec.variant, or show what it prints with `python file=... output`."
            )
        return page.template(
            "figure.html",
            title=title,
            player=player,
            caption=embedding.caption(page),
            claims=page.claims(run) + embedding.trends(page),
        )
