"""A finger on a phone's screen, and the keys that a theme would take."""

from contextlib import contextmanager

from support.player import frames

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}


def middle(part, across=0.5):
    """Scroll `part` to the middle of the screen, and give a point on it."""
    part.evaluate("part => part.scrollIntoView({block: 'center'})")
    frames(part.page)
    box = part.bounding_box()
    return box["x"] + across * box["width"], box["y"] + box["height"] / 2


@contextmanager
def finger(page, x, y):
    """Put a finger down, and give a function that moves it."""
    session = page.context.new_cdp_session(page)

    def send(kind, *points):
        points = [{"x": x, "y": y} for x, y in points]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    send("touchStart", (x, y))
    yield lambda x, y: send("touchMove", (x, y))
    frames(page, 10)  # A finger that rests before it lifts does not fling the page.
    send("touchEnd")


def swipe(page, x, y, right, down):
    with finger(page, x, y) as move:
        for step in range(1, 9):
            move(x + right * step / 8, y + down * step / 8)


def check_slider(slider):
    """A swipe up from it scrolls the page and sets nothing. A tap or a swipe along it sets it."""
    page = slider.page
    page.add_style_tag(content="body { padding-bottom: 2000px }")
    slider.evaluate("""(slider) => {
        const { oninput } = slider;
        slider.inputs = 0;
        slider.oninput = (event) => (slider.inputs++, oninput(event));
    }""")
    point, before, top = middle(slider, 0.9), slider.input_value(), page.evaluate("scrollY")
    swipe(page, *point, 6, -80)
    page.wait_for_function(f"scrollY > {top}")
    assert (slider.input_value(), slider.evaluate("slider => slider.inputs")) == (before, 0)

    def share():
        return slider.evaluate("({value, min, max}) => (value - min) / (max - min)")

    page.touchscreen.tap(*middle(slider, 0.95))
    assert share() > 0.85
    swipe(page, *middle(slider, 0.9), -0.85 * slider.bounding_box()["width"], 4)
    assert share() < 0.15


def keys_that_reach_the_theme(page, keys):
    page.evaluate("() => { window.heard = []; onkeydown = ({key}) => void heard.push(key); }")
    for key in keys:
        page.keyboard.press(key)
    return page.evaluate("heard")
