"""A page never passes off an old result as current."""

import json
import shutil

import pytest

from support.site_builds import MEASURED, build, new_site, texts

pytestmark = pytest.mark.slow

SCRIPT, RECORDING, PAGE = "tutorials/balls.py", "replays/balls.json", "tutorials/balls/"


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    files = {SCRIPT: MEASURED, "docs/index.md": "# Home\n\nIt falls `{fact} balls.drop`.\n"}
    return build(new_site(tmp_path_factory, files)).ok().site


@pytest.fixture
def site(site, recorded):
    shutil.copytree(recorded.root, site.root, dirs_exist_ok=True)
    return site


def notice(built):
    (found,) = built.content(PAGE).select(".replay-notice")
    return found["data-state"], found.get_text()


def edit_recording(site, change):
    stored = json.loads(site.read(RECORDING))
    change(stored)
    site.write(RECORDING, json.dumps(stored))


def test_a_copy_of_the_project_builds_from_its_recordings(site):
    built = build(site, record="never").ok()
    assert built.content(PAGE).select(".replay-notice") == []
    assert texts(built.content().select("p")) == ["It falls 1.00 m."]


def test_a_stale_result_is_marked_wherever_it_shows_and_fails_strict(site):
    site.write(SCRIPT, MEASURED.replace("0.5)", "0.4)"))
    built = build(site, record="never")
    assert (built.passed, built.ran, built.errors) == (False, [], [])
    assert f"{SCRIPT} changed" in built.warnings[0]
    state, text = notice(built)
    assert (state, f"{SCRIPT} changed" in text) == ("stale", True)
    assert built.content(PAGE).select("replay-player")
    assert built.content(PAGE).select(".replay-claims") == []
    assert texts(built.content().select("p")) == ["It falls 1.00 m (out of date)."]
    assert texts(built.content("tutorials/").select(".replay-card-badge")) == ["Out of date"]
    assert build(site, record="never", strict=False).passed


def test_what_an_old_recording_lacks_is_no_mistake(site):
    site.write(SCRIPT, MEASURED.replace("speed=", "pace="))
    site.write("tutorials/balls.md", "---\ncharts: [pace, height]\n---\n`{fact} new`\n")
    built = build(site, record="never", strict=False).ok()
    assert built.content(PAGE).select_one("replay-player")["charts"] == '[{"keys":["height"]}]'


def test_a_missing_recording_is_said_so_and_fails_strict(site):
    (site.root / RECORDING).unlink()
    built = build(site, record="never")
    assert (built.passed, built.errors, notice(built)[0]) == (False, [], "missing")
    assert built.content(PAGE).select("replay-player") == []
    assert texts(built.content().select("p")) == ["It falls [balls.drop: not measured]."]


def test_strict_fails_under_quiet_too_where_mkdocs_counts_no_warnings(site):
    (site.root / RECORDING).unlink()
    site.build("--quiet", env={"REPLAY_RECORD": "never"}).fails_with(SCRIPT, "not been recorded")


def test_the_variable_overrides_the_option(site):
    site.write("mkdocs.yml", "site_name: T\nplugins:\n- replay: {record: never}\n")
    assert build(site, record="always").ok().ran == [SCRIPT]


def test_a_false_claim_fails_the_build_and_the_last_good_run_is_kept_and_marked(site):
    before = site.read(RECORDING)
    site.write(SCRIPT, MEASURED.replace("z > 0", "z > 9"))
    built = build(site, strict=False)
    assert (built.passed, site.read(RECORDING)) == (False, before)
    assert "No ball rises & none <b>sinks</b>" in built.errors[0]
    state, text = notice(built)
    assert (state, "from an earlier run" in text, "<b>sinks</b>" in text) == ("failed", True, True)
    assert built.content(PAGE).select(".replay-claims") == []


def test_another_engine_version_warns_and_leaves_the_recording(site):
    edit_recording(
        site, lambda stored: stored.update(engines={"mujoco": "0.1"}, commits={"mujoco": "abc123"})
    )
    before = site.read(RECORDING)
    built = build(site, strict=False).ok()
    assert (built.ran, site.read(RECORDING), notice(built)[0]) == ([], before, "engine")
    assert "mujoco 0.1 → " in built.warnings[0]
    footer = built.content(PAGE).select_one(".replay-footer").get_text()
    assert "Recorded with MuJoCo 0.1 (commit abc123) on the CPU." in footer


def test_a_run_that_was_cut_short_says_so_on_the_page_and_does_not_warn(site):
    note = {"kind": "truncated", "text": "only the first 8 runs are shown.", "intended": True}
    edit_recording(site, lambda stored: stored.update(notes=[note]))
    assert notice(build(site).ok())[1].strip() == "Only the first 8 runs are shown."


def test_damage_deep_in_a_track_is_found_by_the_build(site):
    edit_recording(site, lambda stored: stored["variants"][1]["poses"].update(data="AAAA"))
    built = build(site, record="never", strict=False)
    assert (built.passed, notice(built)[0]) == (False, "damaged")
    assert f"{RECORDING}: this replay is damaged" in built.errors[0]


def test_a_dirty_build_does_not_keep_an_old_number(site):
    site.write(SCRIPT, MEASURED.replace("start - z", "2 * (start - z)"))
    (site.root / "site/index.html").touch()
    built = build(site, strict=False, dirty=True).ok()
    assert texts(built.content().select("p")) == ["It falls 2.00 m."]


def test_a_heavy_page_is_warned_of_with_what_to_lower(site):
    site.write("mkdocs.yml", "site_name: T\nplugins:\n- replay: {page_limit: 0.001}\n")
    (warning,) = build(site).warnings
    assert warning.startswith(f"{SCRIPT}: this page loads 0.00")
    assert f"the motion of {SCRIPT}. Lower its fps" in warning
