"""Frames go on while a save is written, and no shot is seen before it is safe."""

from types import SimpleNamespace

import pytest
from ui_desk import Desk, duel

from atari_port.content import built_in
from atari_port.core import Action
from atari_port.errors import ScorchError
from atari_port.replay.saves import Save, last_game


class SlowDisk:
    def __init__(self, desk):
        self.jobs = []
        desk.host.platform.write_in_background = self._take

    def _take(self, write):
        assert all(job.done for job in self.jobs), "two writes at once"
        self.jobs.append(SimpleNamespace(done=False))
        job = self.jobs[-1]

        def finish():
            if not job.done:
                job.done = True
                write()

        job.result = finish
        return job


@pytest.fixture
def desk():
    return Desk(duel()).skip_shops()


def saved_actions():
    return [command.action for command in last_game(built_in()).session.commands_since()]


def test_a_shot_waits_for_its_save_while_the_menus_work(desk):
    disk, playback = SlowDisk(desk), desk.app.flow.live.playback
    desk.tap("space")
    waiting = playback.frames_left
    desk.wait(30)
    assert playback.frames_left == waiting > 0
    assert Action.FIRE not in saved_actions()
    desk.tap("f1")
    assert desk.box
    desk.tap("escape")

    disk.jobs[0].result()
    desk.wait()
    assert playback.frames_left < waiting
    assert Action.FIRE in saved_actions()


def test_closing_the_window_waits_for_the_write(desk):
    SlowDisk(desk)
    desk.tap("space")
    desk.app.flow.shut_down()
    assert Action.FIRE in saved_actions()


def test_a_write_that_fails_is_told_and_made_good(desk):
    def refuse():
        raise ScorchError("the disk is full")

    disk = SlowDisk(desk)
    desk.tap("space")
    disk.jobs[0].done, disk.jobs[0].result = True, refuse
    desk.wait()
    assert desk.host.warning == "The game is not being saved. the disk is full"
    desk.app.flow.shut_down()
    assert Action.FIRE in saved_actions()


def test_a_rematch_waits_for_the_end_of_the_last_game_to_be_written(desk):
    disk, first = SlowDisk(desk), desk.app.flow.live
    desk.tap("space")
    desk.host.stage.entries()[-1].choose()
    desk.choose("Yes")
    desk.wait(30)
    desk.tap("right", "return")
    assert desk.app.flow.live is not first
    disk.jobs[0].result()
    desk.wait()
    desk.app.flow.shut_down()
    assert Save.resuming(first.saved_as, built_in()).session.game.over
