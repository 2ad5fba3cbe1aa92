"""A bot as the window uses it: asked again every frame, and never waited for."""

from multiprocessing.connection import wait

from atari_port import content
from atari_port.core import CONTINUE, Action, Level, Options, Player, Setup
from atari_port.library.bot_seat import BotProcess, BotSeat
from atari_port.modes.classic.mode import CLASSIC
from atari_port.session import Session

DIES = """
import atari_port, os
class Dies(atari_port.Bot):
    def shop(self, match):
        while not os.path.exists("now"): pass
        os._exit(3)
    def take_turn(self, match): pass
"""


def test_a_bot_that_dies_between_two_frames_forfeits(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "dies.py").write_text(DIES)
    setup = Setup(1, Options(), (Player(Level.HUMAN), Player(Level.MORON)))
    process = BotProcess.loaded("dies.py")
    seat = BotSeat(process, time_limit=600)
    session = Session(CLASSIC, setup, content.built_in(), {0: seat})
    session.give(CONTINUE)
    assert session.next_command(wait=False) is None
    (tmp_path / "now").touch()
    assert wait([process.child.pipe], 60)
    assert session.next_command(wait=False).action is Action.LEAVE
    assert seat.forfeit == "round 1: its process ended"
