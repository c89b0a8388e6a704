"""A tab with the site in it, worked as a person would."""

from pathlib import Path

PATIENCE_MS = 120_000
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
SETTINGS = PHONE | {"locale": "en-GB", "reduced_motion": "reduce"}
_QUICK = """try {
  localStorage["skerry.pace"] ??= '"instant"';
  localStorage["skerry.sound"] ??= '"off"';
} catch {}"""
_A_LIT_PLACE = """async (_, patience) => {
  for (const end = performance.now() + patience; performance.now() < end; ) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const spot = driver.offered().values().map(driver.spot).find(Array.isArray);
    if (spot && document.querySelector("[data-state=asking]")) return spot;
  }
}"""


def prepared(context):
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(path=Path(__file__).parents[1] / "browser/driver.js")
    context.add_init_script(_QUICK)
    return context


def new_context(chromium, **settings):
    return prepared(chromium.new_context(**SETTINGS | settings))


class Tab:
    def __init__(self, page):
        self.page = page

    def find(self, selector):
        """In the page that the shell shows."""
        return self.page.frame_locator("iframe").locator(selector)

    def notice(self, name):
        return self.page.locator(f"[data-notice={name}]")

    def press(self, selector):
        self.find(selector).locator("visible=true").last.wait_for()
        self.find("script[type=module][src*='/js/']").evaluate("script => import(script.src).then(() => {})")
        self._pause()
        self.find(selector).locator("visible=true").last.tap()

    def _pause(self):
        """The page tells a double tap by the events' times, which the driver takes from this clock."""
        self.page.evaluate("sessionStorage.driverClock = Number(sessionStorage.driverClock ?? 0) + 60_000")

    def start_game(self):
        """From the home page: Survive's easiest level, whose first moves place the boats."""
        self.press("button[data-start=survive]")
        self.press("#start-survive [data-level] >> nth=0")
        return self.asked()

    def asked(self):
        self.find(".game-view[data-state=asking]").wait_for()
        return self

    def tap_a_lit_place(self):
        self.asked()._pause()
        self.page.touchscreen.tap(*self.find("html").evaluate(_A_LIT_PLACE, PATIENCE_MS))

    def move(self):
        """Make a move, and give the log once that is shown."""
        shown = len(self.log())
        self.tap_a_lit_place()
        self.find(".log li").nth(shown).wait_for(state="attached")
        return self.log()

    def log(self):
        return self.asked().find(".log li").all_text_contents()

    def go_home(self):
        self.press(".bar a >> nth=0")
        self.find("main.home").wait_for()

    def kept_offline(self):
        self.page.locator("html[data-offline=ready]").wait_for(state="attached")
