"""Lines of a room's boxes that ask the server for something."""

from collections.abc import Callable

from atari_port.net.client.client import Client
from atari_port.ui.host import Callback, Host


def asking(client: Client, request: Callable[..., object]) -> Callable[[object], None]:
    return lambda value: client.request(request(value))


def closing(host: Host, client: Client, request: object) -> Callback:
    def choose() -> None:
        client.request(request)
        host.close()

    return choose
