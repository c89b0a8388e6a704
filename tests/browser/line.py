"""A page's WebSocket on a network that a test can break."""


class Line:
    """Make it before the page connects."""

    def __init__(self, page):
        self.sends = self.hears = True
        self.lost = []
        self._ends = []
        page.route_web_socket("**/socket", self._connect)

    def _connect(self, page_end):
        if not (self.sends and self.hears):
            page_end.close()
            return
        server_end = page_end.connect_to_server()
        page_end.on_message(lambda text: server_end.send(text) if self.sends else self.lost.append(text))
        server_end.on_message(lambda text: page_end.send(text) if self.hears else self.lost.append(text))
        self._ends = [page_end, server_end]

    def die(self):
        """In silence: neither end is told."""
        self.sends = self.hears = False

    def mend(self):
        """The old connection is gone, and a new one works."""
        for end in self._ends:
            end.close()
        self.sends = self.hears = True
