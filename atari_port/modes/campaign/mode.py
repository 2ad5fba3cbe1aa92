"""The rules and files of the campaign, as the shell asks for them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from atari_port.content import ContentPack
from atari_port.files.json_input import Field
from atari_port.kit.mode import FieldMode
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.computer.players import Cyborg, Moron
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.edition import EDITIONS, CampaignEdition
from atari_port.modes.campaign.rules.setup import SIDES, Setup
from atari_port.modes.campaign.storage.match_file import read_setup
from atari_port.session import Glance, Seat


class CampaignMode(FieldMode[Setup, Battle, CampaignEdition]):
    name = "campaign"
    setup_type = Setup
    sides = len(SIDES)
    all_rules = EDITIONS

    def start(self, setup: Setup, content: ContentPack) -> Battle:
        return Battle(self.rules, setup, content)

    def computer(self, game: Battle, seat: int) -> Seat:
        return (Moron if game.players[seat].level is Skill.MORON else Cyborg)(game, seat)

    def ways_in(self, game: Battle) -> Sequence[tuple[str, Order]]:
        """Not in a person's turn, where the viewer would find the other side under their hands."""
        return () if game.side in game.people else super().ways_in(game)

    def renewed(self, setup: Setup, edition: int) -> Setup:
        old, new = self.all_rules[edition], self.rules
        if old is new:
            return setup
        if setup.arsenal == old.plans.arsenal:
            setup = replace(setup, arsenal=new.plans.arsenal)
        if setup.map in old.plans.maps.values():
            setup = replace(setup, map=new.plans.maps.get(setup.map.name, setup.map))
        players = tuple(new.ladder.renewed(player) for player in setup.players)
        return replace(setup, players=players).under(new.figures)

    def saves_after(self, before: Battle, after: Battle) -> bool:
        """Also whenever the dice have been thrown, so that quitting cannot undo a miss."""
        return after.at_checkpoint or (bool(after.people) and before.dice.state != after.dice.state)

    def read_setup(self, match: Field, *, needs_seed: bool = False) -> Setup:
        return read_setup(self.rules, match, is_whole=needs_seed)

    def glance(self, match: Any, turns: str) -> Glance:
        names = (player.get("name") or player["squad"]["name"] for player in match["players"])
        return super().glance(match, turns)._replace(players=tuple(names))


CAMPAIGN = CampaignMode()
