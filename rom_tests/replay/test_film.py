import lzma
import re
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from atari_port.content import built_in
from atari_port.core import Action, screen_codes
from atari_port.core.items import ITEMS_BY_NAME
from atari_port.emulator.verify.compare import film_digests
from atari_port.emulator.verify.walk import digest
from atari_port.errors import ScorchError
from atari_port.modes.classic.pictures.exact.lists import TEXT_BYTES
from atari_port.modes.classic.pictures.exact.pace import MAX_UNPACKED_BYTES, Pace
from atari_port.modes.classic.pictures.exact.pages import ScannedListPage
from atari_port.modes.classic.pictures.exact.scan import Handler, ListView, Scan
from atari_port.replay.film import Film
from atari_port.video import Painter, View
from atari_port.video.colours import side_colour
from rom_tests.support.random_replays import random_game

PACK = built_in()


def assert_seeking_shows_what_playing_does(film, spacing):
    played, painter = list(film_digests(film)), Painter(PACK)
    assert len(played) == film.frames
    starts = [film.start_of(turn) for turn in range(1, film.turns + 1)]
    for frame in [*starts, *range(0, film.frames, spacing), film.frames - 1]:
        shown = [digest(painter.paint(moment.page)) for moment in islice(film.play(frame), 2)]
        assert shown == played[frame : frame + 2], f"from frame {frame}"


def test_seeking_with_a_pace(paced_replay):
    assert_seeking_shows_what_playing_does(Film(paced_replay, PACK), spacing=3)


def test_seeking_by_the_ports_clock():
    assert_seeking_shows_what_playing_does(Film(random_game(3, PACK, True, 10), PACK), spacing=41)


def test_each_frame_belongs_to_the_turn_that_it_is_in(short_replay):
    film = Film(short_replay, PACK)
    assert film.turns == 4
    for turn in range(1, 5):
        assert (
            film.turn_at(film.start_of(turn)) == film.turn_at(film.start_of(turn + 1) - 1) == turn
        )


def test_a_film_stops_before_the_turn_whose_checksum_fails(short_replay):
    stretches = list(short_replay.stretches)
    stretches[3] = stretches[3]._replace(checksum=0)
    film = Film(replace(short_replay, stretches=tuple(stretches)), PACK)
    sound = Film(replace(short_replay, stretches=short_replay.stretches[:3]), PACK)
    assert (film.turns, film.frames) == (2, sound.frames)
    assert "the checksum after turn 3 does not match" in film.shortfall


def _with(pace, **columns):
    return replace(Pace.unpack(pace), **columns).pack()


def _with_detail(pace, **columns):
    return _with(pace, detail=replace(Pace.unpack(pace).detail, **columns))


@pytest.mark.parametrize(
    "damage",
    [
        lambda pace: b"",
        lambda pace: pace[:-20],
        lambda pace: lzma.compress(lzma.decompress(pace) + b"\0"),
        lambda pace: lzma.compress(bytes(MAX_UNPACKED_BYTES + 2), preset=0),
        lambda pace: _with(pace, late_bits=np.zeros(1)),
        lambda pace: _with(pace, cells=np.full_like(Pace.unpack(pace).cells, 255)),
        lambda pace: _with_detail(pace, letter_delays=np.zeros(1)),
        lambda pace: _with_detail(pace, scan_by_frame=Pace.unpack(pace).detail.scan_by_frame + 1),
        lambda pace: _with_detail(pace, scans=np.zeros(1)),
    ],
    ids=["empty", "cut", "longer", "huge", "bits", "cells", "letters", "no such scan", "scans"],
)
def test_a_pace_that_does_not_fit_is_refused(paced_replay, damage):
    with pytest.raises(ScorchError, match=r"from turn \d its pace does not fit"):
        Film(replace(paced_replay, pace=damage(paced_replay.pace)), PACK)


