"""Importing this keeps the process on loopback. Python tells it of each call before making it."""

import ipaddress
import os
import socket
import sys
from pathlib import Path
from typing import Any

REPORT = "SCORCH_TEST_LISTENERS"  # names the file that lists what a test has tried to listen on

_LOOK_UPS = ("socket.getaddrinfo", "socket.gethostbyname", "socket.gethostbyaddr")
_CONTACTS = ("socket.bind", "socket.connect", "socket.sendto", "socket.sendmsg")


def _is_loopback(host: Any) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def _check(event: str, details: tuple[Any, ...]) -> None:
    if event in _LOOK_UPS:
        host = details[0]
    elif event in _CONTACTS and details[0].family in (socket.AF_INET, socket.AF_INET6):
        host = details[1] and details[1][0]
    else:
        return
    if host is None or _is_loopback(host):
        return
    # The game would show the error and go on, so the test is failed through the report. A mere
    # contact is only refused, since keys pressed at random may spell the name of a server.
    if event == "socket.bind" and REPORT in os.environ:
        with Path(os.environ[REPORT]).open("a") as report:
            print(details[1], file=report)
    raise PermissionError(f"tests stay on loopback, and {host!r} is beyond it")


sys.addaudithook(_check)
