"""The rules and files of the classic game, as the shell asks for them."""

import re
from collections.abc import Sequence
from typing import Any

from atari_port.content import ContentPack
from atari_port.core import Action, Command, Phase, Setup
from atari_port.core.setup import NAME_LENGTH
from atari_port.core.setup_json import setup_from_json, setup_to_json
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.modes.classic.rules import letters
from atari_port.modes.classic.rules.simulation import ClassicGame
from atari_port.modes.classic.rules.variant import NOT_THE_ORIGINAL, Variant
from atari_port.session import Glance, Mode

_STEPPING_PHASES = (Phase.AIM, Phase.HOVER, Phase.SPY)
_TAKE_SEAT = Command(Action.TAKE_SEAT)
_SEAT_TAKEN = f" {letters.spell(_TAKE_SEAT)}"
# Among people, a line that ends in a shop leads to the next round, and this one to game over.
_LAST_TURN = re.compile(r"[0-9a-fA-F]{8}\s(.*\s)?(Q|[2-9]c|c\s+c)")


class Classic(Mode[Setup, ClassicGame]):
    name = "classic"
    has_prelude = True

    def start(self, setup: Setup, content: ContentPack) -> ClassicGame:
        return ClassicGame(setup, content)

    def is_original(self, setup: Setup) -> bool:
        return setup.is_original

    def remark(self, setup: Setup) -> str:
        return "" if setup.is_original else f"{NOT_THE_ORIGINAL}: {Variant.of(setup).names}"

    def on_resuming(self, game: ClassicGame) -> Sequence[Command]:
        """The are-you-sure box was about leaving, and the player has come back."""
        return [Command(Action.LEAVE)] if game.phase is Phase.CONFIRM else []

    def ways_in(self, game: ClassicGame) -> Sequence[tuple[str, Command]]:
        label = f"Take over as {game.names[game.mover]}"
        return [(label, _TAKE_SEAT)] if game.allows(_TAKE_SEAT) else []

    def saves_after(self, before: ClassicGame, after: ClassicGame) -> bool:
        return before.phase is not after.phase or before.phase not in _STEPPING_PHASES

    def read_setup(self, match: Field, *, needs_seed: bool = False) -> Setup:
        setup = setup_from_json(match, needs_seed=needs_seed, ignored=Variant._fields)
        return Variant.read(match, opens_files=not needs_seed).applied(setup)

    def write_setup(self, setup: Setup) -> dict[str, object]:
        variant = Variant.of(setup)
        if variant.is_original and not setup.is_original:
            raise ScorchError("a game whose map or arsenal comes from no plan cannot be stored")
        return setup_to_json(setup) | variant.write()

    def read_command(self, word: str) -> Command | None:
        return letters.COMMANDS.get(word)

    def write_command(self, command: Command) -> str:
        return letters.spell(command)

    def name_command(self, command: Command) -> str:
        return command.action.name

    def glance(self, match: Any, turns: str) -> Glance:
        players = match["players"]
        names = [_called(player, number) for number, player in enumerate(players, start=1)]
        has_people = (
            "human" in [player["level"].lower() for player in players] or _SEAT_TAKEN in turns
        )
        is_over = _LAST_TURN.fullmatch(turns[turns.rfind("\n") + 1 :].strip())
        remark = NOT_THE_ORIGINAL if match.keys() & Variant._fields else ""
        return Glance(tuple(names), has_people and not is_over, remark)


def _called(player: Any, number: int) -> str:
    """As the core's `name_player` does, since starting every listed game would take too long."""
    level = player["level"].capitalize()
    stem = "HUMAN" if level == "Human" else level[: NAME_LENGTH - 1]
    return (player.get("name") or "").capitalize() or f"{stem}{number}"


CLASSIC = Classic()
