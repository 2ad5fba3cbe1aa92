"""What all practice has in common: it is not saved, and leaving it leads to the title."""

from collections.abc import Sequence

from atari_port.modes.classic.rules.simulation import ClassicGame
from atari_port.modes.classic.screens.battle import BattleStage
from atari_port.replay.unsaved import Unsaved
from atari_port.session import Session
from atari_port.ui.flow import Flow
from atari_port.ui.host import Entry, Host
from atari_port.ui.play.live_game import LiveGame


class PracticeStage(BattleStage):
    def __init__(self, host: Host, flow: Flow, session: Session[ClassicGame]) -> None:
        flow.live, flow.playing = LiveGame(host, Unsaved(session)), True
        super().__init__(host, flow.live, on_done=flow.show_title, on_leave=flow.show_title)
        self._leave = Entry("Leave the practice", flow.show_title)
        self._exits = dict.fromkeys(self._exits, self._leave)

    def entries(self) -> Sequence[Entry]:
        return (self._leave,)
