"""Lends tests the pages of one Chromium. A page is cleaned and lent again: a new one takes far longer."""

import json
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch
from uuid import uuid4

from tests.browser.driver import PATIENCE_MS

USUAL = {"locale": "en-GB", "reduced_motion": "reduce", "color_scheme": "light", "permissions": []}
PHONE = USUAL | {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = USUAL | {"viewport": {"width": 1440, "height": 900}}
QUIET_AND_QUICK = {"pace": "instant", "sound": "off"}

UNPAINTED = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html, dialog, ::backdrop { opacity: 0 }");
  document.adoptedStyleSheets = [sheet];
}"""
"""A page is laid out and takes taps as ever, but no pixels are made of it: without a GPU they are dear."""

STORE = """([loan, stored]) => {
  if (!location.host) return;
  if (sessionStorage.loan !== loan) for (const storage of [localStorage, sessionStorage]) storage.clear();
  sessionStorage.loan = loan;
  for (const [key, value] of Object.entries(stored)) localStorage[`skerry.${key}`] ??= JSON.stringify(value);
}"""


class Tab:
    """The page of a browser context of its own."""

    scripts = (Path(__file__).with_name("driver.js"),)

    def __init__(self, chromium, settings):
        context = chromium.new_context(**settings)
        context.set_default_timeout(PATIENCE_MS)
        for script in self.scripts:
            context.add_init_script(path=script)
        context.add_init_script(UNPAINTED)
        context.on("console", self._note)
        context.on(
            "weberror", lambda thrown: self.problems.append(thrown.error.stack or thrown.error.message)
        )
        self.page, self.problems = context.new_page(), []
        self._stores = []
        for_good = {
            self.page: ("add_init_script", "on", "route", "route_web_socket"),
            self.page.clock: ("install", "set_fixed_time"),
            context: ("add_init_script", "new_page", "on", "route", "set_offline"),
        }
        self._add_script = self.page.add_init_script
        self._spies = [
            patch.object(owner, name, wraps=getattr(owner, name)).__enter__()
            for owner, names in for_good.items()
            for name in names
        ]

    def _note(self, line):
        if line.type == "error":
            self.problems.append(f"{line.text} ({line.location['url']})")

    @property
    def spoilt(self):
        """Whether a test has done to it what cleaning does not undo."""
        return self.page.is_closed() or any(spy.called for spy in self._spies)

    def prepare(self, stored, problems, *, viewport, permissions, **media):
        page, self.problems = self.page, problems
        page.context.clear_cookies()
        if permissions:
            page.context.grant_permissions(permissions)
        if page.viewport_size != viewport:
            page.set_viewport_size(viewport)
        page.emulate_media(**media)
        self._loan = uuid4().hex
        self.store(stored)

    def store(self, stored):
        self._stores.append(self._add_script(f"({STORE})({json.dumps([self._loan, stored])})"))

    def clean(self):
        self.problems = []
        while self._stores:
            self._stores.pop().close()
        self.leave()
        self.page.mouse.move(0, 0)
        self.page.context.clear_permissions()

    def leave(self):
        self.page.goto("about:blank")


class Browsers:
    def __init__(self, chromium):
        self._chromium, self._idle = chromium, defaultdict(list)
        self._latest = None

    @contextmanager
    def lend(self, device, problems, *, stored=None, first_visit=False, **settings):
        """A page with only `stored` in its storage. Its errors go to `problems`."""
        settings = (PHONE if device == "touch" else DESKTOP) | settings
        changeable = {
            key: settings.pop(key) for key in ("viewport", "permissions", "color_scheme", "reduced_motion")
        }
        idle = self._idle[json.dumps(settings, sort_keys=True)]
        tab = (
            idle.pop()
            if idle and not first_visit
            else self._new_tab(settings | {"viewport": changeable["viewport"]})
        )
        tab.prepare(QUIET_AND_QUICK | (stored or {}), problems, **changeable)
        self._latest = tab
        yield tab.page
        if tab.spoilt:
            tab.page.context.close()
        else:
            tab.clean()
            idle.append(tab)

    def store(self, stored):
        """Add to the storage of the page that was lent last, before it goes anywhere."""
        self._latest.store(stored)

    def _new_tab(self, settings):
        return Tab(self._chromium, settings)
