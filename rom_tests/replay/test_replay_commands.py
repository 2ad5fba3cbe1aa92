import os
from dataclasses import replace

import pytest

from atari_port.replay import shelf, write_replay
from atari_port.replay.format import format_replay
from atari_port.replay.shelf import find_replay, path_of
from rom_tests.support.random_replays import unfinished_game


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
        ('"version": 1', '"version": 3', "is from a newer Scorch (version 3"),
        ('"rules": 1', '"rules": 2', "was made by a newer Scorch (edition 2"),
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


def test_ids_that_differ_only_in_case_are_told_apart(scorch, short_replay):
    for name in ("Game", "game"):
        write_replay(short_replay, path_of(name))
    if path_of("GAME").exists():
        pytest.skip("this disk does not tell letter case apart")
    assert [find_replay(name).stem for name in ("Game", "game")] == ["Game", "game"]
    assert "could be Game or game" in scorch("replay", "GAME").refusal


def test_last_is_the_game_at_the_top_of_the_list(scorch, short_replay):
    assert "none has been recorded yet" in scorch("export", "last", "out.gif").refusal
    for name, started, written in (("older", 5, 30), ("newest", 9, 20), ("begun", 9, 10)):
        write_replay(replace(short_replay, started=started), path_of(name))
        os.utime(path_of(name), (written, written))
    path_of("broken").write_text("hello")
    assert scorch("replays").out.splitlines()[1].startswith("newest")
    assert find_replay("last") == find_replay("LAST") == path_of("newest")
    assert scorch("export", "last", "out.gif", "--turns", 1).status == 0


def test_the_list_does_not_check_sound_games_in_full(scorch, monkeypatch):
    """That is what made a list of thousands slow. `make bench` times it."""
    write_replay(unfinished_game(2, 100), path_of("abc234"))
    monkeypatch.setattr(shelf, "read_replay", None)
    assert scorch("replays").out.rstrip().endswith("unfinished")


def test_the_list_reads_a_header_that_was_typed_by_hand(scorch, game_file):
    path_of("typed").parent.mkdir()
    path_of("typed").write_text(game_file.read_text().replace('"match"', '"Match"'))
    path_of("folder").mkdir()
    folder, typed = sorted(scorch("replays").out.splitlines()[1:])
    assert (typed.split()[-1], folder.endswith("is not a file")) == ("paced", True)


def test_only_an_unfinished_game_can_be_continued(scorch, short_replay):
    assert "no unfinished game" in scorch("continue").refusal
    write_replay(short_replay, path_of("abc234"))
    assert "abc234: is over" in scorch("continue", "abc234").refusal
    assert "did you mean abc234?" in scorch("continue", "abc235").refusal


def test_a_misspelt_name_gets_the_nearest_and_a_path_does_not(scorch, short_replay):
    write_replay(short_replay, path_of("cup-2"))
    shelf.rename(shelf.summaries()[0], "Zoë's final")
    assert "did you mean cup-2?" in scorch("replay", "cup-3").refusal
    assert "did you mean Zoë's final?" in scorch("replay", "Zoe's final").refusal
    assert "cannot be read" in scorch("replay", "cup-2.scorch").refusal
