"""A player who taps everything twice."""

import random
from contextlib import contextmanager
from pathlib import Path

from tests.browser.driver import AT_REST, Table

GAPS_MS = (120, 250, 400)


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
    box = target.bounding_box()
    return presser(screen, (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))


class Doubler(Table):
    """Fails if a second tap sends anything or changes what is on show. A card is discarded by one tap."""

    def __init__(self, table):
        super().__init__(table.page, table.device, table.server)
        self.rng, self.doubled = random.Random(1), 0
        watch_line(self)

    def tap(self, name):
        self.ready()
        if name.startswith("card:"):
            return super().tap(name)
        if self.device == "keyboard":
            self._arrow_to(name)
        if self._twice(presser(self, self.spot(name)), name) == "warning":
            self._twice(aim(self, "[data-do=yes]"), "yes")

    def ready(self):
        state = self.rest(["asking", "curtain", "over"])
        return self._twice(aim(self, "[data-do=lift]"), "lift") if state == "curtain" else state

    def _twice(self, press, name):
        """The second tap comes before the answer to the first, or after it."""
        wanted = [state for state in [*AT_REST, "warning"] if state != "waiting"]
        gap, early = self.rng.choice(GAPS_MS), self.rng.random() < 0.4

        def again():
            with hastily(self, gap):
                press()

        def both():
            with slow_network(self):
                press()
                again()

        acts(self)
        state = self.answered(both if early else press, wanted)
        if not early:
            before = self._on_show()
            again()
            assert self._on_show() == before, f"a second tap on {name}"
        assert len(sent := acts(self)) <= 1, f"two taps on {name} sent {sent}"
        assert name != "end" or state != "warning" or not sent
        self.doubled += 1
        return state

    def _on_show(self):
        return self.page.evaluate(
            """[location.href, ...document.querySelectorAll(".question, .chore, dialog[open] h2")]
                .map((part) => part.textContent ?? part)"""
        )
