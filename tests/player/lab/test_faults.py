"""What goes wrong in the browser is said in the lab, and the page lives on."""

import gzip

import pytest
from playwright.sync_api import expect

from support.lab import Lab

pytestmark = pytest.mark.slow


def test_failing_expressions_are_named_and_the_rest_goes_on(visit):
    lab = visit("faults").start()
    lab.button("Misspelt").click()
    for words in (
        "The control “Misspelt” failed: Cannot read properties of undefined",
        "The readout “Lost” failed: Cannot read properties of undefined",
        "The readout “Beyond” gave undefined.",
    ):
        expect(lab.problems).to_contain_text(words)
    assert "The readout “Lost” failed" in lab.run("return player.error.message")
    assert lab.act("player.step()")["Time"] == 0.005
    assert lab.shown() == {"Lost": "–", "Beyond": "–", "Time": "0.005"}

    lab.run("player.setValues({fault: 'throw'}); player.play()")
    expect(lab.problems).to_contain_text("The controller failed: <b>on purpose</b>.")
    lab.wait("player.paused")
    assert lab["currentTime"] == 0.005


@pytest.mark.parametrize(
    ("control", "words"),
    [
        ("Shove", "MuJoCo warns, after “Shove” was changed: Nan, Inf or huge value in QVEL"),
        ("Spoil", "MuJoCo has stopped, after “Spoil” was changed: mj_step: invalid integrator"),
    ],
)
def test_trouble_in_mujoco_stops_the_run_and_names_the_control(visit, control, words):
    lab = visit("faults").start()
    lab.act("player.step()")
    lab.button(control).click()
    lab.button("Play").click()
    expect(lab.problems).to_contain_text(words)
    lab.wait("player.paused")
    assert lab["currentTime"] == 0.005

    lab.button("Play").click()
    lab.wait("player.currentTime > 0.05")
    expect(lab.problems).not_to_contain_text("MuJoCo")


def test_a_heavy_model_slows_down_and_says_so(visit):
    lab = visit("faults")
    lab.run("player.setValues({fault: 'heavy'}); player.play()")
    expect(lab.notice).to_contain_text("Too heavy to keep up: running at 0.")
    lab.run("player.pause()")
    expect(lab.notice).to_be_empty()


def test_an_endless_expression_is_stopped_and_the_lab_can_start_again(labs, page):
    page.clock.install()
    lab = Lab.open(page, f"{labs[1]}faults.html").start()
    lab.act("player.step()")
    lab.run("player.setValues({fault: 'hang'}); player.step()")
    expect(lab.notice).to_contain_text("The controller, or another expression, has not returned")
    with page.workers[0].expect_event("close", timeout=60_000):
        page.clock.run_for(9000)
    expect(lab.problems).to_contain_text("did not return in 8 seconds, and was stopped.")

    lab.element.get_by_role("combobox", name="Fault").select_option("None")
    lab.wait("player.currentTime > 0.05")


def test_an_engine_that_cannot_be_fetched_is_said_and_can_be_tried_again(visit, page):
    lab = visit("ball")
    page.route("**/mujoco.wasm.gz", lambda route: route.fulfill(status=404), times=1)
    lab.button("Run it live").click()
    expect(lab.problems).to_have_text(
        "The lab cannot run. The server answered 404 for mujoco.wasm.gz."
    )
    assert lab.ready("error")["paused"]
    page.problems.clear()

    # As from a server that calls a .gz an encoding.
    page.route(
        "**/mujoco.js.gz", lambda route: route.fulfill(body=gzip.decompress(route.fetch().body()))
    )
    lab.button("Try again").click()
    lab.ready().wait("player.currentTime > 0")
    expect(lab.problems).to_be_empty()
