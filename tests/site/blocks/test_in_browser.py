"""The lesson kit as readers meet it."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import axe_violations, serving
from support.kit import LESSON, MATERIAL, OTHER_THEMES, write_lesson
from support.sites import Site

pytestmark = pytest.mark.slow

KIT = "replay-quiz, replay-maths, .replay-callout, .replay-io"
PHONE = {"width": 390, "height": 800}
KATEX_FONT = re.compile("KaTeX_Main")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """One project, with a folder of `out/` for each theme. After Material's, an answer changes."""
    site = Site(tmp_path_factory.mktemp("kit"))
    with serving(site.root / "out") as url:
        write_lesson(site, f"{MATERIAL}site_url: {url}material/\n")
        site.build("-d", "out/material").ok()
        site.write("docs/lesson.md", LESSON.replace("answer: -9.81", "answer: -1.62"))
        for theme, config in OTHER_THEMES.items():
            site.write("mkdocs.yml", config)
            site.build("-d", f"out/{theme}").ok()
        site.url = url
        yield site


@pytest.fixture
def lesson(page, built):
    page.goto(f"{built.url}material/lesson/")
    return page


def question(page, number):
    return page.locator(".replay-quiz-question").nth(number - 1)


def choose(page, number, option):
    question(page, number).get_by_role("radio").nth(option).check()
    question(page, number).get_by_role("button", name="Check").click()


def enter(page, number, text):
    question(page, number).get_by_role("textbox").fill(text)
    page.keyboard.press("Enter")


def score(page):
    return page.locator(".replay-quiz-head").get_by_role("status")


def test_a_whole_quiz_by_keyboard(lesson):
    press = lesson.keyboard.press
    expect(score(lesson)).to_have_text("0 of 4 correct · 4 to go")
    expect(lesson.get_by_text("zebra")).to_be_hidden()
    question(lesson, 1).get_by_role("radio", name="m/g").focus()
    for key in ("ArrowDown", "Tab", "Enter"):
        press(key)
    expect(lesson.get_by_text("zebra")).to_be_visible()
    expect(question(lesson, 1).locator(".replay-quiz-outcome")).to_be_focused()
    expect(score(lesson)).to_have_text("1 of 4 correct · 3 to go")

    for key in ("Tab", "ArrowDown", "Enter"):
        press(key)
    expect(question(lesson, 2).get_by_role("status")).to_have_text("Not quite.")
    expect(question(lesson, 2).locator("[data-right]")).to_have_text("The sign")
    expect(question(lesson, 2).get_by_role("radio").first).to_be_disabled()

    for text in ("−9,8", "0.27 m"):
        press("Tab")
        lesson.keyboard.insert_text(text)
        press("Enter")
    expect(question(lesson, 4)).to_contain_text("The answer is 0.274")
    press("Tab")
    lesson.keyboard.type("no, pull.")  # Material turns pages with four of these keys.
    for key in ("Tab", "Enter"):
        press(key)
    expect(lesson.get_by_text("Gravity keeps pulling.")).to_be_visible()
    expect(score(lesson)).to_have_text("3 of 4 correct")


def test_numbers_as_readers_type_them(lesson):
    right = ["-9,81", "−9.81", "– 9,81 m/s²", "-9.81m/s2", "-0.981e1", "-98,1×10^-1", "-981/100"]
    right += ["-98.1·10⁻¹", "-9,810", "－９.８１", "-9.6138", "-10.0062"]
    wrong = ["9.81", "-9.61", "-10.01", "-981", "0", "-9.810,5", "-9,810.5"]
    unreadable = ["", " ", "ten", "-9.8.1", "-9.81 kg", "1/0", "-9 4/5", "Infinity", "-", "0x10"]
    results = question(lesson, 3).evaluate(
        """(question, texts) => texts.map((text) => {
            question.closest("replay-quiz").querySelector(".replay-quiz-again").click();
            question.querySelector("input").value = text;
            question.querySelector("form").requestSubmit();
            return [text, question.dataset.result];
        })""",
        right + wrong + unreadable,
    )
    assert dict(results) == (
        dict.fromkeys(right, "correct")
        | dict.fromkeys(wrong, "retry")
        | dict.fromkeys(unreadable, "unanswered")
    )


