import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import atari_port
from atari_port import Action, Command, IllegalCommandError, Match, Phase, ScorchError

STOCK = {"Nuke": 2, "Laser": 1, "Roller": 1, "Heavy Shield": 1}


def aiming(seed=3):
    match = Match([{"level": "human", "inventory": STOCK}, "human"], seed=seed)
    while match.phase is not Phase.AIM or match.mover != 0:
        match.advance()
        if match.phase is not Phase.AIM:
            match.apply(Action.LEAVE)
        elif match.mover != 0:
            match.fire(10, 990)
    return match


def state(match):
    return match.phase, match.round, match.wind, match.tanks, match.render().tobytes()


def test_the_public_names_are_these():
    assert sorted(atari_port.__all__) == sorted(
        "ITEMS Action Bot Command IllegalCommandError Item Match ModeBot ModeMatch Phase ScorchError Shot Side Tank".split()  # noqa: E501, SIM905
    )


def test_the_library_does_not_load_pyxel():
    code = "import sys, atari_port; atari_port.Match(['moron'] * 2).render(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert b"numpy" in loaded
    assert b"pyxel" not in loaded


def test_fire_reaches_every_angle_from_every_kind_of_start():
    start = aiming()
    for first in (0, 1, 3, 4, 90, 175, 176, 179, 180, 252):
        match = start.clone()
        while match.tanks[0].angle != (0 if first == 252 else first):
            match.apply(Action.ANGLE_RIGHT)
        if first == 252:
            match.apply(Action.ANGLE_RIGHT_FAST)
        assert match.tanks[0].angle == first
        for angle in range(181):
            assert match.try_shot(angle, 990).after.tanks[0].angle == angle


@settings(max_examples=40)
@given(st.integers(0, 180), st.integers(0, 990), st.sampled_from([None, "Nuke", "laser", 13]))
def test_a_trial_changes_nothing_and_foretells_the_shot(angle, force, weapon):
    match = aiming()
    before = state(match)
    shot = match.try_shot(angle, force, weapon)
    assert state(match) == before
    match.fire(angle, force, weapon)
    assert state(match) == state(shot.after)
    assert (match.tanks[0].angle, match.tanks[0].force) == (angle, force)
    spent = [n for n, item in enumerate(match.tanks[0].stock) if item != before[3][0].stock[n]]
    assert spent == {None: [], "Nuke": [3], "laser": [31], 13: [13]}[weapon]


def test_a_shot_reports_where_it_lands_and_what_it_does():
    match = aiming()
    me = match.tanks[0]
    shot = match.try_shot(90, 0, "Nuke")
    assert abs(shot.impact[0] - me.x) < 8
    assert shot.damage[0] == me.energy


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda m: m.fire(181, 100), "angle must be a whole number from 0 to 180"),
        (lambda m: m.fire(45.5, 100), "angle must be a whole number"),
        (lambda m: m.fire(45, 991), "force must be a whole number from 0 to 990"),
        (lambda m: m.fire(45, 100, "MIRV"), "has no MIRV"),
        (lambda m: m.fire(45, 100, "Nuek"), 'did you mean "Nuke"'),
        (lambda m: m.fire(45, 100, "Heavy Shield"), "is a defence"),
        (lambda m: m.activate("Battery"), "has no Battery"),
        (lambda m: m.activate(48), "item must be"),
        (lambda m: m.buy("Nuke"), "not allowed now"),
        (lambda m: m.apply(Action.CONTINUE), "not allowed now"),
        (lambda m: m.apply(Command(Action.FIRE, 2**70)), "is not a command"),
        (lambda m: m.apply("fire"), "is not a command"),
    ],
)
def test_an_illegal_call_explains_itself_and_changes_nothing(call, message):
    match = aiming()
    before = state(match), pickle.dumps(match).split(b"\n")[1:]
    with pytest.raises(IllegalCommandError, match=message):
        call(match)
    assert (state(match), pickle.dumps(match).split(b"\n")[1:]) == before


