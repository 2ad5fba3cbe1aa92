"""All that the shell asks of Horde."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from atari_port.audio.themes import add_theme
from atari_port.content import ContentPack
from atari_port.core import Screen
from atari_port.files.records import Readers, write_record
from atari_port.kit.mode import FieldMode
from atari_port.kit.pictures import FieldProjection
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.orders import TICK, Order
from atari_port.modes.horde.computer.players import Cyborg, Moron
from atari_port.modes.horde.online import HordeOnline
from atari_port.modes.horde.pictures.page import HordePage
from atari_port.modes.horde.rules.actors import Deed
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.honours import grade
from atari_port.modes.horde.rules.mission_files import built_in_name, read_mission
from atari_port.modes.horde.rules.missions import Mission
from atari_port.modes.horde.rules.phase import Phase
from atari_port.modes.horde.rules.setup import CLASS_READER, HordeSetup
from atari_port.replay import Replay
from atari_port.replay.projection import Feat
from atari_port.session import Seat, Session
from atari_port.session.mode import Results

if TYPE_CHECKING:
    from atari_port.ui.screens import Screens

STATISTICS = (Deed.DAMAGE, Deed.KILLS, Deed.CREDITS, Deed.HEALING, Deed.WRECKS)


class _HordeProjection(FieldProjection):
    """A round is a wave, and a shot is one tank's part in a volley."""

    def round_of(self, game: HordeGame) -> int:
        return game.wave

    def begins_shot(self, game: HordeGame, command: Order) -> bool:
        return command == TICK and game.phase is Phase.VOLLEY and bool(game.next_shooter)

    def ends_shot(self, game: HordeGame) -> bool:
        return True

    def judge(self, before: HordeGame, after: HordeGame) -> Feat:
        if not (shooter := before.next_shooter):
            return Feat()
        deeds, name = after.tanks[shooter.seat].deeds, before.names[shooter.seat]
        kills, damage = (deeds[deed] - shooter.deeds[deed] for deed in (Deed.KILLS, Deed.DAMAGE))
        caption = f"{name} destroys {kills}" if kills else f"{name}: {damage} damage"
        return Feat(caption, kills, damage)


class Horde(FieldMode[HordeSetup, HordeGame]):
    name = "horde"
    setup_type = HordeSetup
    theme = add_theme(Path(__file__).with_name("theme.txt"))

    def start(self, setup: HordeSetup, content: ContentPack) -> HordeGame:
        return HordeGame(setup, content)

    def computer(self, game: HordeGame, seat: int) -> Seat:
        return Moron(game, seat) if game.players[seat].level is Skill.MORON else Cyborg(game, seat)

    def online(self) -> HordeOnline:
        return HordeOnline(self)

    def readers(self, *, opens_files: bool) -> Readers:
        return {Mission: partial(read_mission, opens_files=opens_files), **CLASS_READER}

    def write_setup(self, setup: HordeSetup) -> dict[str, object]:
        match = write_record(setup)
        match["options"]["map"] = built_in_name(setup.options.map) or match["options"]["map"]
        for player in match["players"]:
            if player["class"] is None:
                del player["class"]
        return dict(match)

    def log(self, session: Session[HordeGame]) -> Iterator[dict[str, Any]]:
        before = session.game
        for game in session.steps():
            if game.all_failures > before.all_failures:
                yield {"event": "wave", "wave": before.wave, "beaten": False}
            elif len(game.hauls) > len(before.hauls):
                wave = {"event": "wave", "wave": before.wave, "beaten": True}
                yield wave | {"credits": game.hauls[-1].collected, "grade": grade(game.hauls[-1:])}
            before = game
        yield from super().log(session)

    def results(self, game: HordeGame) -> Results:
        outcome = (
            f"won with grade {grade(game.hauls)}" if game.is_won else f"lost in wave {game.wave}"
        )
        tanks = sorted(game.tanks, key=lambda tank: -tank.deeds[Deed.DAMAGE])
        return Results(
            f"horde, {game.mission.name}, {game.difficulty}, seed {game.seed}: {outcome}",
            ("Player", "Class", *(deed.capitalize() for deed in STATISTICS)),
            [(game.names[t.seat], t.role.value, *(t.deeds[d] for d in STATISTICS)) for t in tanks],
        )

    def winner_name(self, game: HordeGame, winner: int) -> str:
        return "The team"

    def page(self, game: HordeGame, screen: Screen, tick: int) -> HordePage:
        return HordePage(screen)

    def projection(self, replay: Replay) -> FieldProjection:
        return _HordeProjection(replay, self)

    def screens(self) -> "type[Screens]":
        from atari_port.modes.horde.screens.main import HordeScreens

        return HordeScreens


HORDE = Horde()
