"""The rules and files of Sums, as the shell asks for them."""

from pathlib import Path

from atari_port.content import ContentPack
from atari_port.files.json_input import Field
from atari_port.kit.mode import FieldMode
from atari_port.kit.rules.contenders import Skill
from atari_port.modes.sums.computer.players import Cyborg, Moron
from atari_port.modes.sums.rules.edition import SumsEdition
from atari_port.modes.sums.rules.game import SumsGame
from atari_port.modes.sums.rules.problems import Problem
from atari_port.modes.sums.rules.setup import SumsSetup
from atari_port.session import Seat


class Sums(FieldMode[SumsSetup, SumsGame, SumsEdition]):
    name = "sums"
    is_real_time = True
    setup_type = SumsSetup
    all_rules = SumsEdition.all_in(Path(__file__).with_name("editions"))

    def read_setup(self, match: Field, *, needs_seed: bool = False) -> SumsSetup:
        """What this edition lacks is refused."""
        setup, figures = super().read_setup(match, needs_seed=needs_seed), self.rules.figures
        lacking = f"edition {self.edition} of sums has no"
        if setup.options.pace not in figures.paces:
            match.fail(f'options.pace: {lacking} pace "{setup.options.pace.value}"')
        if setup.options.tables and not figures.table_length:
            match.fail(f"options.tables: {lacking} single times tables")
        if setup.practice and not figures.coaching:
            match.fail(f"practice: {lacking} sums to practise")
        for text in setup.practice:
            try:
                Problem.read(text)
            except ValueError as error:
                match.fail(f"practice: {error}")
        return setup

    def start(self, setup: SumsSetup, content: ContentPack) -> SumsGame:
        return SumsGame(self.rules, setup, content)

    def computer(self, game: SumsGame, seat: int) -> Seat:
        return Moron(game) if game.players[seat].level is Skill.MORON else Cyborg(game)


SUMS = Sums()
