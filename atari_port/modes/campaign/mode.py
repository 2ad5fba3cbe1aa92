"""The campaign, as the shell knows it."""

from collections.abc import Iterator, Mapping, Sequence
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from atari_port.audio.themes import add_theme
from atari_port.content import ContentPack
from atari_port.core import Screen
from atari_port.files.json_input import Field
from atari_port.kit.mode import FieldMode
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.computer.players import Cyborg, Moron
from atari_port.modes.campaign.online import CampaignOnline
from atari_port.modes.campaign.pictures.main import CampaignProjection
from atari_port.modes.campaign.pictures.page import FieldPage
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.setup import SIDES, Setup
from atari_port.modes.campaign.rules.unit import State
from atari_port.modes.campaign.storage.match_file import read_setup
from atari_port.replay import Replay
from atari_port.session import Glance, Seat, Session
from atari_port.session.mode import Results
from atari_port.video import Page

if TYPE_CHECKING:
    from atari_port.ui.screens import Screens


class CampaignMode(FieldMode[Setup, Battle]):
    name = "campaign"
    setup_type = Setup
    theme = add_theme(files(__package__) / "theme.txt")

    def start(self, setup: Setup, content: ContentPack) -> Battle:
        return Battle(setup, content)

    def computer(self, game: Battle, seat: int) -> Seat:
        return (Moron if game.players[seat].level is Skill.MORON else Cyborg)(game, seat)

    def ways_in(self, game: Battle) -> Sequence[tuple[str, Order]]:
        """Not in a person's turn, where the viewer would find the other side under their hands."""
        return () if game.side in game.people else super().ways_in(game)

    def saves_after(self, before: Battle, after: Battle) -> bool:
        """Also whenever the dice have been thrown, so that quitting cannot undo a miss."""
        return after.at_checkpoint or (bool(after.people) and before.dice.state != after.dice.state)

    def ports(self, game: Battle) -> Mapping[int, int]:
        return {side: side + 1 for side in SIDES} if game.people == SIDES else {}

    def online(self) -> CampaignOnline:
        return CampaignOnline(self)

    def read_setup(self, match: Field, *, needs_seed: bool = False) -> Setup:
        return read_setup(match, is_whole=needs_seed)

    def glance(self, match: Any, turns: str) -> Glance:
        names = (player.get("name") or player["squad"]["name"] for player in match["players"])
        return super().glance(match, turns)._replace(players=tuple(names))

    def log(self, session: Session[Battle]) -> Iterator[dict[str, Any]]:
        last = session.game
        for battle in session.steps():
            for before, unit in zip(last.units, battle.units, strict=True):
                if unit.state is not before.state:
                    event = "enters" if unit.state is State.FIGHTING else unit.state.name.lower()
                    yield {
                        "event": event,
                        "turn": battle.turn,
                        "seat": unit.side,
                        "tank": unit.tank.name,
                    }
            last = battle
        yield from super().log(session)

    def results(self, game: Battle) -> Results:
        winner = game.verdict.winner if game.verdict else None
        rows: list[tuple[str | int, ...]] = [
            (
                game.names[side],
                "draw" if winner is None else "won" if side == winner else "lost",
                game.count(side, State.DEAD),
                game.count(side, State.FLED),
                game.pay(side, winner),
            )
            for side in sorted(SIDES, key=lambda side: side != winner)
        ]
        about = f"campaign, seed {game.seed}, {game.turn} turns on {game.setup.map.name}"
        return Results(about, ("Squad", "Outcome", "Dead", "Fled", "Pay"), rows)

    def page(self, game: Battle, screen: Screen, tick: int) -> Page:
        return FieldPage(screen)

    def projection(self, replay: Replay) -> CampaignProjection:
        return CampaignProjection(replay, self)

    def screens(self) -> "type[Screens]":
        from atari_port.modes.campaign.screens.main import CampaignScreens

        return CampaignScreens


CAMPAIGN = CampaignMode()
