"""Links that other devices can open. Their secrets go in the fragment, which no browser sends."""

from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

import ifaddr
import segno
from starlette.requests import HTTPConnection

from skerry.core.fields import Json
from skerry.web.guard import site_of
from skerry.web.limits import is_loopback

EVERY_ADDRESS = ("0.0.0.0", "::")

_HTTP_PORT = 80
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0")))
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "hyper-v")
_TUNNELS = ("tun", "utun", "tap", "wg", "tailscale")


def home_address() -> str | None:
    """This machine's likeliest address on the home network, read from its adapters with no traffic."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        unlikely = adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS + _TUNNELS)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not address.is_loopback and not address.is_link_local:
                ranked.append(
                    (unlikely, [address in network for network in _HOME_NETWORKS].index(True), address)
                )
    return str(min(ranked)[-1]) if ranked else None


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
