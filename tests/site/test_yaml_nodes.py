import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from replay import ReplayError
from replay.core.text import SourceLocation
from replay.site.player.chart_keys import ReplayChart
from replay.site.player.keys import CameraKeys, ReplayKeys
from replay.site.source.typed_keys import convert
from replay.site.source.yaml_nodes import YamlNode


def keys(text):
    return convert(YamlNode.parse(text, SourceLocation("a.md", 10)), ReplayKeys, "a replay block")


def test_values_are_read_as_the_key_needs_them():
    read = keys("title: 2024\nargs: [--n, 010, no, 1.50]\nenv: {A: 1}\nseconds: 1e-3\nloop: no")
    assert (read.title, read.args, read.env) == ("2024", ("--n", "010", "no", "1.50"), {"A": "1"})
    assert (read.seconds, read.loop) == (0.001, False)


def test_yaml_may_merge_the_keys_of_another_entry():
    read = keys("charts:\n- &log {key: a, log: true, unit: J}\n- {unit: N, <<: [*log], key: b}")
    assert read.charts[1] == ReplayChart(key="b", log=True, unit="N")


def test_json_may_have_tabs_and_any_character():
    written = {"title": "μ 🎾", "camera": {"target": [0, 0, 1]}, "charts": ["a", {"key": "b"}]}
    assert keys(json.dumps(written, indent="\t")) == ReplayKeys(
        title="μ 🎾", camera=CameraKeys(target=(0, 0, 1)), charts=("a", ReplayChart(key="b"))
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "title: x\nhieght: 3",
            'a.md:11: "hieght" is not a key of a replay block. Did you mean "height"?',
        ),
        ("fps: -1", 'a.md:10: "fps" must be a number above 0, not "-1".'),
        ("fps: 1e999", '"fps" must be a number above 0'),
        ("fps: true", '"fps" must be a number above 0'),
        ("height: 300px", '"height" must be a whole number at least 80'),
        ("layout: splt", '"layout" cannot be "splt". Did you mean "split"?'),
        ("camera:\n  azimuth: 3\n  target: [1, 2]", 'a.md:12: "target" must be a list of 3 values'),
        (
            "charts:\n  - a\n  - {key: b, lg: true}",
            'a.md:12: "lg" is not a key of an entry of "charts"',
        ),
        ("title: a\ntitle: b", 'a.md:11: "title" is given twice'),
        ("title: a\ncaption: b: c", "a.md:11: this is not valid YAML or JSON"),
        ("examples/arm.py", 'a replay block must be keys with values, not "examples/arm.py"'),
        ("args: &a [*a]", '"args" must be text, not a list of 1'),
        ("title: \x00", "a.md:10: this is not valid YAML or JSON"),
    ],
)
def test_a_mistake_has_its_line_and_says_what_is_wanted(text, message):
    with pytest.raises(ReplayError) as raised:
        keys(text)
    assert message in str(raised.value)


def test_all_mistakes_of_a_block_come_together():
    with pytest.raises(ReplayError) as raised:
        keys("fps: x\nloop: 3\nspede: 1")
    assert [line[:7] for line in str(raised.value).split("\n")] == ["a.md:10", "a.md:11", "a.md:12"]


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("a0 .-:é", max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["key", "keys", "target", "x"]), inner, max_size=2)
    ),
    max_leaves=6,
)


@given(st.dictionaries(st.sampled_from(ReplayKeys.__struct_fields__), VALUES, max_size=3))
def test_any_value_gives_keys_or_a_message(written):
    try:
        assert isinstance(keys(json.dumps(written)), ReplayKeys)
    except ReplayError as error:
        assert str(error).startswith("a.md:10: ")
