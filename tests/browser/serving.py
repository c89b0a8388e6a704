"""A real Skerry server in a process of its own, on loopback."""

import httpx

from scripts.hosting.harness import PATIENCE, ServerProcess, bearer

HOME_NETWORK_NAME = "skerry.test"
"""Chromium maps it to loopback, but does not trust it: so it is treated as a phone treats plain HTTP."""


class Server(ServerProcess):
    def __init__(self, folder):
        super().__init__(folder, "--allow-host", HOME_NETWORK_NAME)
        unpooled = httpx.Limits(max_keepalive_connections=0)  # So a restart leaves no dead connection.
        self._client = httpx.Client(timeout=PATIENCE, trust_env=False, limits=unpooled)

    @property
    def home_network_url(self):
        return f"http://{HOME_NETWORK_NAME}:{self.port}"

    def start_again(self):
        """On the same port, so that open pages can find it."""
        self.options += ("--port", str(self.port))
        self.start()

    def reply(self, method, path, token=None, headers=None, **more):
        headers = bearer(*filter(None, [token])) | (headers or {})
        return self._client.request(method, self.url + path, headers=headers, **more)

    def request(self, method, path, token=None, **more):
        reply = self.reply(method, path, token, **more)
        assert reply.is_success, reply.text
        return reply.json()
