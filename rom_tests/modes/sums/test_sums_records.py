import json
import shutil
from dataclasses import replace
from itertools import combinations, islice
from pathlib import Path

import pytest

from atari_port.belongings.backup import make_backup, restore
from atari_port.errors import ScorchError
from atari_port.kit.rules.orders import STOP
from atari_port.modes.sums.mode import SUMS
from atari_port.modes.sums.rules.figures import Operation, Pace, Size
from atari_port.modes.sums.rules.setup import TABLES, SumsOptions
from atari_port.modes.sums.storage.drawers import PupilDrawer, SumsDrawers
from atari_port.modes.sums.storage.facts import Grasp, after_game, charted, to_practise
from atari_port.modes.sums.storage.progress import HighScore
from atari_port.modes.sums.storage.pupil import MAX_CHOICES, MAX_GAMES, Played, Pupil
from atari_port.modes.sums.storage.register import MAX_PUPILS, Register
from rom_tests.support.sums import answer, game_with, stack, wait

KNOWN, LEARNING, MISSED = Grasp
FORMATS = Path(__file__).parents[2] / "formats"


@pytest.fixture
def register(home):
    return Register(pytest.fail)


def game_of(*turns):
    """Each turn is a sum, and then what is typed at it."""
    game = game_with()
    for text, *numbers in turns:
        stack(game, text)
        answer(game, *numbers)
    return game


@pytest.mark.parametrize(
    ("before", "turns", "after"),
    [
        (None, [("8x7", 56)], LEARNING),
        (None, [("8x7", 56), ("7x8", 56)], KNOWN),
        (LEARNING, [("7x8", 56)], KNOWN),
        (MISSED, [("7x8", 56)], LEARNING),
        (KNOWN, [("7x8", 54, 56)], MISSED),
        (KNOWN, [("7x8", 54, 56), ("7x8", 56), ("7x8", 56)], LEARNING),
    ],
)
def test_a_fact_is_known_when_right_twice_running_in_games_that_did_not_miss_it(
    before, turns, after
):
    assert after_game({"7x8": before} if before else {}, game_of(*turns)) == {"7x8": after}


def test_the_lowest_sum_of_a_full_tower_is_missed_unless_it_is_known_or_the_game_was_ended():
    overrun, ended = (game_with("7x8", "6x9", *[""] * 6) for _ in range(2))
    wait(overrun, 1)
    ended.apply(STOP)
    assert after_game({}, overrun) == {"7x8": MISSED}
    assert after_game({"7x8": KNOWN}, overrun) == {"7x8": KNOWN}
    assert after_game({}, ended) == {}


def test_a_sum_with_large_numbers_is_kept_only_while_it_is_missed():
    facts = after_game({}, game_of(("47+38", 75, 85)))
    assert to_practise(facts, SUMS.rules.figures, SumsOptions(size=Size.LARGE), 1)[0] == "38+47"
    assert after_game(facts, game_of(("47+38", 85))) == {}


def test_practice_is_the_chosen_sums_that_were_missed_and_then_those_not_known():
    facts = dict.fromkeys(charted(Operation.MULTIPLY), KNOWN)
    del facts["7x9"], facts["3x7"], facts["6x7"]
    facts |= {"3x7": MISSED, "4x4": MISSED, "3+4": MISSED, "6x7": MISSED, "7x7": LEARNING}
    options = SumsOptions(add=False, subtract=False, tables=(7,))
    practice = to_practise(facts, SUMS.rules.figures, options, 1)
    assert (practice[:2], set(practice[2:])) == (("6x7", "3x7"), {"7x7", "7x9"})


def test_the_scores_and_choices_from_before_records_stay_whole_and_on_the_table(home, register):
    shutil.copy(FORMATS / "sums-1.json", home / "sums.json")
    options = SumsOptions(multiply=False)
    assert register.current() == Pupil("Amy", options)
    register.add("Ben")
    register.update("Ben", lambda ben: ben.scoring(options, [50, 200]))
    assert [pupil.name for pupil in register.pupils()] == ["Amy", "Ben"]
    assert register.high_scores(options) == [
        HighScore("Ben", 200),
        HighScore("Amy", 116),
        HighScore("Ben", 50),
    ]
    assert register.best_of("amy", options) == 116
    assert register.high_scores(replace(options, pace=Pace.GENTLE)) == []
    before = json.loads((FORMATS / "sums-1.json").read_text())
    assert json.loads((home / "sums.json").read_text()) == before | {"name": "Ben"}


