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
class Links:
    listening_on: str

    def base(self, request: HTTPConnection) -> tuple[str, bool]:
        """Where other devices find the server, and whether they can."""
        url = request.url
        scheme = "https" if url.is_secure else "http"
        seen = request.headers.get("origin") or f"{scheme}://{url.netloc}"
        if not is_loopback(site_of(seen).name):
            return seen, True
        address = home_address() if self.listening_on in EVERY_ADDRESS else None
        return (http_url(address, url.port or _HTTP_PORT), True) if address else (seen, False)

    def to_room(self, request: HTTPConnection, room_id: str, fragment: str) -> tuple[str, bool]:
        base, reachable = self.base(request)
        return f"{base}/g/{room_id}#{fragment}", reachable

    def to_share(self, request: HTTPConnection, room_id: str, fragment: str) -> Json:
        link, reachable = self.to_room(request, room_id, fragment)
        code = segno.make(link, error="m", micro=False).svg_inline(omitsize=True, dark="#000", light="#fff")
        return {"link": link, "qr": code, "reachable": reachable}