def test_a_number_may_be_retried_or_given_up(lesson):
    question(lesson, 1).get_by_role("button", name="Check").click()
    expect(question(lesson, 1).get_by_role("status")).to_have_text("Choose an answer first.")
    enter(lesson, 3, "9.81")
    expect(question(lesson, 3).get_by_role("status")).to_have_text("Not quite. Try again.")
    expect(lesson.get_by_text("It points down.")).to_be_hidden()
    enter(lesson, 3, "-9.81")
    expect(lesson.get_by_text("It points down.")).to_be_visible()

    give_up = question(lesson, 4).get_by_role("button", name="Show answer")
    expect(give_up).to_be_hidden()
    enter(lesson, 4, "0.29")
    give_up.click()
    expect(question(lesson, 4).get_by_text("It ends at")).to_be_visible()
    expect(score(lesson)).to_have_text("1 of 4 correct · 2 to go")


def test_answers_last_until_the_question_changes_or_the_reader_starts_again(lesson, built):
    choose(lesson, 1, 1)
    enter(lesson, 3, "-9,81")
    question(lesson, 5).get_by_role("textbox").fill("<b>gravity</b>")
    lesson.reload()
    expect(score(lesson)).to_have_text("2 of 4 correct · 2 to go")
    expect(question(lesson, 3).get_by_role("textbox")).to_have_value("-9,81")
    expect(question(lesson, 5).get_by_role("textbox")).to_have_value("<b>gravity</b>")
    expect(lesson.get_by_text("Gravity keeps pulling.")).to_be_hidden()

    lesson.goto(f"{built.url}mkdocs/lesson/")
    expect(score(lesson)).to_have_text("1 of 4 correct · 3 to go")
    expect(question(lesson, 3).get_by_role("textbox")).to_have_value("")

    lesson.get_by_role("button", name="Start again").click()
    expect(question(lesson, 1).get_by_role("radio").first).to_be_focused()
    lesson.reload()
    expect(score(lesson)).to_have_text("0 of 4 correct · 4 to go")


@pytest.mark.parametrize(
    "storage",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})",
        'Storage.prototype.getItem = () => \'{"a": null, "b": \'',
    ],
    ids=["blocked", "damaged"],
)
def test_a_quiz_works_from_disk_without_storage(page, built, storage):
    page.add_init_script(storage)
    page.goto((built.root / "out/readthedocs/lesson/index.html").as_uri())
    choose(page, 1, 1)
    expect(score(page)).to_have_text("1 of 4 correct · 3 to go")


def test_a_prediction_plays_once_answered(page, built):
    page.goto(f"{built.url}material/predict/")
    player = page.locator("replay-player")
    player.scroll_into_view_if_needed()
    expect(player).to_have_attribute("state", "ready", timeout=60_000)
    assert player.evaluate("p => [p.paused, p.currentTime, p.hasAttribute('wait')]") == [1, 0, 1]
    expect(page.get_by_text("It ends lower")).to_be_hidden()
    choose(page, 1, 0)
    expect(page.get_by_text("It ends lower")).to_be_visible()
    page.wait_for_function("document.querySelector('replay-player').currentTime > 0")
    page.get_by_role("button", name="Start again").click()
    assert player.evaluate("p => [p.paused, p.currentTime, p.hasAttribute('wait')]") == [1, 0, 1]
    choose(page, 1, 1)
    page.reload()
    expect(score(page)).to_have_text("1 of 1 correct")
    assert player.get_attribute("wait") is None


def test_instant_navigation(page, built):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    with page.expect_response("**/sitemap.xml") as sitemap:
        page.goto(f"{built.url}material/")
    sitemap.value.finished()
    assert [url for url in requests if "assets/replay" in url] == []
    page.evaluate("window.sameDocument = true")
    page.locator("article").get_by_role("link", name="Lesson").click()
    expect(score(page)).to_have_text("0 of 4 correct · 4 to go")
    choose(page, 1, 1)
    page.go_back()
    expect(page.locator("replay-quiz")).to_have_count(0)
    page.go_forward()
    expect(score(page)).to_have_text("1 of 4 correct · 3 to go")
    choose(page, 2, 0)
    expect(score(page)).to_have_text("2 of 4 correct · 2 to go")
    expect(page.locator("p .katex").first).to_have_css("font-family", KATEX_FONT)
    assert page.evaluate("window.sameDocument")


