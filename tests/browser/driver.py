"""Works a page as a person would, with a mouse, a finger or the keyboard. Things go by their tap names."""

from playwright.sync_api import Page

PATIENCE_MS = 30_000
MOST_KEY_PRESSES = 400
PAINT = "void (document.adoptedStyleSheets = [])"
"""Undoes `browsers.UNPAINTED`."""
DECIDING = ["asking", "curtain", "over"]
AT_REST = ["asking", "waiting", "curtain", "over"]


class Screen:
    """Any page."""

    def __init__(self, page: Page, device: str):
        self.page, self.device = page, device

    def press(self, selector):
        """Press the visible button or link that a CSS selector finds."""
        target = self.page.locator(selector).locator("visible=true").last
        if self.device == "keyboard":
            target.press("Enter")
        elif self.device == "touch":
            target.tap()
        else:
            target.click()

    def do(self, name):
        """Press one of the page's own buttons, such as undo, hint, cancel or rematch."""
        self.press(f"[data-do={name}]")

    def text(self, selector):
        return self.page.locator(selector).inner_text()

    def shot(self, path):
        self.page.evaluate(PAINT)
        self.page.screenshot(path=path, animations="disabled")

    def hold_the_clock(self):
        """From here on, the page's time passes only by `page.clock.run_for`."""
        clock, now = self.page.clock, self.page.evaluate("Date.now() / 1000")
        clock.install()
        clock.set_fixed_time(now)  # Or a slow machine would be past that moment before it could pause there.
        clock.pause_at(now)
        clock.set_system_time(now)


class BoardScreen(Screen):
    """A page with a board."""

    def rest(self, wanted=AT_REST, after=0):
        """Wait until the game view is in one of these states, and say which."""
        return self.page.evaluate("given => driver.rest(...given)", [after, wanted, PATIENCE_MS])

    def answered(self, act, wanted=AT_REST):
        """Do something, and wait for the game view's answer to it."""
        answers = self.page.evaluate("driver.answers")
        act()
        return self.rest(wanted, after=answers)

    def still(self):
        """Wait until the board's view has come to where it is going."""
        self.page.locator(".board:not(.moving)").wait_for(state="attached")

    def spot(self, name):
        spot = self.page.evaluate("tap => driver.spot(tap)", name)
        if spot == "moving":
            self.still()
            return self.spot(name)
        assert spot, f"{name} cannot be reached; the choices are {self.page.evaluate('driver.offered()')}"
        return spot

    def touch(self, name):
        """Tap something, and wait for nothing."""
        if self.device == "keyboard":
            self._arrow_to(name)
            self.page.keyboard.press("Enter")
        elif self.device == "touch":
            self.page.touchscreen.tap(*self.spot(name))
        else:
            self.page.mouse.click(*self.spot(name))

    def tap(self, name):
        """Tap something once it is asked for, go ahead if warned, and wait for the answer."""
        answers = self._look()["answers"]
        self.touch(name)
        self._go_ahead(answers)

    def follow_the_hint(self):
        """Play it, even if it has a price."""
        answers = self._look()["answers"]
        self.do("follow")
        self._go_ahead(answers)

    def drag(self, name, onto):
        """With the mouse."""
        self.ready()
        mouse, (x, y) = self.page.mouse, self.spot(name)
        mouse.move(x, y)
        mouse.down()
        self.answered(lambda: mouse.move(x + 12, y - 12, steps=2))
        mouse.move(*self.spot(onto), steps=2)
        self.answered(mouse.up)

    def ready(self):
        """Wait until this screen has to decide, lifting any curtain, or until the game is over."""
        return self._look()["state"]

    def choices(self):
        """The names of all that is lit, and of the buttons."""
        return self._look()["choices"]

    @property
    def over(self):
        return self.ready() == "over"

    def _go_ahead(self, answers):
        if self.rest([*AT_REST, "warning", "request"], after=answers) == "warning":
            self.answered(lambda: self.do("yes"), [*AT_REST, "request"])

    def _look(self):
        seen = self.page.evaluate("given => driver.look(...given)", [DECIDING, PATIENCE_MS])
        if seen["state"] != "curtain":
            return seen
        self.answered(lambda: self.do("lift"), ["asking"])
        return self._look()

    def _arrow_to(self, name):
        for _ in range(MOST_KEY_PRESSES):
            if self.page.evaluate("document.activeElement.dataset.tap") == name:
                return
            self.page.keyboard.press("ArrowRight")
        raise AssertionError(f"the arrow keys never come to {name}")


class GameScreen(BoardScreen):
    """A game on the server, as one browser sees it."""

    def __init__(self, page, device, server):
        super().__init__(page, device)
        self.server = server

    @property
    def id(self):
        return self.page.url.split("/g/")[1].split("#")[0]

    def tokens(self):
        return self.page.evaluate("id => JSON.parse(localStorage['skerry.rooms'] ?? '{}')[id] ?? []", self.id)

    def state(self):
        """What the HTTP API tells the seat that decides, if it is at this screen."""
        path = f"/api/games/{self.id}"
        states = [self.server.request("GET", path, token) for token in self.tokens() or [None]]
        return max(states, key=lambda state: (bool(state["legal_moves"]), state["view"]["seat"] is not None))

    def view(self):
        self.ready()
        return self.state()["view"]


class Tutorial(BoardScreen):
    def advance(self):
        """Do the one thing that the tutorial asks. False once it is finished."""
        if self.rest() == "asking":
            self.tap(self.page.locator(".pointed").first.get_attribute("data-tap"))
        elif self.page.locator("[data-do=finish]").is_visible():
            return False
        elif self.page.locator("dialog.ending").is_visible():
            self.do("close")
        else:
            self.answered(lambda: self.do("continue"))
        return True

    def finish(self):
        """Go through to the end, and say how many taps it took."""
        taps = 0
        while self.advance():
            taps += 1
        return taps
