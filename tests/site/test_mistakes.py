import json

import pytest

from replay import ReplayError
from replay.site.project.sharing import sound_plan
from support.site_builds import MEASURED, block, build, new_site
from support.sites import FALLING_BALL

pytestmark = pytest.mark.slow

BALLS = "script: examples/balls.py"
PAGES = {
    "metric": (
        block(BALLS, "charts:", "  - speed", "  - hieght"),
        ':7: chart "hieght" is not a metric of examples/balls.py. Did you mean "height"? '
        "It records: height, speed.",
    ),
    "x": (block(BALLS, "charts: [{key: speed, x: hight}]"), ':5: x "hight" is not a metric'),
    "scene": (block(BALLS, "charts: [{key: speed, scene: hi}]"), "Its scenes are: low, high."),
    "chart": (block(BALLS, "charts: [{label: A}]"), ':5: a chart takes exactly one of "key"'),
    "charted_fact": (block(BALLS, "charts: [{fact: dorp}]"), 'Did you mean "drop"?'),
    "parameter": (block(BALLS, "charts: [{fact: drop, x: mu}]"), "It sweeps: g."),
    "body": (block(BALLS, "camera:", "  follow: bal"), ':6: the camera cannot follow "bal"'),
    "overlay": (block(BALLS, "overlays: [contacts]"), ':5: the overlay "contacts" is not recorded'),
    "key": (block(BALLS, "captoin: A"), ':5: "captoin" is not a key of a replay block. Did you'),
    "script": (block("script: examples/bals.py"), ':4: there is no file "examples/bals.py".'),
    "empty_script": (block('script: ""'), ':4: there is no file ""'),
    "input": (block(BALLS, "inputs: [a.csv]"), ':5: there is no file "a.csv"'),
    "cwd": (block(BALLS, "cwd: nowhere"), ':5: there is no folder "nowhere"'),
    "module": (block("module: examples/balls.py"), 'For a file, use "script".'),
    "no_source": (block("title: A"), ":3: a replay block takes exactly one of"),
    "two_sources": (block(BALLS, "module: a"), "and this has script and module."),
    "id": (block(BALLS, "id: ../up"), ':5: the id "../up" names a file'),
    "same_id": (block(BALLS, "id: Raises"), 'the name "Raises" belongs to a different run'),
    "device": (block(BALLS, "device: gpu"), ':5: "device" must be auto, cpu or cuda'),
    "keyframe": (block(BALLS, "keyframe: 0"), ':5: "keyframe" goes with "model"'),
    "finished": (block("file: files/cut.json", "fps: 3"), ':5: "fps" changes a run'),
    "damaged": (block("file: files/cut.json"), ":3: files/cut.json: this replay is damaged"),
    "newer": (block("file: files/new.json"), "Upgrade mkdocs-replay."),
    "unclosed": (f"```replay\n{BALLS}\n", ":3: this block is never closed"),
    "fact": (
        block(BALLS) + "\nIt is `{fact} dorp`.\n",
        ':7: "dorp" is not a fact of examples/balls.py. Did you mean "drop"?',
    ),
    "option": ("```python file=examples/balls.py ouput\n```\n", 'Did you mean "output"?'),
    "braces": ("```{.python file=examples/balls.py}\n```\n", ":3: start with the language"),
    "language": ("```file=examples/balls.py\n```\n", ":3: start with the language"),
    "part": (
        "```python file=examples/balls.py part=a\n```\n",
        ':3: examples/balls.py has no part "a"',
    ),
    "gallery": ("```gallery\ngroup: Nope\n```\n", ':4: no tutorial is in "Nope"'),
}
TUTORIALS = {
    "tutorials/raises.py": ("print('so far')\n1 / 0\n", "ZeroDivisionError"),
    "tutorials/syntax.py": ('"""Title"""\ndef f(:\n', "SyntaxError"),
    "tutorials/engine.py": ("import an_absent_engine\n", "an_absent_engine"),
    "tutorials/lies.py": (
        FALLING_BALL.replace("rec.save", "rec.claim('It rises', z > 2)\nrec.save"),
        "It rises",
    ),
    "tutorials/unfit.py": (
        FALLING_BALL.replace("[[0, 0, z, 0, 0, 0, 1]]", "[z]"),
        'variant "drop"',
    ),
    "tutorials/front.md": (
        "---\ngroup: A\ngrop: B\n---\n`{fact} a`\n",
        ':3: "grop" is not a key of the front matter',
    ),
    "tutorials/source.md": ("---\nscript: a.py\n---\n", ":2: a tutorial runs the script beside it"),
    "tutorials/open.md": ("---\ngroup: A\n\nText\n", ":1: the front matter is never closed"),
    "tutorials/index.py": (FALLING_BALL, "the gallery has this page's address"),
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    files = {f"docs/{name}.md": f"# Page\n\n{text}" for name, (text, _) in PAGES.items()}
    files |= {name: text for name, (text, _) in TUTORIALS.items()}
    files |= {name.replace(".md", ".py"): "" for name in TUTORIALS if name.endswith(".md")}
    files |= {
        "examples/balls.py": MEASURED,
        "files/cut.json": '{"format": "mkdocs-replay", "ver',
        "files/new.json": json.dumps({"format": "mkdocs-replay", "version": 99}),
        "tutorials/raisse.md": "Text for no script.\n",
    }
    return build(new_site(tmp_path_factory, files), strict=False)


def test_mistakes_fail_even_a_build_that_is_not_strict_and_each_is_told_once(built):
    assert not built.passed
    assert len(built.errors) == len(PAGES) + len(TUTORIALS), "\n".join(built.errors)
    assert "mkdocs_replay" not in "".join(built.errors)


@pytest.mark.parametrize("name", PAGES)
def test_a_mistake_in_a_page_is_reported_and_shown_in_place(built, name):
    (message,) = (error for error in built.errors if error.startswith(f"docs/{name}.md:"))
    assert PAGES[name][1] in message
    shown = built.content(f"{name}/").select_one(".replay-notice pre, .replay-fact-stale")
    assert message in (shown.get_text(), shown.get("title"))


@pytest.mark.parametrize("name", TUTORIALS)
def test_a_broken_tutorial_is_reported_by_name(built, name):
    (message,) = (error for error in built.errors if error.startswith(name))
    assert TUTORIALS[name][1] in message


def test_page_text_with_no_script_is_warned_of(built):
    (warning,) = built.warnings
    assert warning.startswith("tutorials/raisse.md: no tutorial has this name")
    assert 'Did you mean "raises"?' in warning


def test_the_command_is_told_of_what_a_scan_can_find(built):
    with pytest.raises(ReplayError, match=r"(?s)tutorials/front\.md:3.*docs/key\.md:5"):
        sound_plan(built.site.root / "mkdocs.yml")


def test_the_real_command_exits_with_no_traceback_of_ours(site):
    site.write("docs/a.md", block("script: absent.py"))
    site.build(strict=False).fails_with('docs/a.md:2: there is no file "absent.py"')


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("tutorails: a", 'Did you mean "tutorials"?'),
        ("tutorials: absent", "names absent, which is not a folder"),
        ("record: sometimes", "sometimes"),
        ("jobs: 0", "a whole number above 0"),
        ("timeout: soon", "a number above 0"),
        ("device: gpu", "auto, cpu, cuda"),
        ("track: {a: b}", "a list or text"),
    ],
)
def test_a_bad_option_stops_the_build_and_the_command_alike(site, option, message):
    site.write("mkdocs.yml", f"site_name: T\nplugins:\n- replay: {{{option}}}\n")
    built = build(site, strict=False)
    assert not built.passed
    assert message in built.errors[0]
    with pytest.raises(ReplayError) as raised:
        sound_plan(site.root / "mkdocs.yml")
    assert message in str(raised.value)


def test_a_bad_variable_is_named(site):
    assert (
        'REPLAY_RECORD cannot be "nevr". Did you mean "never"?'
        in build(site, record="nevr").errors[0]
    )


def test_an_empty_path_lists_nothing_outside_the_project(site):
    (site.root.parent / "neighbour").mkdir()
    site.write("docs/a.md", block("script: ''"))
    (error,) = build(site, strict=False).errors
    assert error.endswith('there is no file "". Paths start at mkdocs.yml.')
