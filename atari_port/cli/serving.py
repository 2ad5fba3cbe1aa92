"""What `scorch serve` and `scorch web` do."""

import argparse
import asyncio
import logging
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from functools import partial

from atari_port.cli.common import chosen_content
from atari_port.errors import ScorchError
from atari_port.files import locks
from atari_port.files.json_input import Field
from atari_port.net import folders, games, membership
from atari_port.net.invite import LOOPBACK, Address, page_at, read_server
from atari_port.net.room_key import given_key
from atari_port.net.server import memory, site
from atari_port.net.server.callers import read_proxy
from atari_port.net.server.certificate import Certificate
from atari_port.net.server.lobby import Lobby
from atari_port.net.server.origins import admitted
from atari_port.net.server.pages import Pages
from atari_port.net.server.sockets import Server, listen

_HIGHEST_PORT = 65535

log = logging.getLogger("scorch")


def serve(arguments: argparse.Namespace) -> None:
    address = Address.read(Field(arguments.listen, "--listen"))
    if arguments.key and not arguments.certificate:
        raise ScorchError("--key: needs --certificate")
    certificate = arguments.certificate and Certificate(arguments.certificate, arguments.key)
    _keep_rooms(arguments, "rooms", address, certificate, print, given_key(arguments.room_key_file))


def web(arguments: argparse.Namespace) -> None:
    def announce(url: str) -> None:
        print(page := page_at(url))
        if not arguments.no_open:  # in a thread, since opening some browsers waits for their end
            threading.Thread(target=_open_browser, args=[page], daemon=True).start()

    port = arguments.port
    if not (port.isdecimal() and len(port) <= 5 and int(port) <= _HIGHEST_PORT):
        Field(port, "--port").expect(f"a number from 0 to {_HIGHEST_PORT}")
    if not site.find(arguments.site):
        raise ScorchError(site.NOT_BUILT)
    _keep_rooms(arguments, "web", Address(LOOPBACK, int(port)), None, announce)


def public_url(arguments: argparse.Namespace) -> str:
    typed = arguments.public_url
    return "" if typed is None else read_server(Field(typed, "--public-url"))


def _open_browser(page: str) -> None:
    if not webbrowser.open(page):
        log.warning("no browser could be started; open %s in one", page)


def _keep_rooms(
    arguments: argparse.Namespace,
    folder_name: str,
    address: Address,
    certificate: Certificate | None,
    on_listening: Callable[[str], None],
    room_key: str = "",
) -> None:
    def announce() -> None:
        on_listening(public or url)
        if public:
            log.info("listening at %s", url)
        browsers = " and the game for browsers" if pages.has_site else f"; {site.NOT_BUILT}"
        if pages.has_site and (public or address.from_here == address):  # 0.0.0.0 is no link
            browsers += f" at {page_at(public or url)}"
        who = "whoever has the key" if room_key else "anybody"
        log.info("serving rooms for %s, with the %s content%s", who, packs[0].name, browsers)

    public = public_url(arguments)
    pages = Pages(site.find(arguments.site), admitted(arguments.allow_origin, public))
    proxies = [read_proxy(Field(each, "--trust-proxy")) for each in arguments.trust_proxy]
    folder, packs = folders.folder(folder_name), membership.packs_with(chosen_content(arguments))
    server = Server(
        folder, packs, pages=pages, room_key=room_key, proxies=proxies, public_url=public
    )
    try:
        lock = locks.claim(folder / "server.lock")
    except TimeoutError:
        problem = "another server keeps its rooms here; give this one its own SCORCH_HOME"
        raise ScorchError(f"{folder}: {problem}") from None
    with lock, listen(address) as listener:
        scheme, port = "wss" if certificate else "ws", listener.getsockname()[1]
        url = f"{scheme}://{address._replace(port=port)}"
        logging.basicConfig(format="%(asctime)s %(message)s", level=logging.INFO)
        _load_the_modes()
        memory.take_charge()
        asyncio.run(_serve_until_stopped(server, listener, certificate, announce))


def _load_the_modes() -> None:
    """Or the first room of each would keep the others waiting while its files are read."""
    for name in games.online_modes():
        Lobby.of(membership.plain_match(name))


async def _serve_until_stopped(
    server: Server,
    listener: socket.socket,
    certificate: Certificate | None,
    announce: Callable[[], None],
) -> None:
    stopped, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stopped.set))
    if sys.platform != "win32":
        ignore = partial(log.info, "SIGHUP: there is no certificate to read again")
        loop.add_signal_handler(signal.SIGHUP, certificate.reload if certificate else ignore)
    async with server.serving(listener, certificate):
        announce()  # only now, so that a script may send a signal as soon as it has read this
        await stopped.wait()
    rooms = len(server.hall.rooms)
    log.info("stopped; the next start resumes %d room%s", rooms, "s" * (rooms != 1))
