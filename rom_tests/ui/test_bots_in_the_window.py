import time

from ui_desk import Desk, duel

from atari_port.core import Level, Phase
from atari_port.library.bot_seat import BotProcess, BotSeat
from atari_port.modes.classic.screens.battle import BattleStage


def watch_first_round(spec, **limits):
    setup = duel(rival=Level.MORON, seed=8, missiles="hare")
    process = BotProcess(spec)
    desk = Desk(setup, {0: BotSeat(process, **limits)})
    warnings, deadline = set(), time.monotonic() + 60
    while desk.game.phase is not Phase.RESULTS:
        desk.tap("SPACE") if desk.game.phase is Phase.AIM else desk.wait()
        assert desk.stage is BattleStage
        assert time.monotonic() < deadline
        warnings.add(desk.host.warning)
    process.close()
    return desk.game, warnings - {None, ""}


def test_a_bot_shops_unseen_and_plays_its_seat_whatever_keys_are_pressed():
    game, warnings = watch_first_round("example")
    assert (game.ranking[0].number, warnings) == (0, set())
    assert game.tanks[0].stock[2] > 0


def test_a_stalling_bot_does_not_hold_up_the_window(tmp_path):
    (tmp_path / "stall.py").write_text(
        "import atari_port, time\n"
        "class Stall(atari_port.Bot):\n"
        "    def take_turn(self, match): time.sleep(600)\n"
    )
    game, warnings = watch_first_round(str(tmp_path / "stall.py"), time_limit=0.5)
    assert game.ranking[0].number == 1
    assert warnings == {"HUMAN1 forfeits in round 1: took more than 0.5 s"}
