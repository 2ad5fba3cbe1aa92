"""Only a real result pays, and no squad is stuck."""

from dataclasses import replace

import pytest
from campaign_desk import FRAIL, Player

from atari_port.content import built_in
from atari_port.kit.rules.contenders import Skill
from atari_port.modes.campaign.rules import trade
from atari_port.modes.campaign.screens.office import OfficeStage
from atari_port.modes.campaign.storage.store import SquadStore
from atari_port.plans.maps import Piece, PieceKind
from atari_port.replay import read_replay, write_replay
from atari_port.replay.film import Film
from atari_port.replay.shelf import summaries
from rom_tests.support.campaign import EDITION, field, led_by, tank

DUEL = led_by(field({5: tank("spike")}, {6: FRAIL}), Skill.HUMAN, Skill.CYBORG)


@pytest.fixture
def store(home):
    return SquadStore(pytest.fail)


def at_the_menu_of(name):
    desk = Player()
    desk.choose("Campaign")
    desk.take(name)
    return desk


def give_up_as(desk, side):
    desk.ready()
    if desk.game.side != side:
        desk.play("e", "e")
    desk.play("o", "y")
    assert desk.game.verdict.winner == 1 - side


def left_unfinished(store):
    store.add(DUEL.players[0].squad)
    desk = Player(DUEL)
    desk.play("left", "right")
    desk.app.flow.save()
    [game] = summaries()
    return game.path


def as_in_the_first_release(store):
    for path in store.folder.glob("*.away"):
        path.unlink()
    [game] = summaries()
    write_replay(replace(read_replay(game.path), started=game.started - 60), game.path)


@pytest.mark.parametrize("age", [lambda _: None, as_in_the_first_release])
def test_a_fork_of_an_unfinished_battle_pays_nothing_and_the_battle_still_does(store, age):
    path = left_unfinished(store)
    age(store)
    away, desk = store.squads(), Player()
    desk.app.flow.watch(Film(read_replay(path), built_in()))
    desk.tap("escape")
    desk.choose("Take over from")
    desk.play("right")
    assert (desk.box.title, store.squads()) == ("Victory for Ours", away)
    desk = at_the_menu_of("Ours")
    desk.take("Go back")
    desk.play("right")
    assert [(squad.money, squad.away) for squad in store.squads()] == [(30_000, "")]


def test_a_fork_does_not_send_out_a_squad_that_is_at_home(store):
    desk = Player(replace(DUEL, map=field({5: tank()}, {36: tank()}).map))
    desk.play("e", "e", "left")
    desk.app.flow.save()
    store.add(DUEL.players[0].squad)
    desk.app.flow.watch(Film(read_replay(summaries()[0].path), built_in()))
    desk.tap("right", "escape")
    desk.choose("Take over from turn 2")
    give_up_as(desk, 0)
    assert store.squads() == [DUEL.players[0].squad]


@pytest.mark.parametrize(("old", "new"), [("\nend\n", "\n"), ("turn0", "turn1")])
def test_a_squad_whose_save_will_not_open_can_be_recalled(store, old, new):
    path = left_unfinished(store)
    desk = at_the_menu_of("Ours")
    assert not any("Recall" in line.label for line in desk.ledger.sheet.lines)
    path.write_text(path.read_text().replace(old, new))
    desk.take("Go back")
    assert "Recall" in desk.box.title
    desk.tap("y")
    assert (desk.stage, store.squads()) == (OfficeStage, [DUEL.players[0].squad])


def test_a_ladder_squad_that_is_led_by_a_friend_pays_nothing(store):
    store.add(wolves := trade.new_squad(EDITION, "Wolves"))
    desk = at_the_menu_of("Wolves")
    desk.take(
        "Free battle", EDITION.ladder.rival(1).squad.name, *[EDITION.ladder.rival(1).squad.name] * 2
    )
    assert desk.ledger.selected.label.endswith("a friend")
    desk.take("Fight")
    give_up_as(desk, 1)
    assert store.squads() == [wolves]


CRATES = replace(DUEL.map, pieces=(Piece(PieceKind.CRATE, 200),) * 40)
MISLED = DUEL.players[0], replace(EDITION.ladder.rival(12), level=Skill.MORON, rung=0)


@pytest.mark.parametrize("staged", [{"map": CRATES}, {"players": MISLED}])
def test_nothing_is_at_stake_among_too_many_crates_or_against_a_misled_rival(store, staged):
    store.add(DUEL.players[0].squad)
    desk = Player(replace(DUEL, **staged))
    desk.play("left")
    assert "friendly" in desk.host.notice
    assert store.squads() == [DUEL.players[0].squad]


def test_a_throwaway_squad_that_gives_up_feeds_nobody(store):
    for name in ("Dummy", "Wolves"):
        store.add(trade.new_squad(EDITION, name))
    desk = at_the_menu_of("Wolves")
    desk.take("Free battle", "Dummy", "Fight")
    give_up_as(desk, 1)
    wolves = store.named("Wolves")
    assert (wolves.money, wolves.stock, wolves.wins, wolves.away) == (12_000, {}, 1, "")
    assert any("pay $0" in line for line in desk.box.lines[:1])


def test_a_rival_that_is_disbanded_before_the_first_order_makes_it_a_friendly(store):
    setup = led_by(DUEL, Skill.HUMAN, Skill.HUMAN)
    ours, theirs = (player.squad for player in setup.players)
    store.add(ours)
    store.add(theirs)
    desk = Player(setup)
    store.disband(theirs)
    give_up_as(desk, 1)
    assert store.squads() == [ours]
