"""The site's frame, with the methods and the addresses of a page that a server serves."""

import re
from contextlib import contextmanager
from types import SimpleNamespace

OF_THE_FRAME = re.compile(
    r"locator|get_by_\w+|evaluate\w*|wait_for_(function|selector)|title|content"
    r"|click|tap|fill|check|focus|hover|input_value|inner_text|select_option|set_input_files"
)
OF_THE_NETWORK = ("on", "route", "expect_request", "expect_response")
LOADED = "() => window.written && !window.left && document.readyState === 'complete'"
POLLING_MS = 10


def as_query(address):
    """As addresses.js has it: `/g/ID?a=1#b` is `?/g/ID&a=1#b`."""
    return "?" + re.sub(r"^([^?#]*)\?", r"\1&", address)


class FramePage:
    """What is not the frame's, such as the mouse or the clock, is that of the tab around it."""

    def __init__(self, tab, site):
        self._tab, self._site = tab, site

    def __getattr__(self, name):
        if name in OF_THE_NETWORK:
            self._tab.evaluate("backstage.announcing = true")
        return getattr(self._frame if OF_THE_FRAME.fullmatch(name) else self._tab, name)

    @property
    def context(self):
        context = self._tab.context
        return SimpleNamespace(
            new_cdp_session=lambda _page: context.new_cdp_session(self._tab),
            new_page=lambda: FramePage(self._site.open_shell(context.new_page()), self._site),
        )

    @property
    def url(self):
        return self._as_served(self._frame.url)

    def goto(self, url):
        """It takes the site's own links too."""
        if url == "about:blank":
            self._frame.goto(url)
            return
        address = url.removeprefix(self._site.url) or "/"
        query = address[1:] if address.startswith("/?/") else as_query(address)
        self._frame.goto(self._site.frame_url + query, wait_until="commit")
        self.loaded()

    def reload(self):
        with self.expect_navigation():
            self._frame.evaluate("location.reload()")

    @contextmanager
    def expect_navigation(self):
        self._frame.evaluate("window.left = true")
        yield
        self.loaded()

    def expect_event(self, name):
        return self.expect_navigation() if name == "load" else self._tab.expect_event(name)

    def wait_for_url(self, wanted):
        """A function, or a pattern in which `*` stops at a slash and `**` does not."""
        if isinstance(wanted, str):
            wanted = re.compile(re.escape(wanted).replace(r"\*\*", ".*").replace(r"\*", "[^/]*")).fullmatch
        self._frame.wait_for_url(lambda url: bool(wanted(self._as_served(url))), wait_until="commit")
        self.loaded()

    def loaded(self):
        """Wait until the page's scripts have run."""
        self._frame.wait_for_function(LOADED, polling=POLLING_MS)

    @property
    def _frame(self):
        return self._tab.main_frame.child_frames[-1]

    def _as_served(self, url):
        return self._site.url + re.sub(r"^([^&#]*)&", r"\1?", url.partition("?")[2])
