from typing import Any

from atari_port.content import ContentPack
from atari_port.core import Battlefield
from atari_port.files.json_input import Field
from atari_port.session import Glance, Mode
from rom_tests.support.balloons.rules import FLIGHTS, TICK, Balloons, Move, Party


class BalloonMode(Mode[Party, Balloons]):
    name = "balloons"

    def start(self, setup: Party, content: ContentPack) -> Balloons:
        hills = Battlefield(content, seed=1)
        hills.generate()
        return Balloons(setup, hills.screen, (0,) * len(setup.people))

    def read_setup(self, match: Field, *, needs_seed: bool = False) -> Party:
        people = match.members(("version", "mode", "people"), required=["people"])["people"]
        return Party(tuple(seat.boolean() for seat in people.elements()))

    def write_setup(self, setup: Party) -> dict[str, object]:
        return {"people": list(setup.people)}

    def read_command(self, word: str) -> Move | None:
        return {"t": TICK, "p": Move(0), "p1": Move(1)}.get(word)

    def write_command(self, move: Move) -> str:
        return "t" if move == TICK else f"p{move.seat or ''}"

    def glance(self, match: Any, turns: str) -> Glance:
        is_over = turns.count("\n") + 1 == FLIGHTS and "\n-" not in turns
        return Glance(("Guest",) * len(match["people"]), any(match["people"]) and not is_over)


BALLOONS = BalloonMode()
