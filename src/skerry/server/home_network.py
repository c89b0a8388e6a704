"""Finds this machine's address on the home network, from its adapters and routes, with no traffic."""

import subprocess
import sys
from contextlib import suppress
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path
from typing import NamedTuple

import ifaddr

_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0")))
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "hyper-v")
_TUNNELS = ("tun", "utun", "tap", "wg", "tailscale")
_EVERYWHERE = (["default"], ["0.0.0.0"], ["00000000"])  # As macOS, Windows and Linux write it.
_NETSTAT_SECONDS = 2


class _Candidate(NamedTuple):
    adapter: str
    address: IPv4Address


def home_address() -> str | None:
    """The likeliest: that of the default route, unless it leads into a tunnel."""
    candidates = tuple(
        _Candidate(adapter.nice_name, address)
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4)
        if not address.is_loopback and not address.is_link_local
    )
    return str(_likeliest(candidates).address) if candidates else None


@lru_cache(maxsize=1)
def _likeliest(candidates: tuple[_Candidate, ...]) -> _Candidate:
    """Remembered until the addresses change, since reading the routes may take a program."""
    column = 1 if sys.platform == "linux" else 0
    rows = (line.split() for line in routing_table().splitlines())
    defaults = [row for row in rows if row[column : column + 1] in _EVERYWHERE]

    def unlikeliness(candidate: _Candidate) -> tuple[object, ...]:
        name, address = candidate.adapter.lower(), candidate.address
        routes = [candidate.adapter in row or str(address) in row for row in defaults]
        return (
            name.startswith(_TUNNELS),
            [*routes, True].index(True),
            name.startswith(_VIRTUAL),
            [address in network for network in _HOME_NETWORKS].index(True),
            address,
        )

    return min(candidates, key=unlikeliness)


def routing_table() -> str:
    """As the system prints it; empty if it will not."""
    with suppress(OSError, subprocess.SubprocessError):
        if sys.platform == "linux":
            return Path("/proc/net/route").read_text()
        netstat = subprocess.run(["netstat", "-rn"], capture_output=True, timeout=_NETSTAT_SECONDS)
        return netstat.stdout.decode(errors="replace")
    return ""
