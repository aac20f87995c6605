"""Cost tables. The clock is the test's own, so that no result depends on the machine."""

import pytest

from replay import Recorder, ReplayError
from replay.diff.runs import compare
from replay.format import pack
from replay.record import devices, session, timing


class Device:
    """Work is queued at once, and its time passes only when the device is waited for."""

    def __init__(self, monkeypatch):
        self.now, self.queued, self.log = 0.0, 9.0, []
        monkeypatch.setattr(timing, "perf_counter", lambda: self.now)
        monkeypatch.setattr(devices, "synchronizer", self.find)
        monkeypatch.setattr(session.current(), "run_alone", lambda: self.log.append("!"))

    def find(self):
        self.now += 0.5  # Looking for the driver takes longer than many a step.
        return self.synchronize

    def synchronize(self):
        self.now, self.queued = self.now + self.queued, 0.0

    def option(self, name, seconds):
        seconds = iter(seconds)

        def call():
            self.log.append(name)
            self.queued += next(seconds)

        return call


@pytest.fixture
def device(monkeypatch):
    return Device(monkeypatch)


def test_options_are_warmed_up_interleaved_and_waited_for(device):
    rec = Recorder()
    options = {
        "a": device.option("a", [60, 1, 2, 3, 4, 50]),
        "b": device.option("b", [60] + 5 * [6]),
    }
    medians = rec.timing("cost", options, rounds=5, per=100, notes={"b": "slow"})
    assert "".join(device.log) == "!" + "abba" * 3
    assert medians == {"a": 30, "b": 60}
    fact = rec.recording().facts["cost"]
    assert [column.name for column in fact.columns] == [
        "Option",
        "Median",
        "Spread",
        "Ratio",
        "Note",
    ]
    assert fact.value == (("a", 30, 20, 1, ""), ("b", 60, 0, 2, "slow"))
    assert (fact.rounds, fact.hardware) == (5, timing.processor_name())
    assert fact.hardware


def test_a_script_that_runs_alone_prints_its_table(device, capsys):
    rec = Recorder()
    rec.timing("cost", {"a": device.option("a", [0.002] * 8)})
    rec.save()
    assert "cost, a: 2.00\xa0ms" in capsys.readouterr().out


def test_other_timings_are_no_change_but_another_option_is(device):
    def recorded(**seconds):
        rec = Recorder()
        rec.timing("cost", {name: device.option(name, [s] * 8) for name, s in seconds.items()})
        return pack(rec.recording())

    first = recorded(a=1, b=2)
    assert compare("run", first, recorded(a=5, b=3), 0).status == "same"
    assert compare("run", first, recorded(a=1, c=2), 0).status == "changed"


@pytest.mark.parametrize(
    ("options", "keys", "words"),
    [
        ({"a": None}, {}, "Pass the function itself"),
        ({}, {}, "a function for each label"),
        ({"a": print}, {"rounds": 1}, "3 or more"),
        ({"a": print}, {"per": 0}, "above 0"),
        ({"fast": print}, {"notes": {"fats": ""}}, 'Did you mean "fast"'),
    ],
)
def test_a_mistake_is_refused_before_anything_runs(device, options, keys, words):
    with pytest.raises(ReplayError, match=words):
        Recorder().timing("cost", options, **keys)
    assert device.log == []
