"""In a set-up a doubled tap answers once, counters stay quick, and a slow page loses no tap."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.doubling import aim, hastily
from tests.browser.driver import BoardScreen

HOLD_REQUESTS = """() => {
  const [send, held] = [fetch, new Promise((resolve) => (window.letGo = resolve))];
  window.fetch = (...request) => held.then(() => send(...request));
}"""


@pytest.fixture
def open_editor(server, new_page):
    def start(path):
        editor = BoardScreen(new_page("touch"), "touch")
        editor.page.goto(f"{server.url}/box/{path}")
        editor.rest()
        return editor

    return start


@contextmanager
def unanswered(editor):
    editor.page.evaluate(HOLD_REQUESTS)
    yield
    editor.page.evaluate("letGo()")


@pytest.mark.parametrize(
    ("path", "key", "questions"),
    [
        ("survive/deal", "next", ["tiles 6 to 10", "tiles 11 to 15", "tiles 6 to 10", "tiles 1 to 5"]),
        ("survive/copy", "beach:b", ["this is 2 of", "this is 3 of", "this is 2 of", "this is 1 of"]),
    ],
)
def test_a_doubled_tap_takes_one_step_of_a_set_up(open_editor, path, key, questions):
    editor = open_editor(path)

    def doubled(before_the_answer):
        press = aim(editor, f'[data-key="{key}"]')
        if before_the_answer:
            with unanswered(editor):
                press()
                with hastily(editor, 130):
                    press()
        else:
            editor.answered(press)
            with hastily(editor, 380):
                press()

    steps = [lambda: doubled(True), lambda: doubled(False), *[lambda: editor.do("undo")] * 2]
    for step, question in zip(steps, questions, strict=True):
        step()
        expect(editor.page.locator(".question")).to_contain_text(question)


def test_the_score_pad_takes_eggs_as_fast_as_they_are_tapped(open_editor):
    editor = open_editor("islet/winner")
    press = aim(editor, '[data-key="height:2"]')
    with unanswered(editor):
        press()
        with hastily(editor, 130):
            press()
            press()
    expect(editor.page.locator('[data-key="hold:0"]')).to_contain_text(": 3")


def test_a_short_touch_is_a_tap_even_if_the_page_hears_late_of_its_end(open_editor):
    """The driver's clock stands still during a press, however long the page's own timer has run."""
    editor = open_editor("survive/editor")
    editor.answered(lambda: editor.press('[data-key="hold:beach"]'))
    x, y = editor.spot("hex:A2")
    editor.page.evaluate("""() => {
      const wait = setTimeout;
      window.setTimeout = (act, ms) => wait(act, ms === 500 ? 0 : ms);
    }""")
    session = editor.page.context.new_cdp_session(editor.page)
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    editor.page.evaluate("new Promise((resolve) => setTimeout(resolve, 0))")
    editor.answered(lambda: session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []}))
    expect(editor.page.locator("[data-do=undo]")).not_to_contain_class("faint")
