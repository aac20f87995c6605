"""The engines that are installed, found by the entry point `replay.engines`."""

import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.metadata import entry_points
from typing import TYPE_CHECKING, Any

from replay.core import import_hooks
from replay.core.errors import ReplayError
from replay.record.engine import Engine

if TYPE_CHECKING:
    from replay.data.header import Note
    from replay.record.adapter import Adapter, Options


@cache
def engines() -> dict[str, Engine]:
    """Every engine by name, whether or not its library is installed."""
    found = {}
    for point in entry_points(group="replay.engines"):
        try:
            engine = point.load()()
            found[engine.name] = engine
        except Exception as error:  # One broken package must not stop every other engine.
            warnings.warn(f"the engine {point.value} does not load: {error!r}", stacklevel=1)
    return dict(sorted(found.items()))


def imported() -> list[Engine]:
    """The engines whose library this process has imported."""
    return [engine for engine in engines().values() if sys.modules.get(engine.module) is not None]


def when_imported(action: Callable[[Engine], object]) -> list[Callable[[], None]]:
    """Call `action` with each engine once its library is imported. Returns how to cancel each."""

    def wait_for(engine: Engine) -> Callable[[], None]:
        return import_hooks.when_imported(engine.module, lambda _: action(engine))

    return [wait_for(engine) for engine in engines().values()]


def model_engine() -> Engine:
    """The engine that opens model files."""
    return next(engine for engine in engines().values() if engine.opens_models)


def kinds_of(value: Any) -> list[str]:
    """The value's class and then its bases, each as package and name: "newton.State"."""
    return [f"{kind.__module__.partition('.')[0]}.{kind.__name__}" for kind in type(value).__mro__]


def described(value: Any) -> str:
    """What a value is, for a message: "a newton.State"."""
    package, _, name = kinds_of(value)[0].partition(".")
    return (
        "None" if value is None else f"a {package}.{name}" if package in engines() else f"a {name}"
    )


def adapter_for(model: Any, options: "Options") -> "Adapter":
    """The adapter that reads `model`."""
    from replay.record.scene import Scene
    from replay.record.scene_adapter import SceneAdapter

    if isinstance(model, Scene):
        return SceneAdapter(model)
    for engine in imported():
        if (adapter := engine.adapt(model, options)) is not None:
            return adapter
    known, advice = (
        ["replay.Scene"],
        {"builtins.str": "The label comes first: rec.variant(label, model)."},
    )
    for engine in engines().values():
        known += engine.models
        advice |= engine.advice
    hints = "".join(f" {advice[kind]}" for kind in kinds_of(model) if kind in advice)
    raise ReplayError(f"{described(model)} is not a model. Pass one of: {', '.join(known)}.{hints}")


def solver_note(solver: Any) -> "Note | None":
    """The first sign of trouble in `solver`, which may be of any kind."""
    for engine in engines().values():
        # An unknown solver may use an engine's names for other things, and must not stop the run.
        with suppress(Exception):
            for note in engine.check(solver):
                return note
    return None
