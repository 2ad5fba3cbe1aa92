import json
import random
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from atari_port.errors import ScorchError
from atari_port.modes.campaign.computer.outfitter import outfitted
from atari_port.modes.campaign.rules import audit, promotion, trade
from atari_port.modes.campaign.rules.figures import Model, Part
from atari_port.modes.campaign.rules.perks import Perk
from atari_port.modes.campaign.rules.series import Friend, Result
from atari_port.modes.campaign.storage import series_store
from atari_port.modes.campaign.storage.series_drawers import SeriesDrawer, SeriesRecordDrawer
from atari_port.modes.campaign.storage.series_store import Finished, SeriesStore
from rom_tests.support.series import ARSENAL, BUDGET, RULES, after_losses, begun, lost_by, ready

FORMATS = Path(__file__).parents[2] / "formats"
SHOP = audit.without_volunteers(RULES)


@pytest.fixture(scope="module")
def veterans():
    """Ann's squad has been fitted out, and has a hurt tank that has seen service."""
    squad = outfitted(begun(), 0)
    old = replace(squad.tanks[0], experience=700, battles=1, damage={Part.HULL: 30})
    squad = replace(squad.with_tank(0, old), money=30_000)
    return replace(begun(), friends=(Friend(squad, squad), begun().friends[1]))


def changed(squad, **members):
    return squad.with_tank(0, replace(squad.tanks[0], **members))


@pytest.mark.parametrize(
    "cheat",
    [
        lambda squad: replace(squad, money=squad.money + 1),
        lambda squad: replace(squad, stock={**squad.stock, "nuke": 1}),
        lambda squad: replace(squad, stock={**squad.stock, "ray-gun": 1}),
        lambda squad: replace(squad, name="Bob"),
        lambda squad: replace(squad, wins=3),
        lambda squad: replace(trade.hire(SHOP, squad, Model.SCOUT), money=squad.money),
        lambda squad: replace(
            squad,
            money=0,
            tanks=(
                *squad.tanks,
                replace(squad.tanks[0], pack={}, left=None, right=None, armour={}),
            ),
        ),
        lambda squad: changed(squad, damage={}),
        lambda squad: changed(squad, damage={Part.HULL: 1}),
        lambda squad: changed(squad, experience=701),
        lambda squad: changed(squad, perks=tuple(promotion.offered(squad.tanks[0])[:2])),
        lambda squad: changed(
            squad, perks=(min({*Perk} - {*promotion.offered(squad.tanks[0])}, key=str),)
        ),
        lambda squad: changed(squad, model=Model.BRUTE),
        lambda squad: changed(squad, armour=dict.fromkeys(Part, ARSENAL.armour[-1].id)),
    ],
)
def test_a_squad_that_the_shop_could_not_have_made_is_refused(veterans, cheat):
    with pytest.raises(ScorchError):
        veterans.shopped(0, cheat(veterans.friends[0].squad))


def test_any_honest_shopping_passes(veterans):
    dice, wares, done = random.Random(1), trade.on_sale(ARSENAL), 0
    for _ in range(10):
        squad = veterans.friends[0].squad
        for _ in range(25):
            number, ware = dice.randrange(len(squad.tanks) or 1), dice.choice(wares)
            stocked = ARSENAL.by_id[dice.choice([*squad.stock, ware.id])]
            step, *values = dice.choice(
                [
                    (trade.buy, SHOP, squad, ware),
                    (trade.sell, SHOP, squad, stocked),
                    (trade.hire, SHOP, squad, dice.choice(list(Model))),
                    (trade.give, squad, number, stocked),
                    (trade.repair, squad, number),
                    (trade.rename, squad, number, "Twin"),
                    (trade.dismiss, squad, number),
                    (promotion.chosen_by_computer, squad),
                ]
            )
            with suppress(ScorchError, IndexError):
                squad, done = step(*values), done + 1
            assert veterans.shopped(0, squad).friends[0].squad == squad
    assert done > 100


