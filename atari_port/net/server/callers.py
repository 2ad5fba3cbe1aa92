"""Where a connection really comes from, for the limits that hold for each address."""

from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import NamedTuple, TypeAlias
from urllib.parse import urlsplit

from atari_port.files.json_input import Field

Network: TypeAlias = IPv4Network | IPv6Network
_HOUSEHOLD_BITS = 64  # of IPv6, within which one machine can take any address


class Caller(NamedTuple):
    address: str
    is_local: bool = False  # this machine, and so perhaps a proxy or a tunnel with many behind it


LOCAL = Caller("this machine", is_local=True)
UNKNOWN = Caller("an unknown address")


def read_proxy(typed: Field) -> Network:
    with suppress(ValueError):
        return ip_network(typed.text().strip())
    typed.expect("an IP address such as 127.0.0.1, or a network such as 10.0.0.0/24")


def caller_of(peer: str, forwarded_for: str, proxies: Sequence[Network]) -> Caller:
    """Each proxy adds its own peer to `X-Forwarded-For`, so only the end of that can be trusted."""
    address = direct = _address(peer)
    hops = forwarded_for.split(",") if forwarded_for else []
    while hops and address and any(address in proxy for proxy in proxies):
        address = _address(hops.pop().strip())
    if address is None:
        return UNKNOWN
    if address == direct and address.is_loopback:
        return LOCAL
    if isinstance(address, IPv6Address):
        return Caller(str(IPv6Network((int(address), _HOUSEHOLD_BITS), strict=False)))
    return Caller(str(address))


def _address(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add the port. A socket for both families writes IPv4 as IPv6."""
    with suppress(ValueError):
        is_bare = text.count(":") != 1 and not text.startswith("[")
        address = ip_address(text if is_bare else urlsplit(f"//{text}").hostname or "")
        return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
    return None
