"""This machine's addresses. They come from the system's own lists, so nothing is sent."""

import re
from ipaddress import IPv4Address, IPv4Network
from pathlib import Path
from typing import NamedTuple

import ifaddr

from atari_port.net.invite import VPN_RANGE, Address

_LINUX_ADAPTERS = Path("/sys/class/net")
_VIRTUALBOX_RANGE = IPv4Network("192.168.56.0/24")
_NAME_LETTERS = 26  # that a menu has room for
_VIRTUAL, _VPN = "Virtual", "VPN"
_KINDS = {  # by the adapter's names, of which Windows gives two; the first that fits counts
    _VPN: r"vpn|tailscale|zerotier|wireguard|hamachi|nordlynx|^(zt|wg|u?tun|tap|ham|ppp|ipsec)",
    _VIRTUAL: r"virtual|docker|vmware|hyper-v|podman|^(br-|bridge|veth|virbr|vmnet|vbox|vnic|"
    r"lx[cd]|incus|cni|flannel|cali|waydroid|mpqemu|lo$)",
    "Wi-Fi": r"wi-?fi|wireless|^wl",
    "Cable": r"ethernet|^(eth|en[opsx])",
}


class _Adapter(NamedTuple):
    ip: IPv4Address
    name: str
    kind: str
    is_down: bool

    @property
    def label(self) -> str:
        kind = "Unplugged" if self.is_down else self.kind
        label = self.name if kind.lower() in self.name.lower() else f"{kind}, {self.name}"
        return label[:_NAME_LETTERS]

    @property
    def unlikeliness(self) -> tuple[bool, ...]:
        """Among real networks a home's comes first, and last the range that containers take."""
        first_two = self.ip.packed[:2]
        is_home, is_containers = first_two == bytes([192, 168]), first_two[0] == 172
        return self.is_down, self.kind == _VIRTUAL, self.kind == _VPN, not is_home, is_containers


def from_elsewhere(address: Address) -> dict[Address, str]:
    """Where others may reach a server that listens there, the likeliest first, each with a name."""
    adapters = _adapters() if address.from_here != address else []
    adapters.sort(key=lambda each: each.unlikeliness)
    found = {address._replace(host=str(each.ip)): each.label for each in adapters}
    return found or {address.from_here: "This machine"}


def _adapters() -> list[_Adapter]:
    return [
        _Adapter(ip, own.nice_name, _kind(ip, own.nice_name, each.nice_name), _is_down(each.name))
        for each in ifaddr.get_adapters()
        for own in each.ips
        if isinstance(own.ip, str)
        and not ((ip := IPv4Address(own.ip)).is_loopback or ip.is_link_local)
    ]


def _kind(ip: IPv4Address, *names: str) -> str:
    if ip in _VIRTUALBOX_RANGE:
        return _VIRTUAL
    for kind, pattern in _KINDS.items():
        if any(re.search(pattern, name.lower()) for name in names):
            return kind
    return _VPN if ip in VPN_RANGE else "Network"


def _is_down(name: str) -> bool:
    """Only Linux says. Elsewhere an adapter that is down has usually lost its address."""
    try:
        state = (_LINUX_ADAPTERS / name.partition(":")[0] / "operstate").read_text()
    except OSError:
        return False
    return state.strip() not in ("up", "unknown")  # a tunnel's state is never known
