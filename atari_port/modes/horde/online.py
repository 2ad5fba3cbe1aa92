"""Horde online: everybody decides at once, a count starts each wave, and latecomers join."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from atari_port.files.json_input import Field
from atari_port.files.records import read_record
from atari_port.kit.online import FieldOnline
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.orders import Order
from atari_port.modes.horde.mode import COMPUTERS, Horde
from atari_port.modes.horde.rules import orders, words
from atari_port.modes.horde.rules.figures import MAX_TANKS, Difficulty, Role
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.phase import Phase
from atari_port.modes.horde.rules.setup import (
    ANY_CLASS,
    CLASS_READER,
    Defender,
    HordeSetup,
    Waves,
    seed_of,
)
from atari_port.session import Seat
from atari_port.session.online import Choice, Countdown, Value

FIRST_COUNT, CUT, SHORTEST_COUNT, LAST_COUNT = 150, 60, 30, 10  # seconds

_LAST_WORDS = (orders.FIRE, orders.READY, orders.CONCEDE)


class HordeOnline(FieldOnline[HordeGame]):
    about = "All together against waves of robots"
    seats = range(1, MAX_TANKS + 1)
    latecomers_hear = "You join in before the next wave"

    def __init__(self, mode: Horde) -> None:
        super().__init__(mode)
        missions, figures = mode.rules.missions, mode.rules.figures
        names = {key: mission.name for key, mission in missions.items()}
        waves = {key: f"{len(one.waves)} waves of robots" for key, one in missions.items()}
        levels = {str(level): words.about_difficulty(figures, level) for level in Difficulty}
        classes = {ANY_CLASS: "One that the team lacks"}
        classes |= {str(role): figures.roles[role].about for role in Role}
        self.options = {
            "map": Choice(tuple(names), next(iter(names)), words=names, abouts=waves),
            "difficulty": Choice([*map(str, Difficulty)], Difficulty.NORMAL.value, abouts=levels),
        }
        if figures.endless:
            abouts = {str(waves): about for waves, about in words.ABOUT_WAVES.items()}
            self.options = {
                **self.options,
                "waves": Choice(tuple(abouts), "mission", abouts=abouts),
            }
        if figures.allies:
            self.levels = (Skill.ALLY.value, *self.levels)
        self.player_options = {"class": Choice(tuple(classes), ANY_CLASS, abouts=classes)}

    def gist(self, options: Mapping[str, Value]) -> Sequence[str]:
        """The daily waves settle the rest."""
        waves, usual = options.get("waves", Waves.MISSION), super().gist(options)[:2]
        if waves == Waves.DAILY:
            return ["the daily waves"]
        return [*usual, "endless"] if waves == Waves.ENDLESS else usual

    def set_up(self, match: Field) -> HordeSetup:
        """The daily waves are those of the server's day."""
        options = match.peek("options")
        waves = options and options.peek("waves")
        if waves and waves.value == Waves.DAILY and isinstance(match.value, dict):
            match = replace(match, value=match.value | {"seed": seed_of(date.today())})
        setup: HordeSetup = super().set_up(match)
        return setup

    def giver(self, game: HordeGame, command: Order) -> int | None:
        return None if command.verb == orders.JOIN else super().giver(game, command)

    def predicts(self, game: HordeGame, command: Order) -> bool:
        return self.giver(game, command) in game.deciders and command.verb not in _LAST_WORDS

    def countdown(self, game: HordeGame) -> Countdown | None:
        """Computers are always ready, so only people count."""
        ready = sum(game.tanks[seat].is_ready for seat in game.people)
        if game.phase is not Phase.PREPARE or game.verdict or not ready:
            return None
        seconds = max(FIRST_COUNT - CUT * (ready - 1), SHORTEST_COUNT)
        return Countdown(LAST_COUNT if ready == len(game.people) else seconds, orders.BEGIN)

    def admit(self, game: HordeGame, player: Field) -> Order | None:
        if (seat := game.seat_for_latecomer()) is None:
            return None
        latecomer = read_record(Defender, player, readers=CLASS_READER)
        taken = [tank.role for tank in game.tanks if tank.seat != seat]
        team = game.edition.figures.team
        role = latecomer.class_ or next(role for role in team if role not in taken)
        return orders.joining(seat, role, latecomer.name)

    def bot(self, level: str, game: HordeGame, seat: int) -> Seat:
        return COMPUTERS[Skill(level)](game, seat)
