"""A tab with the site in it, worked as a person would."""

import json

from tests.browser.browsers import QUIET_AND_QUICK
from tests.browser.driver import BoardScreen
from tests.browser.frame_page import FramePage
from tests.browser.site import FRAME_SCRIPTS, STARTING_MS

_STORE = f"""try {{
  for (const [key, value] of Object.entries({json.dumps(QUIET_AND_QUICK)}))
    localStorage["skerry." + key] ??= JSON.stringify(value);
}} catch {{}}"""


def prepared(context):
    context.set_default_timeout(STARTING_MS)
    for script in FRAME_SCRIPTS:
        context.add_init_script(path=script)
    context.add_init_script(_STORE)
    return context


class Tab:
    """`page` is the shell, and `screen` works the page in its frame."""

    def __init__(self, page, site):
        self.page, self.screen = page, BoardScreen(FramePage(page, site), "touch")

    def find(self, selector):
        """In the page that the shell shows."""
        return self.page.frame_locator("iframe").locator(selector)

    def notice(self, name):
        return self.page.locator(f"[data-notice={name}]")

    def press(self, selector):
        self.find(selector).locator("visible=true").last.wait_for()
        self.screen.page.loaded()
        self.screen.press(selector)

    def start_game(self):
        """From the home page: Survive's easiest level, whose first moves place the boats."""
        self.press("button[data-start=survive]")
        self.press("#start-survive [data-level] >> nth=0")
        return self.asked()

    def asked(self):
        self.find(".game-view[data-state=asking]").wait_for()
        return self

    def tap_a_lit_place(self):
        self.asked().screen.touch(self.screen.choices()[0])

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
