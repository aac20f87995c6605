"""What an engine tells the rest of the package. It is imported with `replay`, so it stays light."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from replay.data.header import Note
    from replay.record.adapter import Adapter, Options


class Engine:
    """Support for one simulation library. Name a subclass in the entry point `replay.engines`.

    Only `name` is required. The module that holds the subclass must not import the library.
    Methods are called once the script has imported it, unless they say otherwise.

    Attributes:
        name: Its name in recordings.
        module: What a script imports. By default, `name`.
        title: Its name on a page. By default, `name`.
        distributions: The packages that may provide it. By default, `name`.
        extra: The extra of mkdocs-replay that installs it, if there is one.
        needs: The engines that it imports.
        imported_by: Other libraries that bring it in, such as "gymnasium".
        uses_gpu: Whether its scripts go to a GPU, where there is one.
        repeatable: How to make it give the same result on a GPU each time, in Markdown.
        models: The classes that `adapt` takes, for messages: "mujoco.MjModel".
        advice: By class, what to say to an author who passes that in place of a model.
        chatter: A regular expression for the lines that it prints and no page should show.
        takes_flags: One for the source of a script that takes `--device` with no `Recorder`.
        preloads: Whether it may be imported once, before a build forks each of its runs.
        variables: How the environment variables start that it reads as it is imported.
        starter: A folder with `starter.py.jinja` and `starter.md.jinja`, for `replay new`.
        caches: Where it keeps files that are no input of a run: "~/FOLDER", or "$VARIABLE".
        files_are_seen: Whether its native code opens no file but those that `watch_files` tells.
        keeps_real_time: Whether its own code must get the real clock, as a compiler must.
        opens_models: Whether it has `run_model`.
        revision: Its recordings of an earlier `Header.revision` are stale.
    """

    name: str
    module = title = extra = chatter = takes_flags = repeatable = ""
    distributions: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    imported_by: tuple[str, ...] = ()
    models: tuple[str, ...] = ()
    advice: Mapping[str, str] = {}
    variables: tuple[str, ...] = ()
    uses_gpu = preloads = opens_models = files_are_seen = keeps_real_time = False
    revision = 0
    starter: Path | None = None
    caches: tuple[str, ...] = ()

    def __init__(self) -> None:
        self.module, self.title = self.module or self.name, self.title or self.name
        self.distributions = self.distributions or (self.name,)

    def adapt(self, model: Any, options: "Options") -> "Adapter | None":
        """An adapter for what was given to `rec.variant`, or None if that is not this engine's."""
        return None

    def check(self, solver: Any) -> "Iterable[Note]":
        """The signs of trouble in what was given to `run.check`, which may be of any kind."""
        return ()

    def watch(self) -> None:
        """Hook the library for good, in any script that imports `replay`. Change no result."""

    def prepare(self, capture: Any) -> None:
        """Act before a build starts a script, when the library may not be imported yet."""

    def capture(self, capture: Any) -> None:
        """Hook the library, to record an unedited script. `capture` is its `CaptureState`."""

    def watch_files(self, tracer: Any) -> None:
        """Tell a `FallbackTracer` of the files that native code opens."""

    def silence(self) -> None:
        """In a build, keep the library from printing banners and from writing logs."""

    def run_model(self, path: Path, keyframe: int | str | None, session: Any) -> None:
        """Import the library, run a block's `model` and save the recording in the session."""

    def use_device(self, device: str) -> None:
        """Make "cpu", "cuda" or "cuda:N" the default, or raise `ReplayError`."""

    def device(self) -> tuple[str, str] | None:
        """The GPU that it works on, as "cuda:N" and by name."""
        return None

    def cuda_fault(self) -> str:
        """Why it has fallen back to the CPU although it was given a GPU, if it has."""
        return ""

    def commit(self) -> str | None:
        """The commit of a development build that knows its own."""
        return None

    def parts(self, source: str) -> list[str]:
        """What else to preload for this script, before any import: engines, or "NAME.PART"."""
        return []

    def preload(self, part: str) -> None:
        """Import one of `parts`; or, given "", what the library itself imports only when used."""

    def settings(self) -> object:
        """Its options that other engines read as they are imported."""
        return None