def test_the_detail_of_a_newer_pace_is_passed_over(paced_replay):
    plain = _with(paced_replay.pace, detail=None)
    newer = replace(paced_replay, pace=plain + lzma.compress(b"\x02 and more"))
    shown = list(film_digests(Film(newer, PACK)))
    assert shown == list(film_digests(Film(replace(paced_replay, pace=plain), PACK)))


@pytest.mark.parametrize(("first_line", "rows"), [(-2, range(54, 71)), (34, range(180, 197))])
def test_a_list_whose_pointer_is_half_written_shows_what_lies_beside_it(first_line, rows):
    def picture(strays):
        scan = Scan(0, bytes([Handler.TEXT] * 21), ListView(first_line=first_line), None, strays)
        page = ScannedListPage(screen, np.zeros(TEXT_BYTES, np.uint8), Scan.unpack(scan.pack()))
        return Painter(PACK).paint(page)

    screen = Film(random_game(3, PACK, True, 2), PACK).game_at(2).screen
    differing = (picture(b"\x80" * 64) != picture(bytes(64))).any(axis=1).nonzero()[0]
    assert (differing[0], differing[-1]) == (rows[0], rows[-1])


@pytest.mark.parametrize("view", View)
def test_any_bytes_in_a_paces_scans_can_be_drawn(paced_replay, view):
    size = len(Pace.unpack(paced_replay.pace).detail.scans)
    noise = np.random.default_rng(1).integers(0, 256, size)
    film = Film(replace(paced_replay, pace=_with_detail(paced_replay.pace, scans=noise)), PACK)
    painter = Painter(PACK, view)
    shapes = {painter.paint(moment.page).shape for moment in film.play() if moment.changed}
    assert shapes == {(view.height, view.width)}


def test_a_pace_that_stops_fitting_ends_the_film_before_it_is_played(paced_replay):
    writes = Pace.unpack(paced_replay.pace).writes_by_command.copy()
    writes[-1] += 8
    late_bits = np.append(Pace.unpack(paced_replay.pace).late_bits, 0)
    pace = _with(paced_replay.pace, writes_by_command=writes, late_bits=late_bits)
    film = Film(replace(paced_replay, pace=pace), PACK)
    assert "from turn 4 its pace does not fit" in film.shortfall
    commands = sum(len(stretch.commands) for stretch in paced_replay.stretches[:4])
    assert len(list(film.play())) == Pace.unpack(pace).frames_by_command[:commands].sum()


def test_a_pace_with_its_writes_in_the_wrong_commands_is_damage(paced_replay):
    writes = Pace.unpack(paced_replay.pace).writes_by_command[::-1]
    film = Film(
        replace(paced_replay, pace=_with(paced_replay.pace, writes_by_command=writes)), PACK
    )
    assert re.search(r"from turn \d its pace does not fit", film.damage)
    assert len(list(film.play())) == film.frames < Film(paced_replay, PACK).frames


def status_at(film, frame):
    screen = next(film.play(frame)).page.screen
    return screen_codes.decode(bytes(screen.field("status") & 0x7F)), screen.byte("status_paper")


@pytest.mark.parametrize("kind", ["paced", "people", "computers"])
def test_a_turn_opens_on_its_own_players_status_lines(paced_replay, kind):
    replay = paced_replay if kind == "paced" else random_game(4, PACK, kind == "people", 40)
    film = Film(replay, PACK)
    for turn in range(2, film.turns + 1):
        game = film.game_at(turn)
        if replay.stretches[turn].commands[0].action is Action.END_GAME:
            continue
        text, paper = status_at(film, film.start_of(turn))
        assert text[7:15].rstrip() == game.names[game.mover]
        assert paper == side_colour(game.mover, game.setup.options.teams)
        assert int(text[87:89]) == game.round
        if not game.tanks[game.mover].stock[ITEMS_BY_NAME["Battery"].number]:
            assert int(text[48:50]) == game.tanks[game.mover].energy
