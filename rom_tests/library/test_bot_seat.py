"""A bot as the window uses it: asked again every frame, and never waited for."""

from multiprocessing.connection import wait

from atari_port import content
from atari_port.core import CONTINUE, Action, Game, Level, Options, Player, Setup
from atari_port.library.bot_seat import BotProcess, BotSeat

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
    game, process = Game(setup, content.built_in()), BotProcess.loaded("dies.py")
    seat = BotSeat(process, setup, content.built_in(), time_limit=600)
    game.apply(CONTINUE)
    seat.tell(CONTINUE)
    assert seat.next_command(game, wait=False) is None
    (tmp_path / "now").touch()
    assert wait([process.child.pipe], 60)
    assert seat.next_command(game, wait=False).action is Action.LEAVE
    assert seat.forfeit == "round 1: its process ended"
