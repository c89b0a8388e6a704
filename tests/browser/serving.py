"""A real Skerry server in a process of its own, on loopback."""

import re
import subprocess
import sys

import httpx

HOME_NETWORK_NAME = "skerry.test"
"""Chromium maps it to loopback, but does not trust it: so it is treated as a phone treats plain HTTP."""


class Server:
    def __init__(self, folder):
        self.folder, self.port = folder, 0
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def home_network_url(self):
        return f"http://{HOME_NETWORK_NAME}:{self.port}"

    def start(self):
        """On the same port as before, if it has run before."""
        command = [sys.executable, "-u", "-m", "skerry", "serve", "--no-browser", "--port", str(self.port)]
        command += ["--data-dir", str(self.folder), "--allow-host", HOME_NETWORK_NAME]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        greeting = self.process.stdout.readline()
        self.port = int(re.search(r"http://[^:]+:(\d+)", greeting)[1])
        self.request("GET", "/healthz")

    def stop(self):
        self.process.terminate()
        self.process.communicate()

    def request(self, method, path, token=None, **more):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        reply = httpx.request(method, self.url + path, headers=headers, timeout=60, trust_env=False, **more)
        assert reply.is_success, reply.text
        return reply.json()
