"""Tries the engines' own examples and models, all unedited.

    python benchmarks/coverage_of_engines.py [PATTERN ...] [--again] [--fresh]

Each result is kept in the cache folder, so an interrupted run goes on where it stopped. The
pictures and their contact sheets land there too. It forks, and so needs Linux or macOS.
"""

import argparse
import json
import os
import pkgutil
import resource
import signal
import sys
import tempfile
import traceback
from collections import Counter
from dataclasses import dataclass
from fnmatch import filter as matching
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import coverage_sets
from coverage_checks import Miss, Unfit
from coverage_pictures import contact_sheets, painter


@dataclass(frozen=True)
class Item:
    group: str
    name: str
    attempt: partial
    needs: str
    target: float

    def file(self, cache, suffix):
        return cache / self.group / f"{self.name.replace('/', '.')}{suffix}"


def items():
    for found in pkgutil.iter_modules(coverage_sets.__path__):
        if find_spec(found.name):
            module = import_module(f"coverage_sets.{found.name}")
            for name, attempt in module.items():
                yield Item(found.name, name, attempt, module.NEEDS, module.TARGET)


def _attempt(item, cache):
    try:
        recording = item.attempt(item.file(cache, ".replay.json"))
    except Unfit as unfit:
        return {"state": "unfit", "reason": unfit.args[0], "detail": unfit.args[1]}
    except Miss as miss:
        return {"state": "miss", "reason": str(miss)}
    except SystemExit:
        sys.stdout.flush()
        said = item.file(cache, ".log").read_text().strip().rpartition("\n")[2]
        if "GPU" in said or "CUDA" in said:
            return {"state": "unfit", "reason": "needs CUDA", "detail": said}
        return {"state": "miss", "reason": f"it exits: {said}"}
    except BaseException as error:
        traceback.print_exc()
        return {"state": "miss", "reason": f"{type(error).__name__}: {error}".splitlines()[0]}
    return {"state": "recorded", "notes": sorted({note.text for note in recording.notes})}


def record(item, cache, cap):
    """Try the item in a process of its own, which may use `cap` seconds of CPU."""
    answer = item.file(cache, ".result.json")
    answer.parent.mkdir(parents=True, exist_ok=True)
    for suffix in (".result.json", ".replay.json", ".png"):
        item.file(cache, suffix).unlink(missing_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        if not (child := os.fork()):
            try:
                os.chdir(folder)
                log = os.open(item.file(cache, ".log"), os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
                for stream in (1, 2):
                    os.dup2(log, stream)
                resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
                resource.setrlimit(resource.RLIMIT_CPU, (cap, cap + 5))
                answer.write_text(json.dumps(_attempt(item, cache)))
            finally:
                os._exit(0)
        _, status, usage = os.wait4(child, 0)
    if answer.exists():
        result = json.loads(answer.read_text())
    elif os.WTERMSIG(status) == signal.SIGXCPU:
        result = {"state": "miss", "reason": f"over the cap of {cap} CPU seconds"}
    else:
        result = {"state": "miss", "reason": f"crashed with signal {os.WTERMSIG(status)}"}
    return result | {"cpu": round(usage.ru_utime + usage.ru_stime, 1)}


def report(results):
    """Print each set's share beside the target, and return whether all reach it."""
    reached = True
    for group, target in {item.group: item.target for item in results}.items():
        own = {item.name: result for item, result in results.items() if item.group == group}
        counts = Counter(result["state"] for result in own.values())
        unfit = Counter(r["reason"] for r in own.values() if r["state"] == "unfit")
        tried = len(own) - counts["unfit"]
        share = counts["drawn"] / tried if tried else 1
        reached &= share >= target
        print(f"{group}: {counts['drawn']} of {tried} = {share:.1%} (target {target:.0%})")
        for reason, count in unfit.items():
            print(f"  left out, {reason}: {count}")
        for name, result in own.items():
            if result["state"] == "miss":
                print(f"  miss, {name}: {result['reason']}")
            for note in result.get("notes", ()):
                print(f"  note, {name}: {note}")
    return reached


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("patterns", nargs="*", default=["*"], help="such as 'newton/basic_*'")
    parser.add_argument("--cache", type=Path, default=Path.home() / ".cache" / "replay-coverage")
    parser.add_argument("--cap", type=int, default=300, help="CPU seconds for one item")
    parser.add_argument("--again", action="store_true", help="try the misses again")
    parser.add_argument("--fresh", action="store_true", help="try everything again")
    parser.add_argument("--no-draw", action="store_true", help="leave the drawing for later")
    flags = parser.parse_args()
    cache = flags.cache.absolute()
    named = {f"{item.group}/{item.name}": item for item in items()}
    chosen = [
        named[n] for n in dict.fromkeys(n for p in flags.patterns for n in matching(named, p))
    ]
    if not chosen:
        parser.error("nothing matches")
    results = {}

    def keep(item, result):
        results[item] = result
        item.file(cache, ".result.json").write_text(json.dumps(result))
        print(f"{item.group}/{item.name}: {result['state']} {result.get('reason', '')}", flush=True)

    os.environ["CUDA_VISIBLE_DEVICES"] = ""
    for item in chosen:
        kept = item.file(cache, ".result.json")
        result = json.loads(kept.read_text()) if kept.exists() and not flags.fresh else None
        if result is None or (flags.again and result["state"] == "miss"):
            import_module(item.needs)  # Once for all.
            keep(item, record(item, cache, flags.cap))
        else:
            results[item] = result
    if flags.no_draw:
        return 0
    with painter() as paint:
        for item in [item for item in chosen if results[item]["state"] == "recorded"]:
            problem = paint(item.file(cache, ".replay.json"), item.file(cache, ".png"))
            verdict = {"state": "miss", "reason": problem} if problem else {"state": "drawn"}
            keep(item, results[item] | verdict)
    for group in {item.group for item in chosen}:
        contact_sheets(sorted((cache / group).glob("*.png")), cache / group)
    print(f"\nPictures: {cache}")
    return 0 if report(results) else 1


if __name__ == "__main__":
    sys.exit(main())
