"""A host's own server, for one room. It is a process, since the window starves threads."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from atari_port.children import Child, ChildEndedError, Pipe
from atari_port.content import ContentPack
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.net import folders
from atari_port.net.client.tickets import Venue
from atari_port.net.invite import Address, fingerprint
from atari_port.net.server import site
from atari_port.net.server.adapters import from_elsewhere
from atari_port.net.server.origins import Origin, admitted
from atari_port.terminal import warn

_POLL_SECONDS = 0.05
_CLOSING_SECONDS = 10


class OwnServer:
    """It ends with this process. Unless it is closed first, its room can be resumed."""

    def __init__(
        self, venue: Venue, secret: str, packs: Sequence[ContentPack], may_move: bool
    ) -> None:
        """If it `may_move`, it takes any free port when its own is taken."""
        address = Address.read(Field(venue.listen, "the address"))
        site_folder = site.find(Path(venue.site) if venue.site else None)
        origins = admitted(venue.origins, venue.public_url)
        self._child = Child(_serve, address, may_move, secret, packs, site_folder, origins)
        try:
            answer: int | str = self._child.receive()
        except ChildEndedError:
            answer = "the server did not start"
        if isinstance(answer, str):
            self.stop()
            raise ScorchError(answer)
        self.address = address._replace(port=answer)
        if not site_folder:
            warn(site.NOT_BUILT)

    def public_addresses(self) -> dict[Address, str]:
        return from_elsewhere(self.address)

    def close_room(self) -> None:
        with suppress(ChildEndedError):
            self._child.send(None)
            self._child.has_answer(_CLOSING_SECONDS)
        self.stop()

    def stop(self) -> None:
        self._child.kill()


def _serve(
    pipe: Pipe,
    address: Address,
    may_move: bool,
    secret: str,
    packs: Sequence[ContentPack],
    site_folder: Path | None,
    origins: Sequence[Origin],
) -> None:
    import asyncio  # which the window has no need of yet

    from atari_port.net.server.pages import Pages
    from atari_port.net.server.sockets import Server, listen

    async def serve_until_told() -> None:
        async with server.serving(listener):
            while not pipe.poll():
                await asyncio.sleep(_POLL_SECONDS)
            pipe.recv()
            server.hall.close(fingerprint(secret), "the host has left")

    try:
        pages = Pages(site_folder, origins, rooms="one")
        server = Server(folders.folder("hosted"), packs, secret, pages)
        try:
            listener = listen(address)
        except ScorchError:
            if not may_move:
                raise
            listener = listen(address._replace(port=0))
    except (ScorchError, OSError) as error:
        pipe.send(str(error))
        return
    pipe.send(listener.getsockname()[1])
    asyncio.run(serve_until_told())
    pipe.send(None)
