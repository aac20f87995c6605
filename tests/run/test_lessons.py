"""Sweeps, claims, and the output and figures that a page shows."""

import base64
import itertools

import pytest

import replay
from replay.format import read_whole
from replay.run import store
from support.run import script

pytestmark = pytest.mark.slow

SWEEP = """
    mu = rec.param("mu", 0.5, values=[0.1, 0.5, 0.9])
    kind = rec.param("kind", "a", values=["a", "b"])
    rec.fact("setting", f"{mu}{kind}" + open(kind + ".txt").read())
    rec.claim("Friction is moderate", mu == 0.5)
    scene.add_mesh([[0, 0, 0], [1, 0, 0], [0, 1, 0]], [[0, 1, 2]])
    rec.variant("mesh", scene).frame([[0, 0, mu, 0, 0, 0, 1]])
"""
PLOTS = """
    import matplotlib.pyplot as plt
    plt.plot([1, 2]); plt.title("Shown"); plt.savefig("shown.png"); plt.show()
    plt.plot([2, 1]); plt.title("Thrown away"); plt.close()
    plt.plot([3, 1]); plt.title("Saved"); plt.savefig("saved.png"); plt.close()
    plt.plot([4, 1]); plt.title("Left open")
"""


@pytest.fixture
def sweep(shop):
    shop.write("tutorials/a.txt", "!")
    shop.write("tutorials/b.txt", "?")
    return shop.add("a", script(after=SWEEP))


def test_a_sweep_records_the_grid_and_judges_claims_at_the_default(shop, sweep):
    file = shop.record(sweep)
    assert (file.values, len(file.settings)) == ({"mu": 0.5, "kind": "a"}, 5)
    for mu, kind in itertools.product([0.1, 0.5, 0.9], "ab"):
        run = replay.load(shop.project.path_of(sweep), {"mu": mu, "kind": kind})
        assert run.facts["setting"].value == f"{mu}{kind}{'!' if kind == 'a' else '?'}"
        assert run.variant("mesh").poses[0, 0, 2] == pytest.approx(mu, abs=1e-4)
    assert len(list(shop.root.glob("replays/assets/*"))) == 5 + 1  # One mesh serves them all.


def test_what_only_another_setting_read_counts_and_old_settings_go(shop, sweep):
    shop.record(sweep)
    shop.write("tutorials/b.txt", "changed")
    assert shop.reasons(sweep) == ["tutorials/b.txt changed"]
    file = shop.record(sweep)
    assert {path.stem for path in shop.root.glob("replays/assets/*")} == set(file.assets)


def test_settings_run_side_by_side(shop):
    shop.configure(jobs=2, timeout=120)
    meet = """
        import os, time
        n = rec.param("n", 0, values=[0, 1, 2])
        open(f"here{n}", "w").close()
        while n and not os.path.exists(f"here{3 - n}"): time.sleep(0.01)
    """
    assert len(shop.record(shop.add("a", script(after=meet))).settings) == 2


def test_a_setting_that_fails_or_diverges_is_named(shop):
    divides = script(after="1 / rec.param('mass', 1, values=[0, 1, 2])")
    message = shop.failure(shop.add("a", divides))
    assert message.startswith("With mass=0: tutorials/a.py failed")
    blows_up = "run.frame([[0, 0, float(rec.param('z', '1', values=['nan'])), 0, 0, 0, 1]])"
    (outcome,) = shop.update(shop.add("b", script(after=blows_up)))
    assert outcome.warnings[0].startswith('tutorials/b.py: with z=nan, variant "still", frame 3')


def test_a_grid_past_the_cap_is_refused_after_one_run(shop):
    grid = "open('runs', 'a').write('x'); [rec.param(n, 0, values=range(9)) for n in 'pq']"
    message = shop.failure(shop.add("a", script(after=grid)))
    assert "81 settings (9 of p × 9 of q), and the most is 64" in message
    assert shop.read("tutorials/runs") == "x"


@pytest.mark.parametrize("late", [False, True])
def test_a_false_claim_fails_with_its_text_and_keeps_the_last_good_recording(shop, late):
    job = shop.add("a", script(after="rec.claim('It stays up', True)"))
    shop.record(job)
    good, false = shop.stored(job), "rec.claim('It stays up', False)"
    shop.add("a", script() + false if late else script(after=false))
    place = f"tutorials/a.py:{13 if late else 11}"
    assert shop.failure(job).startswith(f'{place}: this claim is false: "It stays up".')
    assert shop.stored(job) == good


def test_output_is_what_was_printed_in_order_with_nothing_of_this_machine(shop):
    prints = """
        import ctypes, os, sys
        print("python μ <b>")
        ctypes.CDLL(None).printf(b"c\\n")
        os.system("echo shell")
        print("a warning", file=sys.stderr)
        print(__file__, os.getcwd(), os.path.dirname(os.getcwd()))
        print("10%\\r100%", "\\x1b[1mdone\\x1b[0m")
    """
    file = shop.record(shop.add("a", prints, output=True))
    assert file.output == "python μ <b>\nc\nshell\ntutorials/a.py tutorials .\n100% done\n"
    assert (file.variants, list(file.sources)) == ((), ["tutorials/a.py"])


def test_endless_output_is_stopped(shop):
    message = shop.failure(shop.add("a", "while True: print('x' * 9999)", output=True))
    assert "it printed over 5 MB" in message
    assert len(message) < 10_000


def test_a_script_that_two_blocks_use_runs_once(shop):
    text = script("open('runs', 'a').write('x'); print('hi')")
    outcomes = shop.update(shop.add("a", text), shop.add("a", text, output=True))
    assert [outcome.status.file.output for outcome in outcomes] == ["hi\n", "hi\n"]
    assert shop.read("tutorials/runs") == "x"


def test_figures_are_kept_in_order_with_the_same_bytes_each_time(shop):
    jobs = [shop.add(name, PLOTS, output=True) for name in "ab"]
    first, second = (outcome.status.file for outcome in shop.update(*jobs))
    assert first.figures == second.figures
    assets = read_whole(shop.project.path_of(jobs[0])).assets
    pictures = [base64.b64decode(assets[name].data).decode() for name in first.figures]
    for picture, title in zip(pictures, ["Shown", "Saved", "Left open"], strict=True):
        assert f"<!-- {title} -->" in picture


def test_prune_removes_only_what_nothing_uses(shop, sweep):
    kept, shown = shop.add("kept", script()), shop.add("shown", script())
    shop.update(sweep, kept, shown)
    for name in ("notes.json", "README.md", "assets/logo.json", ".1234.partial"):
        shop.write(f"replays/{name}", "{}")
    args = shop.project, [kept], [shop.project.path_of(shown)]
    planned = store.prune(*args, dry_run=True)
    assert len(planned) == 1 + 6 + 1
    assert store.prune(*args) == planned
    left = {path.name for path in shop.project.replays.rglob("*") if path.is_file()}
    assert left == {"kept.json", "shown.json", "notes.json", "README.md", "logo.json"}


def test_prune_spares_the_assets_of_a_recording_in_a_merge_conflict(shop, sweep):
    shop.record(sweep)
    shop.write("replays/a.json", b"<<<<<<< HEAD\n" + shop.stored(sweep))
    assert store.prune(shop.project, [sweep]) == {}
