"""Plays through nginx with TLS, set up with the very lines of docs/hosting.md. Needs nginx and openssl.

python -m scripts.hosting.proxy
"""

import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
from websockets.sync.client import connect

from scripts.hosting.harness import LOOPBACK, PATIENCE, ServerProcess, bearer, eventually, free_port
from skerry import games
from skerry.cli.serve import DEFAULT_PORT
from skerry.rooms.tokens import new_room_id

NAME = "skerry.example.org"
LOG = "nginx.log"
GUIDE = Path(__file__).parents[2] / "docs/hosting.md"
NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")


def configuration(folder, port, upstream):
    site = re.search(r"```nginx\n(.*?)```", GUIDE.read_text(), re.DOTALL)[1]
    site = site.replace("listen 443", f"listen {LOOPBACK}:{port}").replace(f":{DEFAULT_PORT}", f":{upstream}")
    site = site.replace("/etc/ssl/skerry", str(folder))
    temporary = "".join(
        f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    main = f"daemon off; master_process off; pid {folder}/nginx.pid; error_log {folder / LOG};"
    return f"{main} events {{}} http {{ {temporary} {site} }}"


def listening(port):
    with suppress(OSError), socket.create_connection((LOOPBACK, port)):
        return True
    return False


@contextmanager
def nginx(folder, upstream):
    """Gives its port, and a TLS context that trusts its certificate."""
    certificate = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1"]
    certificate += ["-subj", f"/CN={NAME}", "-addext", f"subjectAltName=DNS:{NAME}"]
    certificate += ["-keyout", folder / "key.pem", "-out", folder / "chain.pem"]
    subprocess.run(certificate, check=True, capture_output=True)
    port = free_port()
    (folder / "nginx.conf").write_text(configuration(folder, port, upstream))
    with subprocess.Popen([NGINX, "-p", folder, "-c", folder / "nginx.conf", "-e", folder / LOG]) as process:
        try:
            eventually(lambda: listening(port) or process.poll() is not None)
            yield port, ssl.create_default_context(cafile=folder / "chain.pem")
        finally:
            process.terminate()


def receive(browser, kind):
    while (message := json.loads(browser.recv(PATIENCE)))["type"] != kind:
        assert message["type"] != "error", message
    return message


def play_through(port, tls):
    """Every connection goes to loopback; only the headers and the TLS handshake carry the name."""
    site = f"{NAME}:{port}"
    headers = {"Host": site, "Origin": f"https://{site}"}
    with httpx.Client(
        base_url=f"https://{LOOPBACK}:{port}", verify=tls, headers=headers, trust_env=False
    ) as client:

        def request(method, path, **details):
            return client.request(
                method, path, extensions={"sni_hostname": NAME}, timeout=PATIENCE, **details
            )

        assert request("GET", "/").status_code == 200
        table = {"game": games.NAMES[0], "options": {"players": 2}, "seats": ["human", "open"]}
        assert (
            request("POST", "/_/rooms", json=table, headers={"Origin": "https://example.com"}).status_code
            == 403
        )
        room = request("POST", "/_/rooms", json=table).raise_for_status().json()
        path, token = f"/api/games/{room['id']}", room["tokens"][0]
        line = socket.create_connection((LOOPBACK, port))
        with connect(
            f"wss://{site}/_/rooms/{room['id']}/socket", sock=line, ssl=tls, origin=headers["Origin"]
        ) as browser:
            browser.send(json.dumps({"type": "hello", "tokens": [token, room["host"]]}))
            browser.send(json.dumps({"type": "invite"}))
            assert receive(browser, "reply")["link"].startswith(f"https://{site}/g/{room['id']}#")
            move = request("GET", path, headers=bearer(token)).json()["legal_moves"][0]
            request("POST", f"{path}/moves", json={"move": move, "revision": 0}, headers=bearer(token))
            assert receive(browser, "game")["revision"] == 1


def run(folder):
    with ServerProcess(folder, "--allow-host", NAME) as server, nginx(folder, server.port) as (port, tls):
        play_through(port, tls)
        server.stop()
        room_id = new_room_id()
        with httpx.Client(verify=tls, trust_env=False, timeout=PATIENCE) as client:
            reply = client.get(f"https://{LOOPBACK}:{port}/g/{room_id}", extensions={"sni_hostname": NAME})
        assert reply.status_code == 502
    assert room_id not in (folder / LOG).read_text(), "A failed request put a game's address in the log."


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        run(Path(temporary))
    print("Through nginx with TLS, the page, the API, an invitation and the WebSocket all work.")
