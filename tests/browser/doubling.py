"""A player who taps everything twice."""

import random
from contextlib import contextmanager
from pathlib import Path

from tests.browser.driver import PATIENCE_MS
from tests.browser.scenes import MOST_TAPS

GAPS_MS = (120, 250, 400)
OWN_BUTTONS = {"warning": "yes", "curtain": "lift"}


def watch_line(screen):
    """From here on, `line` in the page is that of doubling.js."""
    screen.page.evaluate(f"() => {{ {Path(__file__).with_name('doubling.js').read_text('utf-8')} }}")


def acts(screen):
    """What the page has asked of its room since the last look: the moves of a play, or else the command."""
    return screen.page.evaluate("line.acts.splice(0)")


@contextmanager
def hastily(screen, gap=200):
    """Each press within seems to come so many milliseconds after the one before."""
    usual = screen.page.evaluate("gap => [driver.pause, driver.pause = gap][0]", gap)
    yield
    screen.page.evaluate("usual => driver.pause = usual", usual)


@contextmanager
def slow_network(screen):
    screen.page.evaluate("line.slowDown()")
    yield
    screen.page.evaluate("line.catchUp()")


def presser(screen, spot):
    """What presses that spot; or, with a keyboard, whatever has the focus."""
    page = screen.page
    if screen.device == "keyboard":
        return lambda: page.keyboard.press("Enter")
    return lambda: (page.touchscreen.tap if screen.device == "touch" else page.mouse.click)(*spot)


def aim(screen, selector):
    """What presses the place of a button, whatever is there by then."""
    target = screen.page.locator(selector).locator("visible=true").last
    target.scroll_into_view_if_needed()
    if screen.device == "keyboard":
        target.focus()
    rect = target.bounding_box()
    return presser(screen, (rect["x"] + rect["width"] / 2, rect["y"] + rect["height"] / 2))


def play_doubled(screen):
    """Play to the end. A second tap, before or after the answer to the first, must send and change nothing.

    Only a discard is tapped once, since a card that stays in its place takes every tap.
    """
    page, rng = screen.page, random.Random(2)
    watch_line(screen)
    now = page.evaluate("doubling.look", PATIENCE_MS)
    for _ in range(MOST_TAPS):
        if now["state"] == "over":
            return
        onward = [tap for tap in ("done", "end", "throw") if tap in now["choices"] and rng.random() < 0.7]
        name = OWN_BUTTONS.get(now["state"]) or rng.choice(onward or now["choices"])
        gap, early = rng.choice(GAPS_MS), rng.random() < 0.4
        spot = page.evaluate(
            "given => doubling.aim(...given)", [name, gap, early, screen.device == "keyboard"]
        )
        press = presser(screen, spot)
        press()
        answer = None if early else page.evaluate("doubling.look", PATIENCE_MS)
        if not name.startswith("card:"):
            press()
        before, now = now, page.evaluate("doubling.look", PATIENCE_MS)
        if answer:
            assert now == answer | {"sent": []}, f"a second tap on {name} turned {answer} into {now}"
        else:
            assert len(now["sent"]) <= 1, f"two taps on {name}, at {before['shown']}"
    raise AssertionError("the game does not end")