def test_the_first_version_of_a_record(register):
    PupilDrawer().keep("any.json", (FORMATS / "sums-pupil-1.json").read_bytes())
    amy = register.named("AMY")
    assert amy.facts == {"7x8": KNOWN, "6x7": LEARNING, "7x9": MISSED}
    assert amy.scores(replace(amy.options, size=Size.HUGE)) == (420, 116)
    assert amy.games == (Played(77, 1_798_000_000, Pace.GENTLE, 300, 25, 2, 420, 20),)


@pytest.mark.parametrize("name", ["../x", "con", "a/b", "A.B", "{x}"])
def test_any_name_has_a_file_in_the_folder(home, register, name):
    register.add(name)
    assert [pupil.name for pupil in register.pupils()] == [register.current().name] == [name]
    assert register.memory(name).path.parent == home / "pupils"


def test_renaming_keeps_the_record_and_never_takes_anothers(register):
    register.update("Ben", lambda ben: replace(ben, facts={"1+1": KNOWN}))
    register.add("Amy")
    with pytest.raises(ScorchError, match="called AMY already"):
        register.rename("Ben", "AMY")
    register.rename("Ben", "Benny")
    register.rename("Benny", "BENNY")
    assert [(one.name, len(one.facts)) for one in register.pupils()] == [("Amy", 0), ("BENNY", 1)]


def test_a_record_of_a_newer_scorch_is_left_alone_and_a_damaged_one_is_set_aside(home):
    warnings = []
    register = Register(warnings.append)
    register.add("Amy")
    (path := register.memory("Amy").path).write_text(newer := '{"version": 2}')
    register.update("Amy", lambda amy: amy.scoring(SumsOptions(), [5]))
    with pytest.raises(ScorchError, match="newer Scorch"):
        register.rename("Amy", "Ann")
    assert path.read_text() == newer
    path.write_text('{"name": "Amy", "facts": {"7x": "known"}}')
    assert register.update("Amy", lambda amy: amy) == Pupil("Amy")
    assert "set aside as sums-amy.json.damaged-1" in warnings[-1]


def test_there_is_a_limit_to_the_players(home, register):
    register.add("Amy")
    for number in range(MAX_PUPILS - 1):
        (home / "pupils" / f"sums-{number}.json").write_text(f'{{"name": "{number}"}}')
    with pytest.raises(ScorchError, match="40 players of Sums, which is the limit"):
        register.add("Ben")
    assert register.update("Amy", lambda amy: amy.scoring(SumsOptions(), [5])).bests


def test_the_fullest_record_fits_its_file(register):
    facts = dict.fromkeys(charted(*Operation), LEARNING)
    facts |= {f"{number}+499": MISSED for number in range(400, 460)}
    games = (Played(2**32, 2**34, Pace.ADAPTIVE, *[10**9] * 5),) * MAX_GAMES
    pupil = Pupil("Amy", facts=facts, games=games)
    longest = (tables for count in (11, 10, 9, 8) for tables in combinations(TABLES, count))
    for tables in islice(longest, MAX_CHOICES + 1):
        pupil = pupil.scoring(SumsOptions(pace=Pace.ADAPTIVE, tables=tables), [10**9] * 5)
    register.update("Amy", lambda _: pupil)
    assert register.named("Amy") == pupil


def test_a_backup_joins_each_record_to_the_one_here_and_only_once(register):
    def played(when, points, facts):
        def change(amy):
            games = (*amy.games, Played(when, when, Pace.BRISK, 60, 9, 1, points, 9))
            amy = replace(amy, games=games, facts={**amy.facts, **facts})
            return amy.scoring(SumsOptions(), [points])

        return register.update("Amy", change)

    shared = played(1, 10, {"1+1": LEARNING})
    played(3, 30, {"1+1": MISSED, "2+2": KNOWN})
    backup = make_backup(SumsDrawers.drawers()).data
    register.update("Amy", lambda _: shared)
    played(2, 20, {"1+1": KNOWN, "3+3": KNOWN})
    assert [restore(backup, "b.zip", SumsDrawers.drawers()).added for _ in range(2)] == [1, 0]
    amy = register.named("Amy")
    assert amy.facts == {"1+1": MISSED, "2+2": KNOWN, "3+3": KNOWN}
    assert ([game.when for game in amy.games], amy.scores(SumsOptions())) == (
        [1, 2, 3],
        (30, 20, 10),
    )
