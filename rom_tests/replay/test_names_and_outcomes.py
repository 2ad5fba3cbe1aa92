"""What the lists know of a game besides its replay."""

import json

import pytest

from atari_port import Match, ModeMatch, ScorchError
from atari_port.cli import replays
from atari_port.content import built_in
from atari_port.replay import outcomes, read_replay, write_replay
from atari_port.replay.film import Film
from atari_port.replay.format import format_replay
from atari_port.replay.outcomes import Outcomes
from atari_port.replay.reader import cut_up
from atari_port.replay.rerun import start_game
from atari_port.replay.shelf import delete, find_replay, path_of, rename, replay_folder, summaries
from rom_tests.support.random_replays import unfinished_game


def record(seed=1):
    match = Match(["tosser", "cyborg"], seed=seed, options={"rounds": 1})
    match.advance()
    match.save_replay(path_of("abc234"))
    return Film(read_replay(path_of("abc234")), built_in())


def worked_out():
    known = Outcomes(games := summaries())
    assert known.work(games, 60)
    known.save()
    return known.of(games[0])


def test_the_winner_and_the_length_are_those_of_the_game_and_are_kept(monkeypatch):
    film = record()
    expected = (film.game_at(film.turns + 1).ranking[0].name, film.frames, "", 0)
    assert worked_out() == expected
    monkeypatch.setattr(outcomes, "read_replay", None)
    assert worked_out() == expected


def test_nobody_leads_before_a_round_is_finished():
    write_replay(unfinished_game(2, 60), path_of("abc234"))
    assert worked_out().winner == ""


def test_a_stale_cache_is_not_believed():
    record()
    before = worked_out()
    assert record(seed=2).frames == worked_out().frames != before.frames


@pytest.mark.parametrize("damage", ["", "[]", '{"version": 3}', '{"version": 2, "games": 3}', None])
def test_a_damaged_cache_is_not_believed(home, damage):
    record()
    expected, cache = worked_out(), home / "replays-cache.json"
    wrong_kind = cache.read_text().replace(f"{expected.frames},", '"long",')
    cache.write_text(wrong_kind if damage is None else damage)
    assert worked_out() == expected


def test_work_stops_when_its_time_is_up_and_goes_on_from_there():
    film = record()
    known, games, spells = Outcomes(summaries()), summaries(), 1
    while not known.work(games, 0):
        spells += 1
    assert (spells, known.of(games[0]).frames) == (film.replay.command_count + 1, film.frames)


def test_the_terminal_marks_what_it_had_no_time_for(scorch, monkeypatch):
    record()
    rename(summaries()[0], "Final\x1b[2J")
    monkeypatch.setattr(replays, "_LIST_SECONDS", 0)
    monkeypatch.setattr(replays, "_LEAST_SECONDS", 0)
    hasty = scorch("replays")
    assert (hasty.out.count(" ? "), "--all" in hasty.err) == (2, True)
    whole = scorch("replays", "--all")
    assert (whole.out.split()[-2:], whole.err) == ([worked_out().winner, "Final\\x1b[2J"], "")


def test_a_name_is_kept_beside_the_replay_and_goes_with_it():
    record()
    recorded = path_of("abc234").read_bytes()
    rename(summaries()[0], ' Zoë\'s "{1}" ')
    assert (summaries()[0].name, path_of("abc234").read_bytes()) == ('Zoë\'s "{1}"', recorded)
    assert rename(summaries()[0], "").name == ""
    delete(rename(summaries()[0], "007"))
    assert list(replay_folder().iterdir()) == []


def test_a_name_that_cannot_be_read_is_not_written_over():
    record()
    file = replay_folder() / "abc234.name"
    file.write_text('{"version": 2, "title": "Ours"}')
    with pytest.raises(ScorchError, match="newer Scorch"):
        rename(summaries()[0], "Mine")
    file.write_text("Ours")
    assert rename(summaries()[0], "Mine").name == "Mine"
    assert (replay_folder() / "abc234.name.damaged-1").read_text() == "Ours"


def test_the_quick_way_cuts_a_file_as_the_careful_one_does(short_replay):
    data = format_replay(short_replay)
    assert cut_up(data)[:4] == cut_up(data + b"\n")[:4]
    assert "scorch replay" in cut_up(data + data).after


@pytest.mark.parametrize(
    ("mode", "field", "value"),
    [
        ("sums", "started", float("-inf")),
        ("sums", "started", 1.5),
        ("sums", "name", [5]),
        ("campaign", "name", {"first": "Amy"}),
    ],
)
def test_a_first_line_with_the_wrong_kind_of_value_is_listed_as_damaged(scorch, mode, field, value):
    players = ["human"] * (2 if mode == "campaign" else 1)
    ModeMatch(mode, players, seed=1).save_replay(path_of("abc234"))
    first, rest = path_of("abc234").read_text().split("\n", 1)
    header = json.loads(first)
    (header["match"]["players"][0] if field == "name" else header)[field] = value
    path_of("abc234").write_text(f"{json.dumps(header)}\n{rest}")
    [game] = summaries()
    assert (game.players, field in game.note) == ((), True)
    assert game.note in scorch("replays").out


def test_a_games_name_stands_for_its_id(scorch):
    write_replay(record().replay, path_of("xyz789"))
    first, second = sorted(summaries())
    rename(first, "Zoë's final")
    assert find_replay(" ZOE\u0308'S FINAL") == first.path
    assert scorch("export", "zoë's final", "a.wav", "--frames", "1-2").status == 0
    assert "abc234: is over" in scorch("continue", "Zoë's final").refusal
    rename(second, "abc234")
    assert find_replay("abc234") == first.path
    rename(second, "Zoë's final")
    assert "is the name of abc234 and xyz789" in scorch("continue", "Zoë's final").refusal


@pytest.mark.parametrize(
    ("mode", "players"),
    [
        ("classic", ["human", "poolshark", "cyborg", {"level": "moron", "name": "aMY b"}]),
        ("classic", [{"level": "human", "name": " Amy"}, {"level": "moron", "name": "T.800"}]),
        ("campaign", ["human", "cyborg"]),
        ("horde", ["human", "cyborg"]),
        ("siege", ["cyborg"]),
        ("sums", ["human"]),
    ],
)
def test_the_list_calls_the_players_as_their_game_does(mode, players):
    match = Match(players, seed=1) if mode == "classic" else ModeMatch(mode, players, seed=1)
    match.save_replay(path_of("abc234"))
    game = start_game(read_replay(path_of("abc234")), built_in())
    assert summaries()[0].players == game.names
