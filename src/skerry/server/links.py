"""Links that other devices can open. Their secrets go in the fragment, which no browser sends."""

from dataclasses import dataclass

import segno
from starlette.requests import HTTPConnection

from skerry.core.io.fields import Json
from skerry.server.addresses import is_loopback
from skerry.server.guard import site_of
from skerry.server.home_network import home_address

EVERY_ADDRESS = ("0.0.0.0", "::")

_HTTP_PORT = 80


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


@dataclass(frozen=True, slots=True)
class ClientLinks:
    """The rooms' `Links`, made from the address at which one client found the server."""

    request: HTTPConnection
    listening_on: str

    def address(self) -> Json:
        base, reachable = self._base()
        return {"base": base, "reachable": reachable}

    def to_room(self, room_id: str, fragment: str) -> tuple[str, bool]:
        base, reachable = self._base()
        return f"{base}/g/{room_id}#{fragment}", reachable

    def to_share(self, room_id: str, fragment: str) -> Json:
        link, reachable = self.to_room(room_id, fragment)
        code = segno.make(link, error="m", micro=False).svg_inline(omitsize=True, dark="#000", light="#fff")
        return {"link": link, "qr": code, "reachable": reachable}

    def _base(self) -> tuple[str, bool]:
        """Where other devices find the server, and whether they can."""
        url = self.request.url
        scheme = "https" if url.is_secure else "http"
        seen = self.request.headers.get("origin") or f"{scheme}://{url.netloc}"
        if not is_loopback(site_of(seen).name):
            return seen, True
        address = home_address() if self.listening_on in EVERY_ADDRESS else None
        return (http_url(address, url.port or _HTTP_PORT), True) if address else (seen, False)
