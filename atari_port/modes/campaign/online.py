"""Two people fight over the network, and each brings a squad that is stored at their own end."""

from collections.abc import Mapping, Sequence

from atari_port.files.records import write_record
from atari_port.kit.online import FieldOnline
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.orders import STOP, Order
from atari_port.modes.campaign.computer.players import Cyborg, Moron
from atari_port.modes.campaign.mode import CampaignMode
from atari_port.modes.campaign.rules.actions import EQUIP, GUARD
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.driving import GATE, GO, TURN
from atari_port.modes.campaign.rules.setup import SIDES, Options
from atari_port.modes.campaign.rules.spelling import respelled
from atari_port.modes.campaign.storage.match_file import ANY_MAP
from atari_port.modes.campaign.storage.room_series import CampaignSeries
from atari_port.modes.campaign.storage.store import SquadStore
from atari_port.session import Seat
from atari_port.session.online import Choice, Value
from atari_port.session.series import OnlineWithSeries
from atari_port.terminal import warn

_WINDS = {0: "no wind", 10: "light wind", 20: "breezy", 40: "windy"}

STANDARD_SQUAD = "A standard squad"


class CampaignOnline(FieldOnline[Battle], OnlineWithSeries[Battle]):
    about = "A duel of squads, while others watch"
    seats = range(len(SIDES), len(SIDES) + 1)
    brought = ("squad",)

    def __init__(self, mode: CampaignMode) -> None:
        super().__init__(mode)
        self._edition = mode.rules
        self.series = CampaignSeries(mode.rules) if mode.rules.series else None
        maps = {ANY_MAP: "any map"} | {
            key: plan.name for key, plan in mode.rules.plans.maps.items()
        }
        self.options = {
            "map": Choice(tuple(maps), ANY_MAP, about="The field of battle", words=maps),
            "turns": Choice((20, 40, 60, 100), Options.turns, about="After so many, it is a draw"),
            "wind": Choice(
                tuple(_WINDS), Options.wind, about="The strongest that it can blow", words=_WINDS
            ),
        }

    def gist(self, options: Mapping[str, Value]) -> Sequence[str]:
        field, turns, wind = super().gist(options)
        return field, f"{turns} turns", wind if wind in _WINDS.values() else f"wind {wind}"

    def belongings(self) -> Mapping[str, Mapping[str, object]]:
        ready = [squad for squad in SquadStore(warn).squads() if squad.fighters and not squad.away]
        figures, arsenal = self._edition.figures, self._edition.plans.arsenal
        ready = [respelled(squad.under(figures), arsenal) for squad in ready]
        stored = {squad.name: {"squad": write_record(squad)} for squad in ready}
        return {**stored, STANDARD_SQUAD: {}}

    def bot(self, level: str, game: Battle, seat: int) -> Seat:
        return (Moron if level == Skill.MORON.value else Cyborg)(game, seat)

    def ending(self, game: Battle) -> None:
        """A draw at the owner's word would save a squad from any defeat. Either may give up."""

    def predicts(self, game: Battle, command: Order) -> bool:
        """A step under the eyes of a guard throws the dice."""
        is_watched = any(unit.on_guard for unit in game.fighting(1 - game.side))
        return command.verb in (TURN, GATE, GUARD, EQUIP) or (command.verb == GO and not is_watched)

    def giver(self, game: Battle, command: Order) -> int | None:
        return None if command == STOP else super().giver(game, command)
