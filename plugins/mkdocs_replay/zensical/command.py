"""Our part in one `zensical build` or `zensical serve`: what the plugin does around MkDocs."""

import logging
import sys
from pathlib import Path

import click

from mkdocs_replay import log
from mkdocs_replay.host.config import read_config
from mkdocs_replay.zensical.extension import StagedExtension
from mkdocs_replay.zensical.staging import StagedSite
from replay.core.errors import ReplayError
from replay.run.runner import Runner
from replay.site.project.watching import Watched, Watcher


class _Command:
    def __init__(self, config_file: Path, *, serving: bool, strict: bool) -> None:
        self._file, self._serving, self._strict = config_file, serving, strict
        self._runner, self._watcher = Runner(), Watcher()
        self._said: set[str] = set()
        self._watching = 0
        StagedExtension.after_page = self._after_page
        if serving:
            self._watcher.start(self._stage_again)

    def stage(self) -> StagedSite:
        self._watcher.begin_build()
        try:
            stage = StagedSite(self._file, self._runner, drafts=self._serving)
            StagedExtension.stage = stage
            self._said = set()
            stage.write()
        except ReplayError:
            self._watcher.end_build(None)
            raise
        self._watch(stage)
        return stage

    def _watch(self, stage: StagedSite) -> None:
        if self._serving:
            plan, docs = stage.build.plan, stage.build.plan.settings.docs
            files = (path for path in docs.rglob("*") if path.is_file())
            inputs: list[Watched] = [self._file, (docs, "**/*"), *files]
            inputs += [*plan.watched, *plan.listings]
            self._watching = len(plan.watched)
            self._watcher.end_build(inputs, map(plan.project.path_of, plan.jobs.values()))

    def _stage_again(self) -> None:
        before = StagedExtension.stage.settings
        try:
            if self.stage().settings != before:  # Zensical watches no file that it inherits from.
                click.echo(
                    "Start the server again to see the new navigation or settings.", err=True
                )
        except ReplayError as error:
            click.echo(f"Error: {error}", err=True)

    def _after_page(self, stage: StagedSite) -> None:
        if self._serving:
            self._publish(stage)
            if len(stage.build.plan.watched) != self._watching:  # A macro's block has added some.
                self._watch(stage)

    def _publish(self, stage: StagedSite) -> None:
        build = stage.build
        stage.generated.save()
        build.publish(stage.site)
        lines = [f"Warning: {each}" for each in build.warnings]
        for line in lines + [f"Error: {each}" for each in build.errors]:
            if line not in self._said:
                self._said.add(line)
                click.echo(line, err=True)

    def close(self) -> None:
        """Finish the site, with its notices, and only then let a mistake fail the command."""
        self._watcher.stop()
        self._runner.close()
        if self._serving or not hasattr(StagedExtension, "stage"):
            return
        stage = StagedExtension.stage
        self._publish(stage)
        if stage.build.errors or (self._strict and stage.build.warnings):
            raise click.exceptions.Exit(1)


def show_progress() -> None:
    """Print the line that MkDocs would log for each recording."""
    log.addHandler(logging.StreamHandler(sys.stderr))
    log.setLevel(logging.INFO)


def attach(config_file: str) -> str:
    """Stage the site for the command that is running, and have that end with our report."""
    context = click.get_current_context(silent=True)
    if context is None:
        raise ReplayError("this configuration is for the zensical command. Build it with that.")
    path = Path(context.params.get("config_file") or "zensical.yml").absolute().parent / config_file
    try:
        if (command := context.meta.get(__name__)) is None:
            strict = bool(context.params.get("strict") or read_config(path).get("strict"))
            serving = context.command.name == "serve"
            command = context.meta[__name__] = _Command(path, serving=serving, strict=strict)
            context.call_on_close(command.close)
            show_progress()
        return str(command.stage().config_file)
    except ReplayError as error:
        raise click.ClickException(str(error)) from None