def test_legal_commands_are_exactly_those_that_work():
    match = Match(["human", "moron"], seed=1)
    for _ in range(8):
        legal = match.legal_commands()
        for command in (Command(action, item) for action in Action for item in (0, 1, 3, 32, 40)):
            if command in legal:
                match.clone().apply(command)
            else:
                with pytest.raises(IllegalCommandError):
                    match.apply(command)
        match.apply(legal[-2])


@pytest.mark.parametrize(
    "duplicate", [Match.clone, copy.copy, copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))]
)
def test_a_duplicate_is_independent_and_goes_on_the_same(duplicate):
    match = aiming()
    match.activate("Heavy Shield")
    twin, before = duplicate(match), state(match)
    twin.fire(70, 400)
    assert state(match) == before
    match.fire(70, 400)
    assert state(match) == state(twin)


def test_a_saved_replay_leads_to_the_same_match(tmp_path):
    match = Match(["cyborg", "shooter", "moron"], seed=9, options={"walls": "wrap"})
    match.advance()
    match.save_replay(tmp_path / "game.scorch")
    again = Match.from_replay(tmp_path / "game.scorch")
    assert again.over
    assert (state(again), again.ranking) == (state(match), match.ranking)


def test_the_arrays_are_read_only_and_agree():
    match = aiming()
    for array in (match.terrain, match.playfield):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 0
    columns = np.arange(320)
    assert match.playfield[match.terrain + 1, columns].all()
    assert not match.playfield[0].any()
    assert match.render().shape == (240, 336, 3)
    assert match.render("160x192").shape == (192, 160, 3)


def test_a_bad_set_up_is_named():
    with pytest.raises(ScorchError, match=r'players\[2\].level: "cyborgg".*did you mean "cyborg"'):
        Match(["human", "cyborgg"])


def test_the_shop_takes_an_item_as_it_is_listed_and_says_what_is_too_dear():
    match = Match(["human", "moron"], seed=1)
    match.advance()
    with pytest.raises(IllegalCommandError, match="Death's Head costs 3370, and seat 0 has 2000"):
        match.buy("Death's Head")
    match.buy(atari_port.ITEMS[1])
    assert match.tanks[0].stock[1] == atari_port.ITEMS[1].units
    match.apply(Action.LEAVE)
    with pytest.raises(IllegalCommandError, match="seat 0 has no Shield"):
        match.activate("Shield")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Match(["moron"] * 2, seed=1.5), "seed: must be a whole number"),
        (lambda: Match([1, 2]), "must be an object"),
        (lambda: Match("moron"), "players: must be a list"),
        (lambda: Match(None), "players: must be a list"),
        (lambda: Match(["moron"] * 2, options=5), "options: must be an object"),
        (lambda: Match(["moron"] * 2, original=5), "must be text or a Path"),
        (lambda: Match(["moron"] * 2).render([]), "allowed: native, 160x192"),
        (lambda: Match.from_file(None), "must be text or a Path"),
    ],
)
def test_an_argument_of_the_wrong_kind_is_named(call, message):
    with pytest.raises(ScorchError, match=message):
        call()


def test_a_match_file_gives_the_same_match_as_its_arguments(tmp_path):
    (tmp_path / "m.json").write_text(
        '{"seed": 10, "players": [{"level": "moron"}, {"level": "tosser"}]}'
    )
    matches = Match.from_file(tmp_path / "m.json"), Match(["moron", "tosser"], seed="10")
    for match in matches:
        match.advance()
    assert state(matches[0]) == state(matches[1])


def test_a_replay_that_is_cut_short_says_so(tmp_path):
    aiming().save_replay(path := tmp_path / "game")
    path.write_text("".join(path.read_text().splitlines(keepends=True)[:2]))
    with pytest.warns(UserWarning, match="cut short in turn 1"):
        assert Match.from_replay(path).phase is Phase.TURN
