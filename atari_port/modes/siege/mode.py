"""The rules and files of Siege, as the shell asks for them."""

from dataclasses import replace
from pathlib import Path

from atari_port.content import ContentPack
from atari_port.files.json_input import Field
from atari_port.kit.mode import FieldMode
from atari_port.kit.rules.contenders import Skill
from atari_port.modes.siege.computer.players import Cyborg, Moron
from atari_port.modes.siege.rules.edition import SiegeEdition
from atari_port.modes.siege.rules.game import SiegeGame
from atari_port.modes.siege.rules.raid import raid_of
from atari_port.modes.siege.rules.setup import SiegeOptions, SiegeSetup
from atari_port.session import Seat


class Siege(FieldMode[SiegeSetup, SiegeGame, SiegeEdition]):
    name = "siege"
    is_real_time = True
    setup_type = SiegeSetup
    all_rules = SiegeEdition.all_in(Path(__file__).with_name("editions"))

    def start(self, setup: SiegeSetup, content: ContentPack) -> SiegeGame:
        return SiegeGame(self.rules, setup, content)

    def computer(self, game: SiegeGame, seat: int) -> Seat:
        return Moron(game) if game.players[seat].level is Skill.MORON else Cyborg(game)

    def renewed(self, setup: SiegeSetup, edition: int) -> SiegeSetup:
        level = min(setup.options.level, self.rules.levels[-1])
        army = setup.options.army if edition == self.edition else None  # as prices may differ
        return replace(setup, options=replace(setup.options, level=level, army=army))

    def read_setup(self, match: Field, *, needs_seed: bool = False) -> SiegeSetup:
        if (options := match.peek("options")) and (level := options.peek("level")):
            level.integer(1, self.rules.levels[-1])
        setup = super().read_setup(match, needs_seed=needs_seed)
        if options and (fault := self._war_fault(setup.options)):
            options.fail(fault)
        return setup

    def _war_fault(self, options: SiegeOptions) -> str | None:
        if not options.village:
            return None
        if not self.rules.has_war:
            return f"village: edition {self.edition} has no war, but only levels"
        raid = raid_of(self.rules, options)
        fault = raid.war.army_fault(options.army or {}, raid.camp, raid.budget)
        return fault and f"army: {fault}"


SIEGE = Siege()
