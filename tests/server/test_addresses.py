"""Which addresses count as one client, and which of the machine's goes in an invitation."""

import asyncio
import json
from types import SimpleNamespace
from unittest.mock import Mock

import ifaddr
import pytest
import uvicorn
from uvicorn.server import ServerState

from skerry.server import home_network
from skerry.server.addresses import client_of, is_loopback
from skerry.server.limits import ServerLimits
from skerry.server.protocols import protocol_settings

LINUX = """Iface	Destination	Gateway 	Flags	RefCnt	Use	Metric	Mask
br0	00000000	0100000A	0003	0	0	600	00000000
eth1	0040A8C0	00000000	0001	0	0	0	00FFFFFF
"""
MAC = """Destination        Gateway            Flags               Netif Expire
default            link#25            UCSg                utun4
default            10.0.0.1           UGScIg                en0
default            link#22            UCSIg           bridge100      !
192.168.64         link#22            UC              bridge100      !
"""
WINDOWS = """Destino de red        Máscara de red   Puerta de enlace   Interfaz  Métrica
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.7     25
     192.168.64.0    255.255.255.0      En vínculo      192.168.64.1    281
"""


@pytest.mark.parametrize(
    ("platform", "routes", "names"),
    [
        ("linux", LINUX, ["br0", "eth1", "wg0"]),
        ("darwin", MAC, ["en0", "bridge100", "utun4"]),
        ("darwin", "", ["en0", "bridge100", "utun4"]),
        ("win32", WINDOWS, ["Hyper-V Virtual Ethernet Adapter", "Parallels Ethernet", "TAP-Windows Adapter"]),
    ],
)
def test_the_home_address_is_that_of_the_default_route_but_never_a_tunnels(
    monkeypatch, platform, routes, names
):
    addresses = zip(names, ["10.0.0.7", "192.168.64.1", "192.168.0.2"], strict=True)
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(home_network, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(home_network, "routing_table", lambda: routes)
    home_network._likeliest.cache_clear()
    assert home_network.home_address() == "10.0.0.7"


def test_a_client_is_an_ipv4_address_however_written_or_a_network_of_ipv6():
    assert (
        client_of("2001:db8:0:1::5") == client_of("2001:DB8:0:1:ffff::%eth0") != client_of("2001:db8:0:2::5")
    )
    assert client_of("::ffff:192.0.2.1") == client_of("192.0.2.1") != client_of("::ffff:192.0.2.2")
    local = [is_loopback(client_of(each)) for each in ("::1", "::ffff:127.0.0.1", "::2", "::ffff:192.0.2.1")]
    assert local == [True, True, False, False]


async def name_the_client(scope, _receive, send):
    await send(
        {
            "type": "http.response.start",
            "status": 200,
            "headers": [(b"x-client", scope["client"][0].encode())],
        }
    )
    await send({"type": "http.response.body"})


class Line:
    """The server's end of an HTTP connection from any address, with no socket."""

    def __init__(self, config, peer):
        self.transport = Mock(get_extra_info={"peername": (peer, 1)}.get)
        self.transport.is_closing = lambda: self.transport.close.called
        self.state = ServerState()
        self.protocol = config.http(config, self.state, {})
        self.protocol.connection_made(self.transport)

    async def ask(self):
        self.protocol.data_received(b"GET / HTTP/1.1\r\nX-Forwarded-For: 192.0.2.9\r\n\r\n")
        await asyncio.gather(*self.state.tasks)
        return self.transport.write.call_args_list[0].args[0]


def configured(**limits):
    return uvicorn.Config(name_the_client, log_config=None, **protocol_settings(ServerLimits(**limits)))


@pytest.mark.parametrize(
    ("trusted", "peer", "client"),
    [
        (None, "::ffff:127.0.0.1", "192.0.2.9"),
        (None, "::ffff:192.0.2.1", "192.0.2.1"),
        ("172.17.0.0/16", "::ffff:172.17.0.1", "192.0.2.9"),
        ("::ffff:172.17.0.1", "::ffff:172.17.0.1", "192.0.2.9"),
    ],
)
def test_a_proxy_is_trusted_on_a_socket_for_both_families(monkeypatch, trusted, peer, client):
    if trusted:
        monkeypatch.setenv("FORWARDED_ALLOW_IPS", trusted)

    async def ask():
        return await Line(configured(), peer).ask()

    assert f"x-client: {client}\r".encode() in asyncio.run(ask())


def test_http_connections_are_limited_for_a_client_and_in_all_but_not_for_a_proxy(monkeypatch):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "172.17.0.1")

    async def connect():
        config = configured(connections=4, connections_per_address=1)
        peers = ["2001:db8::1", "2001:db8::2", "172.17.0.1", "172.17.0.1", "192.0.2.1", "192.0.2.2"]
        lines = [Line(config, peer) for peer in peers]
        assert [line.transport.is_closing() for line in lines] == [False, True, False, False, False, True]
        assert json.loads((await lines[1].ask()).partition(b"\r\n\r\n")[2])["error"] == "too_many_connections"
        for line in lines[:2]:
            line.protocol.connection_lost(None)
        assert not Line(config, "2001:db8::3").transport.is_closing()

    asyncio.run(connect())


def test_an_http_client_that_stops_reading_is_dropped_and_one_that_goes_on_is_not():
    async def read():
        config = configured(send_seconds=0)
        deaf, slow = Line(config, "192.0.2.1"), Line(config, "192.0.2.2")
        slow.protocol.pause_writing()
        slow.protocol.resume_writing()
        deaf.protocol.pause_writing()
        await asyncio.sleep(0.01)
        assert (deaf.transport.abort.called, slow.transport.abort.called) == (True, False)

    asyncio.run(read())
