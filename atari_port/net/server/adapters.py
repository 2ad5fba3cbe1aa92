"""This machine's addresses."""

import ipaddress

import ifaddr

from atari_port.net.invite import Address


def from_elsewhere(address: Address) -> list[Address]:
    """Where others may reach a server that listens there, the likeliest first."""
    hosts = own_hosts() if address.from_here != address else []
    return [address._replace(host=host) for host in hosts] or [address.from_here]


def own_hosts() -> list[str]:
    """From the system's list of adapters, so nothing is sent and nothing is looked up."""
    listed = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    found = [ipaddress.IPv4Address(ip) for ip in listed if isinstance(ip, str)]
    usable = [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
    # Home networks come first, and last the range that containers and virtual machines take.
    return sorted(usable, key=lambda host: (not host.startswith("192.168."), host[:4] == "172."))
