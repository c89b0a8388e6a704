"""The shortcuts work in any keyboard layout, and wherever the focus is."""

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import record_of

NOTE_PRESSES = """() => {
  window.pressed = [];
  const note = (event) => (pressed.push(event.target.dataset.do), event.stopPropagation());
  addEventListener("click", note, true);
}"""
LAYOUTS = [
    ("English", "u", "KeyU", ["undo"]),
    ("Caps Lock", "H", "KeyH", ["hint"]),
    ("Russian", "г", "KeyU", ["undo"]),
    ("Greek", "η", "KeyH", ["hint"]),
    ("Arabic", "ع", "KeyU", ["undo"]),
    ("Thai, a vowel sign", "\u0e35", "KeyU", ["undo"]),
    ("an input method", "Process", "KeyH", ["hint"]),
    ("Dvorak, its U", "u", "KeyF", ["undo"]),
    ("Dvorak, where U was", "g", "KeyU", []),
    ("Turkish F, where U was", "ğ", "KeyU", []),
    ("BÉPO, where H was", "c", "KeyH", []),
]


def test_a_letter_is_what_is_on_its_key_or_else_what_is_in_its_place(open_game):
    page = open_game(record=record_of("survive", 20)).page
    page.evaluate(NOTE_PRESSES)
    page.focus(".dock")
    keyboard = page.context.new_cdp_session(page)
    for layout, key, code, presses in LAYOUTS:
        for event in ({"type": "keyDown"}, {"type": "keyDown", "autoRepeat": True}, {"type": "keyUp"}):
            keyboard.send("Input.dispatchKeyEvent", event | {"key": key, "code": code})
        assert page.evaluate("pressed.splice(0)") == presses, layout


def test_the_replay_has_the_same_keys_once_its_slider_is_clicked(open_game):
    screen = open_game(record=record_of("survive", 60))
    page = screen.page
    page.goto(f"{page.url}/replay")
    screen.rest()

    def steps_by_keys():
        page.keyboard.press("PageUp")
        for key in ("PageUp", "ArrowLeft", "PageDown", "ArrowRight"):
            page.keyboard.press(key)
            yield page.input_value("[name=step]")

    end, before = page.input_value("[name=step]"), list(steps_by_keys())
    page.click("[name=step]")
    page.fill("[name=step]", end)
    assert list(steps_by_keys()) == before
    page.evaluate(NOTE_PRESSES)
    page.keyboard.press("k")
    assert page.evaluate("pressed") == ["run"]


@pytest.mark.server
def test_esc_disarms_point(open_game):
    screen = open_game(game="survive", options={"players": 2}, seats=["human", "open"])
    point = screen.page.locator("[data-do=point]")
    screen.page.keyboard.press("p")
    expect(point).to_have_attribute("aria-pressed", "true")
    screen.page.keyboard.press("Escape")
    expect(point).to_have_attribute("aria-pressed", "false")
