from dataclasses import replace

import pytest

from atari_port import content
from atari_port.core import CONTINUE, Action, Command, Level, Options, Phase, Player, Setup
from atari_port.errors import ScorchError
from atari_port.modes.classic.turn_log import WAITS_FOR_NOBODY
from atari_port.replay import Recorder, ReplayMismatchError, read_replay, unfinished
from atari_port.replay.format import MAX_BYTES, format_replay, parse_replay
from atari_port.replay.recorder import path_of
from rom_tests.support.random_play import RandomPlayer, random_setup

PACK = content.built_in()


def played(seed=2, commands=400):
    recorder, player = Recorder(random_setup(seed, humans=True), PACK), RandomPlayer(seed)
    for _ in range(commands):
        game = recorder.game
        if game.phase is Phase.GAME_OVER:
            break
        recorder.apply(CONTINUE if game.phase in WAITS_FOR_NOBODY else player(game))
    return recorder


def whole_state(recorder):
    game = recorder.game
    return game.phase, game.frame, game.draws, game.tanks, game.screen.data.tobytes()


@pytest.mark.parametrize("commands", [0, 1, 57, 400])
def test_a_saved_game_continues_where_it_stopped(commands):
    recorder = played(commands=commands)
    recorder.save()
    resumed = unfinished(PACK)
    assert whole_state(resumed) == whole_state(recorder)
    assert (resumed.id, resumed.replay) == (recorder.id, recorder.replay)


def test_a_finished_game_is_not_offered():
    recorder = played()
    recorder.apply(Command(Action.END_GAME))
    recorder.save()
    assert unfinished(PACK) is None


def test_a_demo_does_not_take_the_place_of_the_last_game():
    recorder = played()
    recorder.save()
    Recorder(Setup(1, Options(), (Player(Level.MORON),) * 2), PACK).save()
    assert unfinished(PACK).id == recorder.id


@pytest.mark.parametrize("seed", range(6))
def test_a_whole_game_survives_the_file_and_is_small(seed):
    replay = played(seed, commands=10**6).replay
    data = format_replay(replay)
    assert parse_replay(data, replay.source) == replay
    assert len(data) < 50_000


def test_a_replay_cut_anywhere_after_its_header_keeps_its_whole_turns():
    replay = played().replay
    data = format_replay(replay)
    for size in range(data.index(b"\n"), len(data) - 1):
        cut = parse_replay(data[:size], "cut")
        assert cut.cut_short
        assert parse_replay(format_replay(cut), "cut") == cut  # writing it back does not hide that
        assert cut.stretches == replay.stretches[: max(0, data[:size].count(b"\n") - 1)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_replay_that_windows_saved_again_still_reads(encoding):
    replay = played().replay
    text = format_replay(replay).decode().replace("\n", "\r\n")
    assert parse_replay(text.encode(encoding), replay.source) == replay


def test_a_wrong_checksum_names_the_turn():
    replay = played().replay
    stretches = list(replay.stretches)
    stretches[3] = stretches[3]._replace(checksum=stretches[3].checksum ^ 1)
    with pytest.raises(ScorchError, match="checksum after turn 3"):
        Recorder.taking_over(replace(replay, stretches=tuple(stretches)), PACK)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b"scorch replay", b"shopping list", "is not a Scorch replay"),
        (b" c\n", b" z\n", r"line \d+ \(turn \d+\): 'z' is not a command"),
        (b" c\n", b" b48\n", "'b48' is not a command"),
        (b" c\n", b" 9999999c\n", "past the limit"),
        (b" c\n", b" f\n", r"in turn \d+, FIRE is not possible"),
        (b"end\n", b"", "is cut short"),
        (b"end\n", b" " * MAX_BYTES, "larger than the limit"),
    ],
    ids=range(7),
)
def test_a_damaged_save_is_set_aside_whole(old, new, message):
    recorder = played()
    recorder.save()
    path = path_of(recorder.id)
    damaged = path.read_bytes().replace(old, new, 1)
    path.write_bytes(damaged)
    with pytest.raises(ScorchError, match=message):
        unfinished(PACK)
    assert path.with_name(f"{path.name}.damaged-1").read_bytes() == damaged
    assert unfinished(PACK) is None


@pytest.mark.parametrize("field", [b"version", b"rules"])
def test_a_save_from_a_newer_version_is_left_alone(field):
    recorder = played()
    recorder.save()
    path = path_of(recorder.id)
    path.write_bytes(path.read_bytes().replace(field + b'": 1', field + b'": 2, "new": 1', 1))
    with pytest.raises(ReplayMismatchError, match="newer Scorch"):
        read_replay(path)
    with pytest.raises(ScorchError, match="newer Scorch"):
        unfinished(PACK)
    assert path.exists()


OTHER = replace(PACK, name="original", small_font=bytes(128))


def test_a_save_goes_on_with_the_content_that_it_began_with():
    played().save()
    assert unfinished(OTHER).content is PACK


def test_a_save_whose_content_has_gone_is_left_alone_until_it_is_over():
    recorder = Recorder(played().game.setup, OTHER)
    recorder.save()
    with pytest.raises(ScorchError, match=r"needs the original content.*--original"):
        unfinished(PACK)
    assert unfinished(OTHER) is not None
    recorder.apply(Command(Action.END_GAME))
    recorder.save()
    assert unfinished(PACK) is None


def test_a_save_is_not_blamed_for_a_damaged_original(home):
    Recorder(played().game.setup, OTHER).save()
    (home / "scorch-1.57.xex").write_bytes(b"oops")
    with pytest.raises(ScorchError, match="cannot be continued now"):
        unfinished(PACK)
    assert unfinished(OTHER) is not None


def test_a_garbled_note_of_the_last_game_is_set_aside(home):
    (home / "last-game.txt").write_bytes(b"\xff\0")
    with pytest.raises(ScorchError, match="still among the replays"):
        unfinished(PACK)
    assert (home / "last-game.txt.damaged-1").read_bytes() == b"\xff\0"
    assert unfinished(PACK) is None
