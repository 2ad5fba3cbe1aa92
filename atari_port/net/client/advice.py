"""What to check when a host cannot be reached, by its address and by how the attempt failed."""

from enum import Enum, auto
from ipaddress import ip_address
from urllib.parse import urlsplit

from atari_port.net.invite import VPN_RANGE

_HOME_NAMES = (".local", ".lan", ".home.arpa", ".internal")


class Missing(Enum):
    NAME = auto()  # it leads to no address
    ANSWER = auto()
    LISTENER = auto()  # a machine answers, but has nothing on that port


def what_to_check(url: str, missing: Missing) -> str:
    parts = urlsplit(url)
    port = parts.port or (443 if parts.scheme == "wss" else 80)
    reach = _reach(parts.hostname or "")
    if missing is Missing.NAME:
        return "Check the spelling of the name, and that you are online"
    if reach == "loopback":
        return (
            "That address leads only to your own machine. If the room is on another, ask for an "
            "invite with that one's address"
        )
    if reach == "public":
        return (
            f"Check that the room is open, and that the host's router forwards TCP port {port} "
            "or their tunnel is running" + ", past their firewall" * (missing is Missing.ANSWER)
        )
    if missing is Missing.LISTENER:
        return "A machine is there, so check that the room is open and the invite is its latest"
    firewall = f"and that their firewall lets port {port} in"
    if reach == "vpn":
        return f"Check that you and the host are both on the VPN, {firewall}"
    return (
        f"Check that you are on the host's network or VPN, and not a guest Wi-Fi, {firewall}. "
        "From elsewhere you need their public address"
    )


def _reach(host: str) -> str:
    if host == "localhost":
        return "loopback"
    try:
        ip = ip_address(host)
    except ValueError:
        return "private" if "." not in host or host.endswith(_HOME_NAMES) else "public"
    if ip.is_loopback or ip.is_unspecified:
        return "loopback"
    return "vpn" if ip in VPN_RANGE else "private" if ip.is_private else "public"
