"""Who a client is, as far as the limits go."""

import os
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

_SITE_PREFIX = 64  # One home or phone is given this much of IPv6, and may use any address in it.


def unmapped(address: str) -> str:
    """`::ffff:1.2.3.4`, which is how a socket for both families shows IPv4, as `1.2.3.4`."""
    return str(_parsed(address) or address)


def is_loopback(address: str) -> bool:
    parsed = _parsed(address)
    return parsed.is_loopback if parsed else address == "localhost" or address.endswith(".localhost")


def client_of(address: str) -> str:
    """The name under which an address has its allowances."""
    parsed = _parsed(address)
    if isinstance(parsed, IPv6Address) and not parsed.is_loopback:
        return str(IPv6Network((int(parsed), _SITE_PREFIX), strict=False))
    return str(parsed or address)


def trusted_proxies() -> list[str]:
    """The addresses and networks whose `X-Forwarded-For` is believed."""
    listed = os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1")
    return [unmapped(proxy.strip()) for proxy in listed.split(",")]


def _parsed(address: str) -> IPv4Address | IPv6Address | None:
    try:
        parsed = ip_address(address)
    except ValueError:
        return None
    return (isinstance(parsed, IPv6Address) and parsed.ipv4_mapped) or parsed
