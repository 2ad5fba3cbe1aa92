"""All that the shell asks of the classic game."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from atari_port.content import ContentPack
from atari_port.core import Action, Command, Phase, Screen, Setup
from atari_port.core.setup_json import setup_from_json, setup_to_json
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.modes.classic import report as turn_log
from atari_port.modes.classic.online import ClassicOnline
from atari_port.modes.classic.pictures.display import battle_page
from atari_port.modes.classic.pictures.exact.projection import ByPace
from atari_port.modes.classic.pictures.timing import ByClock
from atari_port.modes.classic.rules import letters
from atari_port.modes.classic.rules.simulation import ClassicGame
from atari_port.modes.classic.rules.variant import NOT_THE_ORIGINAL, Variant
from atari_port.replay import Replay
from atari_port.replay.projection import Projection
from atari_port.session import Glance, Mode, Session
from atari_port.session.mode import Results
from atari_port.video import Page

if TYPE_CHECKING:
    from atari_port.ui.screens import Screens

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

    def resume(self, session: Session[ClassicGame]) -> None:
        """The are-you-sure box was about leaving, and the player has come back."""
        if session.game.phase is Phase.CONFIRM:
            session.give(Command(Action.LEAVE))

    def ways_in(self, game: ClassicGame) -> Sequence[tuple[str, Command]]:
        label = f"Take over as {game.names[game.mover]}"
        return [(label, _TAKE_SEAT)] if game.allows(_TAKE_SEAT) else []

    def saves_after(self, before: ClassicGame, after: ClassicGame) -> bool:
        return before.phase is not after.phase or before.phase not in _STEPPING_PHASES

    def ports(self, game: ClassicGame) -> Mapping[int, int]:
        return {seat: game.setup.players[seat].port for seat in game.people}

    def online(self) -> ClassicOnline:
        return ClassicOnline(self)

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
        names = [(player.get("name") or player["level"]).capitalize() for player in players]
        has_people = (
            "human" in [player["level"].lower() for player in players] or _SEAT_TAKEN in turns
        )
        is_over = _LAST_TURN.fullmatch(turns[turns.rfind("\n") + 1 :].strip())
        remark = NOT_THE_ORIGINAL if match.keys() & Variant._fields else ""
        return Glance(tuple(names), has_people and not is_over, remark)

    def log(self, session: Session[ClassicGame]) -> Iterator[turn_log.Line]:
        return turn_log.lines(session)

    def results(self, game: ClassicGame) -> Results:
        setup, rounds = game.setup, game.setup.options.rounds
        levels = {seat: player.level.name.lower() for seat, player in enumerate(setup.players)}
        about = f"seed {setup.seed}, {rounds} round{'s' if rounds > 1 else ''}"
        return Results(
            ", ".join(filter(None, (about, self.remark(setup)))),
            ("Place", "Name", "Level", "Points", "Hits", "Earned"),
            [
                (place, name, levels.get(number, "team"), points, hits, earned)
                for place, (number, name, points, hits, earned) in enumerate(game.ranking, start=1)
            ],
        )

    def page(self, game: ClassicGame, screen: Screen, tick: int) -> Page:
        return battle_page(game, screen, tick)

    def projection(self, replay: Replay) -> Projection:
        return ByClock(replay) if replay.pace is None else ByPace(replay, replay.pace)

    def screens(self) -> "type[Screens]":
        from atari_port.modes.classic.screens.main import ClassicScreens

        return ClassicScreens


CLASSIC = Classic()
