"""A film's shots, kills and rounds, and exporting them."""

import numpy as np
import pytest
from PIL import Image

from atari_port.audio import FRAME_RATE, Effect
from atari_port.content import built_in
from atari_port.core import Action, Command, EventKind, Level, Options, Phase, Player, Setup
from atari_port.core.items import ITEMS_BY_NAME
from atari_port.modes.classic.mode import CLASSIC
from atari_port.replay import replay_of, write_replay
from atari_port.replay.film import Film
from atari_port.session import Session
from atari_port.video import Painter, View

FIRE = Command(Action.FIRE)


def played(*levels, **options):
    setup = Setup(1, Options(**options), tuple(map(Player, levels)))
    session = Session(CLASSIC, setup, built_in())
    session.run()
    return Film(replay_of(session), built_in())


@pytest.fixture(scope="module")
def film():
    return played(Level.CYBORG, Level.TOSSER, rounds=3)


@pytest.fixture
def export(scorch, film, tmp_path):
    write_replay(film.replay, tmp_path / "game")
    return lambda *words: scorch("export", "game", *words)


def numbers_in(folder):
    return sorted(int(path.stem) for path in folder.iterdir())


def aiming(defence):
    """A person who has raised this defence, and is about to press fire."""
    players = (Player(Level.HUMAN, {defence: 1}, name="Ann"),) * 2
    session = Session(CLASSIC, Setup(1, Options(), players), built_in())
    while (game := session.game).phase is not Phase.AIM:
        session.give(game.unprompted or Command(Action.LEAVE))
    session.give(Command(Action.OPEN_INVENTORY))
    session.give(Command(Action.ACTIVATE, ITEMS_BY_NAME[defence].number))
    if session.game.phase is Phase.INVENTORY:
        session.give(Command(Action.LEAVE))
    return session


def test_a_duel_has_a_shot_in_each_turn_and_a_kill_in_each_round(film):
    assert len(film.shots) == film.turns
    assert [shot.round for shot in film.kills] == [1, 2, 3]
    assert [film.round_at(shot.span.start) for shot in film.kills] == [1, 2, 3]
    first = film.kills[0]
    assert film.caption_of(first) == f"Round 1: {first.feat.caption}"
    assert (first.feat.caption, first.feat.worth < 0) == ("Tosser2 self-destructs", True)
    assert film.best_shot.feat.caption == "Cyborg1 destroys Tosser2"


def test_a_shot_runs_from_just_before_the_shell_leaves_until_just_before_the_results(film):
    shot = film.kills[0]
    frames, moments = film.frames_of(shot), film.play(shot.span.start)
    for moment in moments:
        if (EventKind.EFFECT, Effect.SHOOT) in moment.sounds[["kind", "value"]].tolist():
            break
    assert shot.span.start < frames.start == moment.number - FRAME_RATE // 2
    x, y = film.game_at(1).tanks[0][:2]
    first, last, results = (
        np.unpackbits(next(film.play(n)).page.screen.playfield, axis=1)[y - 3 : y + 1, x : x + 8]
        for n in (frames[0], frames[-1], shot.span.stop)
    )
    assert (np.array_equal(first, last), np.array_equal(first, results)) == (True, False)


def test_lifting_off_is_no_shot_and_a_white_flag_is_not_the_best():
    hovering, yielding = aiming("Hovercraft"), aiming("White Flag")
    for session in (hovering, yielding):
        session.give(FIRE)
    assert Film(replay_of(hovering), built_in()).shots == []
    film = Film(replay_of(yielding), built_in())
    assert [shot.feat.caption for shot in film.kills] == ["Ann self-destructs"]
    assert film.best_shot is None


def test_highlights_are_the_best_few_in_the_order_of_play():
    film = played(*[Level.CYBORG] * 4, rounds=5)
    left_out = [shot for shot in film.kills if shot not in film.highlights]
    assert len(film.highlights) == 8
    assert film.best_shot in film.highlights
    assert film.highlights == [shot for shot in film.shots if shot in film.highlights]
    assert max(shot.feat.worth for shot in left_out) <= min(s.feat.worth for s in film.highlights)


def test_a_range_of_frames_is_exported_with_wide_pixels(export, film, tmp_path):
    assert export("out", "--frames", "90-92", "--view", "160x192", "--wide-pixels").status == 0
    assert numbers_in(tmp_path / "out") == [90, 91, 92]
    narrow = Painter(built_in(), View.SMALL).paint(next(film.play(91)).page)
    assert np.array_equal(Image.open(tmp_path / "out/000091.png"), narrow.repeat(2, axis=1))


def test_the_best_shot_is_exported(export, film, tmp_path):
    assert export("out", "--shot", " Best").status == 0
    assert numbers_in(tmp_path / "out") == list(film.frames_of(film.best_shot))


def test_highlights_are_exported_with_a_rest_after_each(export, film, tmp_path):
    cuts = [film.frames_of(shot) for shot in film.highlights]
    lines = export("out.wav", "--highlights").out.splitlines()
    assert lines[1].split()[:4] == ["frames", f"{cuts[0][0]}-{cuts[0][-1]}", "Round", "1:"]
    frames = (tmp_path / "out.wav").stat().st_size // (2 * 44_100 // FRAME_RATE)
    assert frames == sum(len(cut) + 37 for cut in cuts)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--frames", "9-3"], "the lower first"),
        (["--frames", "0-999999"], "must lie within 0-"),
        (["--frames", ""], "must be like 3-5"),
        (["--shot", "0"], "from 1 to"),
        (["--shot", "worst"], "best, last or a number"),
        (["--wide-pixels"], "only with --view 160x192"),
    ],
)
def test_a_part_that_is_not_there_is_refused(export, tmp_path, words, message):
    assert message in export("out.gif", *words).refusal
    assert not (tmp_path / "out.gif").exists()


def test_a_game_with_no_shot_has_no_highlights(scorch, tmp_path):
    write_replay(replay_of(aiming("Hovercraft")), tmp_path / "game")
    assert "has no highlights" in scorch("export", "game", "out.gif", "--highlights").refusal
    assert "none is fired" in scorch("export", "game", "out.gif", "--shot", "last").refusal


def test_a_shot_that_only_hurts_its_shooter_is_no_miss():
    session = aiming("Parachute")
    while session.game.moving_tank.force > 120:
        session.give(Command(Action.FORCE_DOWN_FAST))
    seat = session.game.mover
    session.give(FIRE)
    session.run()
    assert 0 < session.game.tanks[seat].energy < 90
    assert Film(replay_of(session), built_in()).shots[0].feat.caption == "Ann scores an own goal"
