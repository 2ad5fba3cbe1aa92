"""The name and the addresses that the player last chose for playing online."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.net import folders
from atari_port.net.messages import Name
from atari_port.net.shapes import Vocabulary, added, write
from atari_port.ui.host import Host

LONGEST_ADDRESS = 220
_MOST_BYTES = 4096


@dataclass
class Usual:
    """Its file is tagged with the name of this class."""

    name: Name = ""
    server: Annotated[str, LONGEST_ADDRESS] = ""
    version: int = 1
    public_url: Annotated[str, LONGEST_ADDRESS] = added(4, "")


def recall() -> Usual:
    with suppress(ScorchError, OSError):
        data = storage.read_limited(folders.folder("") / "usual.json", _MOST_BYTES)
        usual: Usual = Vocabulary(Usual).read(data)
        return usual
    return Usual()


def change(host: Host, **members: str) -> None:
    usual = recall()
    vars(usual).update(members)
    try:
        storage.write_atomically(folders.folder("") / "usual.json", write(usual).encode())
    except (ScorchError, OSError) as error:
        host.warn(str(error))
