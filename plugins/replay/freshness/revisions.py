"""Fixes to what is recorded, and which older recordings each of them makes stale."""

import re
from collections.abc import Callable, Iterator

from replay.data.header import RunSpec
from replay.format import ReplayFile
from replay.freshness.private import has_secrets
from replay.record.job import MODEL_JOBS
from replay.record.registry import engines

REVISION = 2
"""Raise it with each fix, and add the fix below."""

_UNSEEN_READS = re.compile(
    r"\b(?:h5py|netCDF4|zarr|pyarrow|read_parquet|cv2|joblib|ray|ctypes|cffi|subprocess|docopt"
    r"|r?glob|iglob|listdir|scandir|iterdir|exists|is_?file|readlink|environ|getenv"
    r"|FileNotFoundError|OSError|ImportError)\b|(?<!description=)__doc__|\.\./(?:\.\w|Library)"
)

_REREAD = (".urdf", ".glb", ".gltf")
_OWN = re.compile(r"\b(?:Recorder|ViewerReplay)\b")
_PIXELS = re.compile(r"\b(?:get_frame|Renderer|mjr_readPixels)\b|rgb_array|depth_array|ics\.render")
_WINDOW = re.compile(r"launch_passive|viewer\.launch|create_window|render_mode|\bViewer[A-Z]")
_CLOCK = re.compile(r"\btime\.\w+\(|perf_counter|monotonic|tqdm|timeit")


def _had_stand_ins(file: ReplayFile, code: str) -> bool:
    own, printed = bool(_OWN.search(code)), file.output is not None
    played = bool(file.variants) and not own
    return bool(
        file.engines
        and (
            _PIXELS.search(code)
            or ((own or printed) and _WINDOW.search(code.replace("ViewerReplay", "")))
            or (
                printed and played and (_CLOCK.search(code) or "was ended here" in str(file.output))
            )
            or (played and "update" in code and any(run.frames == 1 for run in file.variants))
        )
    )


def _missed_motion(file: ReplayFile, _: str) -> bool:
    """Such a file does not tell whether what an engine has since had mended bore on it."""
    return bool(file.variants) and (
        any(name in file.engines and e.revision > file.revision for name, e in engines().items())
        or any(n.kind == "diverged" or "which is drawn as it is" in n.text for n in file.notes)
    )


def _was_imported(file: ReplayFile, _: str) -> bool:
    """Whether it is of a model file that the importer has since come to read otherwise."""
    run = file.run or RunSpec()
    is_ours = run.model or (run.source.startswith(MODEL_JOBS) and "mjcf_check" not in run.source)
    return bool(is_ours) and any(name.lower().endswith(_REREAD) for name in file.sources)


# Each with its revision, and a test of the recording and of the text of its Python files.
_FIXES: tuple[tuple[int, str, Callable[[ReplayFile, str], object]], ...] = (
    (1, "it holds the values under env", lambda file, _: file.run and has_secrets(file.run)),
    (1, "not all that it reads was seen", lambda _, code: _UNSEEN_READS.search(code)),
    (1, "it may show black pixels, a simulated clock or an early end", _had_stand_ins),
    (1, "its clock or its moving shapes may be wrong", _missed_motion),
    (2, "URDF and glTF files are now read more faithfully", _was_imported),
)


def outdated(file: ReplayFile, code: str) -> Iterator[str]:
    """Why this release might record something else from the same inputs."""
    for revision, what, applies in _FIXES:
        if file.revision < revision and applies(file, code):
            yield f"an older mkdocs-replay made it, and {what}"