def test_without_javascript(new_page, built):
    page = new_page(java_script_enabled=False)
    page.goto(f"{built.url}material/lesson/")
    expect(page.locator("p .katex").first).to_have_css("font-family", KATEX_FONT)
    expect(question(page, 1).get_by_role("button", name="Check")).to_be_hidden()
    expect(page.get_by_text("zebra")).to_be_hidden()
    question(page, 1).locator("summary").click()
    expect(page.get_by_text("zebra")).to_be_visible()
    expect(page.get_by_text("The answer is option 2.")).to_be_visible()


def test_a_comma_stays_on_the_line_of_its_formula(lesson):
    strays = lesson.locator(".replay-callout p:nth-child(2)").first.evaluate(
        """(paragraph) => {
            const mark = new Range();
            mark.selectNode(paragraph.lastChild);
            return [...Array(80).keys()].filter((extra) => {
                paragraph.style.width = `${50 + extra}px`;
                return mark.getBoundingClientRect().x - paragraph.getBoundingClientRect().x < 1;
            });
        }"""
    )
    assert strays == []


def test_print_has_the_answers_and_no_buttons(lesson):
    lesson.emulate_media(media="print")
    expect(lesson.get_by_text("zebra")).to_be_visible()
    expect(lesson.locator("replay-quiz").get_by_role("button")).to_have_count(0)


@pytest.mark.parametrize("look", ["material", "slate", "mkdocs", "readthedocs"])
def test_on_a_phone_all_is_accessible_and_only_formulas_scroll(new_page, built, look):
    page = new_page(viewport=PHONE)
    page.goto(f"{built.url}{look.replace('slate', 'material')}/lesson/")
    if look == "slate":
        page.evaluate("document.body.dataset.mdColorScheme = 'slate'")
    choose(page, 1, 0)
    enter(page, 3, "1")
    enter(page, 4, "0.27")
    assert page.evaluate("document.fonts.ready.then(f => f.check('1em KaTeX_Main'))")
    assert axe_violations(page, {"include": [KIT], "exclude": ["pre", "code"]}) == []
    boxes = page.locator(KIT).evaluate_all(
        "all => all.map(e => [e.getBoundingClientRect().right, e.scrollWidth > e.clientWidth + 9])"
    )
    assert max(right for right, _ in boxes) <= PHONE["width"]
    assert sum(scrolls for _, scrolls in boxes) == 3
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


@pytest.mark.parametrize("hears", [True, False], ids=["live", "asleep"])
def test_two_tabs_keep_each_others_answers(lesson, hears):
    other = lesson.context.new_page()
    if not hears:
        other.add_init_script("addEventListener('storage', e => e.stopImmediatePropagation())")
    other.goto(lesson.url)
    question(other, 3).get_by_role("textbox").fill("-9,")
    choose(lesson, 1, 1)
    question(lesson, 5).get_by_role("textbox").fill("Gravity pulls")
    if hears:
        expect(question(other, 5).get_by_role("textbox")).to_have_value("Gravity pulls")
        expect(score(other)).to_have_text("1 of 4 correct · 3 to go")
    other.wait_for_function("Object.values(localStorage).join().includes('Gravity pulls')")
    expect(question(other, 3).get_by_role("textbox")).to_have_value("-9,")
    enter(other, 3, "-9,81")
    expect(score(lesson)).to_have_text("2 of 4 correct · 2 to go")
    for tab in (lesson, other):
        tab.reload()
        expect(score(tab)).to_have_text("2 of 4 correct · 2 to go")
        expect(question(tab, 5).get_by_role("textbox")).to_have_value("Gravity pulls")
    other.get_by_role("button", name="Start again").click()
    expect(score(lesson)).to_have_text("0 of 4 correct · 4 to go")
