import pytest

from atari_port.replay import write_replay
from atari_port.replay.format import format_replay
from atari_port.replay.recorder import path_of


def test_with_no_games_the_list_says_where_they_will_be(scorch, home):
    assert str(home / "replays") in scorch("replays").out


def test_the_list_shows_sound_and_damaged_games(scorch, short_replay, paced_replay):
    write_replay(paced_replay, path_of("paced2"))
    path_of("halved").write_bytes(format_replay(short_replay)[:-10])
    path_of("broken").write_text("hello")
    _, *rows = (" ".join(row.split()) for row in scorch("replays").out.splitlines())
    notes = {row.split()[0]: row for row in rows}
    assert notes["broken"].endswith("is not a Scorch replay")
    assert notes["halved"].endswith("cut short")
    assert " 4 built-in " in notes["paced2"]
    assert notes["paced2"].endswith("paced")


def test_a_game_is_found_by_its_id_however_it_is_typed(scorch, short_replay):
    write_replay(short_replay, path_of("abc234"))
    assert scorch("export", " ABC234", "out.gif", "--turns", 1).status == 0
    assert "did you mean abc234?" in scorch("replay", "abc235").refusal


@pytest.mark.parametrize("command", [["replay", "game"], ["export", "game", "out.gif"]])
@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 2', "is from a newer Scorch (version 2"),
        ('"rules": 1', '"rules": 2', "is from a newer Scorch (rules 2"),
        ('"built-in", "identity": "', '"original", "identity": "0', "needs the original content"),
        ('"seed": 7', '"seed": 8', "is damaged: the checksum after turn 0 does not match"),
    ],
)
def test_a_replay_that_cannot_be_played_names_the_cause_and_the_turn(
    scorch, game_file, command, old, new, message
):
    game_file.write_text(game_file.read_text().replace(old, new, 1))
    refusal = scorch(*command).refusal
    assert message in refusal
    assert " turn " in refusal
