"""A made-up second edition of each mode is played beside the first, and spoils nothing of it."""

from dataclasses import replace
from itertools import islice

import pytest

from atari_port.content import built_in
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.files.memory import Memory
from atari_port.modes.campaign.rules.figures import Part
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.rules.tank import Tank
from atari_port.modes.campaign.storage.store import SquadStore
from atari_port.modes.siege.storage.progress import SiegeProgress
from atari_port.session import Session, mode_named
from rom_tests.support.campaign import do, field, joined, tank
from rom_tests.support.corpus import CORPUS
from rom_tests.support.corpus.checks import checks_of
from rom_tests.support.editions import CHANGES, made_up_edition


def setup_in(mode, **match):
    players = [{"level": "cyborg"}] * (2 if mode.name == "campaign" else 1)
    return mode.read_setup(Field({"seed": 1, "players": players, **match}, "the match"))


def checksums(mode):
    session = Session(mode, setup_in(mode), built_in())
    return (game.checksum() for game in islice(session.steps(), 150))


@pytest.mark.parametrize("name", CHANGES)
def test_two_editions_take_turns_and_each_plays_as_it_does_alone(name):
    first = mode_named(name)
    first_alone = list(checksums(first))
    with made_up_edition(name) as second:
        assert second.editions == tuple(range(1, first.edition + 2))
        both = list(zip(checksums(first), checksums(second), strict=False))
        second_alone = list(checksums(second))
    assert both == list(zip(first_alone, second_alone, strict=False))
    assert first_alone != second_alone


@pytest.mark.parametrize("name", CHANGES)
def test_the_corpus_passes_while_a_later_edition_is_the_newest(name):
    with made_up_edition(name):
        for check in checks_of(CORPUS / name / "1"):
            check.run()


def test_a_rematch_in_horde_takes_the_newest_mission_of_its_name_but_keeps_a_users_own():
    built_in_one = setup_in(first := mode_named("horde"))
    own = setup_in(first, options={"map": "Meadow"})
    with made_up_edition("horde") as second:
        assert second.renewed(built_in_one, first.edition) == setup_in(second) != built_in_one
        assert second.renewed(own, first.edition) == own


def test_a_rematch_in_the_campaign_takes_the_newest_arsenal_and_map():
    last = setup_in(first := mode_named("campaign"), map="Dunes")
    with made_up_edition("campaign") as second:
        renewed = second.renewed(last, first.edition)
        assert renewed == setup_in(second, map="Dunes")
    assert renewed.map != last.map
    assert renewed.arsenal != last.arsenal


def test_a_fourth_level_of_siege_is_its_editions_alone_and_keeps_the_scores(home):
    memory, first = Memory("siege", SiegeProgress, pytest.fail), mode_named("siege")
    memory.update(lambda progress: progress.adding(2, 500))
    with made_up_edition("siege") as second:
        assert setup_in(second, options={"level": 4}).options.level == 4
        with pytest.raises(ScorchError, match="level: must be a whole number from 1 to 3"):
            setup_in(first, options={"level": 4})
        assert memory.read().of(4) == 0
        memory.update(lambda progress: progress.adding(4, 900))
    assert memory.read().scores == (0, 500, 0, 900)


def test_a_tank_with_more_damage_than_a_weaker_hull_can_bear_is_carried_forward(home):
    store = SquadStore(pytest.fail)
    store.add(Squad("Worn", tanks=(tank(damage={Part.HULL: 80}),)))
    with made_up_edition("campaign"):
        [worn] = store.named("Worn").tanks
        assert (worn.left_of(Part.HULL), worn.is_wrecked) == (1, False)
    assert store.named("Worn").tanks[0].damage == {Part.HULL: 80}


def test_a_squad_that_no_edition_can_have_is_not_taken_in(home):
    store, wreck = SquadStore(pytest.fail), Tank("Wreck", damage={Part.HULL: 85})
    with pytest.raises(ScorchError, match=r"tanks\[1\].damage.hull: must be from 0 to 84"):
        store.adopt(Squad("Wrecks", tanks=(wreck,)), "")
    assert store.squads() == []


def test_a_squad_that_is_away_is_paid_as_its_battles_edition_pays(home):
    frail = tank(damage={Part.HULL: 84, Part.TURRET: 44})
    setup = field({5: tank("spike", damage={Part.HULL: 80})}, {6: frail})
    first, store, ours = mode_named("campaign"), SquadStore(pytest.fail), setup.players[0].squad
    store.add(ours)
    store.send_out(setup, [0])
    with made_up_edition("campaign"):
        battle = joined(first.edition, setup)
        do(battle, "ram", 0, 0)
        assert store.pay(battle) == [0]
        paid = store.named("Ours")
    assert replace(paid, tanks=()) == replace(ours, tanks=(), money=30_000, wins=1)