def test_no_volunteer_joins_a_squad_that_has_spent_its_budget():
    broke = replace(begun().friends[0].squad, money=0)
    assert trade.hiring_price(SHOP, broke, Model.SCOUT) > 0
    with pytest.raises(ScorchError, match="more than Ann may have"):
        audit.check(RULES, ARSENAL, broke, trade.hire(RULES, broke, Model.SCOUT))


def test_a_battle_counts_once_and_only_in_its_own_series():
    battle = lost_by(begun(), 1)
    once = begun().after(battle)
    assert (once.wins, once.after(battle), begun(id_=8).after(battle).wins) == (
        (1, 0),
        once,
        (0, 0),
    )
    assert once.friends[0].squad.tanks[0].experience > 0
    assert (once.is_over, after_losses(once, 1).is_over) == (False, True)
    assert replace(once, results=(Result.DRAW,) * 6).is_over


def test_help_closes_most_of_the_gap_but_never_puts_the_loser_ahead():
    series = begun()
    series = series.shopped(1, outfitted(series, 1))  # and Bob gives all its arms up
    battle = lost_by(series, 1)
    ann, bob = series.payouts(battle)
    worths = [audit.worth(RULES, ARSENAL, one.spoils.squad) for one in (ann, bob)]
    assert (ann.help, ann.spoils.pay) == (0, bob.spoils.pay)
    assert bob.help > BUDGET // 2
    assert BUDGET < worths[1] < worths[0]


def test_a_kill_as_the_series_ends_records_it_once(monkeypatch):
    store, over = SeriesStore(pytest.fail), after_losses(begun(1), 0)
    store.add(begun(1))
    for step, run in {
        "_enter": lambda: store.change(begun(1), over),
        "_remove": store.under_way,
    }.items():
        with monkeypatch.context() as killed:
            killed.setattr(SeriesStore, step, lambda *_: 1 / 0)
            with pytest.raises(ZeroDivisionError):
                run()
    assert (store.under_way(), store.record().finished) == ([], (Finished.of(over),))
    assert not store.add(begun(1))  # as from an old backup


def test_a_stale_window_changes_nothing():
    store = SeriesStore(pytest.fail)
    store.add(begun())
    store.change(begun(), ready(begun()))
    with pytest.raises(ScorchError, match="changed elsewhere"):
        store.change(begun(), begun().giving_up(0))
    assert store.under_way() == [ready(begun())]


def test_the_record_goes_by_names_on_either_side(monkeypatch):
    store = SeriesStore(pytest.fail)
    swapped = after_losses(begun(2, ("BOB", "ann"), 8), 1, 0, 0)
    store.enter(map(Finished.of, (after_losses(begun(1), 1), swapped, begun(1, ("Ann", "Cy"), 9))))
    rivalry = store.record().between(("Ann", "Bob"))
    assert (rivalry.series, rivalry.battles, len(store.record().pairs())) == ((2, 0), (3, 1), 2)
    monkeypatch.setattr(series_store, "MAX_FINISHED", 3)
    with pytest.raises(ScorchError, match="and no more"):
        store.enter([Finished.of(begun(id_=10))])


def test_a_series_with_more_wins_than_it_needs_is_refused_and_spoils_no_record():
    data = json.loads((FORMATS / "series-1.json").read_text()) | {"results": ["first"] * 9}
    with pytest.raises(ScorchError, match="results: "):
        SeriesDrawer().keep("odd", json.dumps(data).encode())


def test_files_of_version_1_are_taken_in_and_newer_ones_refused():
    for drawer, name in ((SeriesDrawer(), "series-1"), (SeriesRecordDrawer(), "series-record-1")):
        data = (FORMATS / f"{name}.json").read_bytes()
        assert [drawer.keep(name, data).is_new for _ in range(2)] == [True, False]
        with pytest.raises(ScorchError, match="newer Scorch"):
            drawer.keep(name, json.dumps(json.loads(data) | {"version": 2}).encode())
    store = SeriesStore(pytest.fail)
    assert [(one.score, one.battle().players[0].name) for one in store.under_way()] == [
        ("Ann 1-0 Bob", "Ann")
    ]
    assert store.record().between(("Ann", "Bob")).series == (0, 1)
