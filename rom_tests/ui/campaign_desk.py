"""Works the campaign with no window."""

from ui_desk import Desk

from atari_port.content import built_in
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.rules.figures import Part
from atari_port.modes.campaign.screens.battle import BattleStage
from atari_port.modes.campaign.screens.ledger import Ledger
from atari_port.replay.saves import Save
from atari_port.session import Session
from atari_port.video import Point, in_picture
from rom_tests.support.campaign import EDITION, FLOOR, field, tank

FRAIL = tank(damage={Part.HULL: 84, Part.TURRET: 44})
DUEL = field({5: tank("spike", experience=99)}, {6: FRAIL})


class Player(Desk):
    def __init__(self, setup=None, edition=EDITION.number, session=None):
        session = session or (setup and Session(CAMPAIGN.in_edition(edition), setup, built_in()))
        super().__init__(session and Save(session))
        self.ready()

    @property
    def ledger(self):
        front = self.host.front
        return front if isinstance(front, Ledger) else front.ledger

    def row(self, start):
        lines = enumerate(self.ledger.sheet.lines)
        return next(row for row, line in lines if line.label.strip().startswith(start))

    def take(self, *starts):
        for start in starts:
            while self.ledger.selected is not self.ledger.sheet.lines[self.row(start)]:
                self.tap("down")
            self.tap("return")

    def ready(self):
        self.wait()
        with self.holding("f4"):
            self.until(
                lambda: (
                    self.stage is not BattleStage
                    or self.host.dialogs
                    or (self.host.stage.is_listening and not self.app.flow.live.playback.busy)
                )
            )

    def play(self, *names, pad=None):
        for name in names:
            self.tap(name, pad=pad)
            self.ready()

    def point_at(self, square, **how):
        self.click(in_picture(Point(square * 8 + 4, FLOOR - 4), self.settings.shown_view), **how)
        self.ready()

    def answer(self, *keys):
        self.wait(30)
        self.play(*keys)

    def change(self, number, **state):
        """Puts a unit in a state that would take long to reach."""
        game = self.game
        game.put(game.units[number]._replace(**state))
        game._shown = None
        self.app.flow.live.playback.jump_to(game.screen)

    def verbs(self):
        return [order.verb for order in self.app.flow.live.session.commands_since()]
