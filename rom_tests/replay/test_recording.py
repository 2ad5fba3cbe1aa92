import json
from dataclasses import replace

import pytest

from atari_port import content
from atari_port.core import Action, Command, Level, Options, Player, Setup
from atari_port.errors import ScorchError
from atari_port.modes.classic.mode import CLASSIC
from atari_port.replay import ReplayMismatchError, read_replay, replay_of, session_of
from atari_port.replay.format import MAX_BYTES, format_replay
from atari_port.replay.reader import parse_replay
from atari_port.replay.saves import Save, last_game
from atari_port.replay.shelf import path_of, summaries
from atari_port.session import Session
from rom_tests.support.random_replays import unfinished_game, unfinished_session

PACK = content.built_in()
END_GAME = Command(Action.END_GAME)


def played(seed=2, commands=400):
    return Save(unfinished_session(seed, commands))


def begun(setup, content):
    return Save(Session(CLASSIC, setup, content))


def whole_state(save):
    game = save.session.game
    return game.phase, game.frame, game.draws, game.tanks, game.screen.data.tobytes()


@pytest.mark.parametrize("commands", [0, 1, 57, 400])
def test_a_saved_game_continues_where_it_stopped(commands):
    save = played(commands=commands)
    save.write()
    resumed = last_game(PACK)
    assert whole_state(resumed) == whole_state(save)
    assert resumed.id == save.id
    assert replay_of(resumed.session, 0) == replay_of(save.session, 0)


def test_a_finished_game_is_not_offered():
    save = played()
    save.session.give(END_GAME)
    save.write()
    assert last_game(PACK) is None


def test_a_demo_does_not_take_the_place_of_the_last_game():
    save = played()
    save.write()
    begun(Setup(1, Options(), (Player(Level.MORON),) * 2), PACK).write()
    assert last_game(PACK).id == save.id


@pytest.mark.parametrize("seed", range(6))
def test_a_whole_game_survives_the_file_and_is_small(seed):
    replay = unfinished_game(seed, commands=20_000)
    data = format_replay(replay)
    assert parse_replay(data, replay.source) == replay
    assert len(data) < 50_000


def test_a_replay_cut_anywhere_after_its_header_keeps_its_whole_turns():
    replay = unfinished_game(2, 400)
    data = format_replay(replay)
    for size in range(data.index(b"\n"), len(data) - 1):
        cut = parse_replay(data[:size], "cut")
        assert cut.cut_short
        assert parse_replay(format_replay(cut), "cut") == cut  # writing it back does not hide that
        assert cut.stretches == replay.stretches[: max(0, data[:size].count(b"\n") - 1)]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_replay_that_windows_saved_again_still_reads(encoding):
    replay = unfinished_game(2, 400)
    text = format_replay(replay).decode().replace("\n", "\r\n")
    assert parse_replay(text.encode(encoding), replay.source) == replay


def test_a_wrong_checksum_names_the_turn():
    replay = unfinished_game(2, 400)
    stretches = list(replay.stretches)
    stretches[3] = stretches[3]._replace(checksum=stretches[3].checksum ^ 1)
    with pytest.raises(ScorchError, match="checksum after turn 3"):
        session_of(replace(replay, stretches=tuple(stretches)), PACK)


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
    save = played()
    save.write()
    path = path_of(save.id)
    damaged = path.read_bytes().replace(old, new, 1)
    path.write_bytes(damaged)
    with pytest.raises(ScorchError, match=message):
        last_game(PACK)
    assert path.with_name(f"{path.name}.damaged-1").read_bytes() == damaged
    assert last_game(PACK) is None


@pytest.mark.parametrize("field", [b"version", b"rules"])
def test_a_save_from_a_newer_version_is_left_alone(field):
    save = played()
    save.write()
    path = path_of(save.id)
    path.write_bytes(path.read_bytes().replace(field + b'": 1', field + b'": 3, "new": 1', 1))
    with pytest.raises(ReplayMismatchError, match="newer Scorch"):
        read_replay(path)
    with pytest.raises(ScorchError, match="newer Scorch"):
        last_game(PACK)
    assert path.exists()


OTHER = replace(PACK, name="original", small_font=bytes(128))


def test_a_save_goes_on_with_the_content_that_it_began_with():
    played().write()
    assert last_game(OTHER).session.content is PACK


def test_a_save_whose_content_has_gone_is_left_alone_until_it_is_over():
    save = begun(played().session.setup, OTHER)
    save.write()
    with pytest.raises(ScorchError, match=r"needs the original content.*--original"):
        last_game(PACK)
    assert last_game(OTHER) is not None
    save.session.give(END_GAME)
    save.write()
    assert last_game(PACK) is None


def test_a_save_is_not_blamed_for_a_damaged_original(home):
    begun(played().session.setup, OTHER).write()
    (home / "scorch-1.57.xex").write_bytes(b"oops")
    with pytest.raises(ScorchError, match="cannot be continued now"):
        last_game(PACK)
    assert last_game(OTHER) is not None


def test_a_garbled_note_of_the_last_game_is_set_aside(home):
    (home / "last-game.txt").write_bytes(b"\xff\0")
    with pytest.raises(ScorchError, match="still among the replays"):
        last_game(PACK)
    assert (home / "last-game.txt.damaged-1").read_bytes() == b"\xff\0"
    assert last_game(PACK) is None


def test_two_windows_that_continue_one_game_both_keep_theirs():
    played(commands=57).write()
    first, second = last_game(PACK), last_game(PACK)
    began_as = first.id
    first.session.give(END_GAME)
    first.write()
    second.write()
    assert first.id == began_as != second.id
    for save in (first, second):
        assert whole_state(Save.resuming(save.id, PACK)) == whole_state(save)
    assert last_game(PACK).id == second.id


def test_a_save_keeps_its_id_if_its_file_has_gone():
    save = played()
    save.write()
    path_of(began_as := save.id).unlink()
    save.write()
    assert [summary.id for summary in summaries()] == [began_as]


@pytest.mark.parametrize("seed", range(6))
def test_the_list_knows_at_every_stop_whether_a_game_can_be_continued(seed):
    whole = unfinished_session(seed, commands=20_000)
    header, *turns, _ = format_replay(replay_of(whole)).decode().splitlines()
    match = json.loads(header)["match"]
    stops = [f"- {turn[9:]}" for turn in turns] + turns
    assert whole.game.over
    assert [CLASSIC.glance(match, stop).can_continue for stop in stops].index(False) == len(
        stops
    ) - 1
