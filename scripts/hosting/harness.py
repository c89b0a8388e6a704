"""Starts `skerry serve` in a process of its own."""

import re
import socket
import ssl
import subprocess
import sys
import time
from pathlib import Path

import httpx

LOOPBACK = "127.0.0.1"
PATIENCE = 60


class ServerProcess:
    """A server that can be killed and started again, on the same folder."""

    def __init__(self, folder, *options, module="skerry"):
        self.folder, self.options, self.module = Path(folder), options, module
        self.log = self.folder / "server.log"

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        command = [sys.executable, "-m", self.module, "serve", "--no-browser", "--port", "0"]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, "--data-dir", self.folder, *self.options],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        found = re.search(r"http://[\d.]+:(\d+)", self.process.stdout.readline())
        if not found:
            self.stop()
            raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")
        self.url, self.port = found[0], int(found[1])
        with self.client() as client:
            client.get("/healthz").raise_for_status()
        return self

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.stop()

    def stop(self):
        self.process.terminate()
        self.process.wait(PATIENCE)
        self.process.stdout.close()

    def client(self):
        return client_of(self.url)


def client_of(url):
    """For plain HTTP, so it is spared the slow loading of certificates."""
    no_trust = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False, verify=no_trust)


def bearer(*tokens):
    return {"Authorization": f"Bearer {','.join(tokens)}"} if tokens else {}


def free_port():
    with socket.create_server((LOOPBACK, 0)) as probe:
        return probe.getsockname()[1]


def eventually(probe):
    """The first true value that `probe` gives."""
    deadline = time.monotonic() + PATIENCE
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError("It never happened.")
        time.sleep(0.02)
    return value
