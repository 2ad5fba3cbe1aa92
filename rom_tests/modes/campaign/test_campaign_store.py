"""Stored squads: their files, what is done between battles, and being paid exactly once."""

import json
from dataclasses import replace
from itertools import product

import pytest

from atari_port.content import built_in
from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.rules import trade
from atari_port.modes.campaign.rules.battle import YIELD, Battle
from atari_port.modes.campaign.rules.figures import Model, Part
from atari_port.modes.campaign.rules.spoils import spoils
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.storage.store import MAX_SQUADS, SquadStore
from atari_port.plans.arsenals import as_new
from rom_tests.support.campaign import ARSENAL, EDITION, battle_of, field, hit, tank

SETUP = field({5: tank("popgun")}, {30: tank("spike")})
RICH = replace(trade.new_squad(EDITION, "Rich"), money=10**6)


class Killed(BaseException):
    pass


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def store(home, warnings):
    return SquadStore(warnings.append)


@pytest.fixture
def sent_out(store):
    for player in SETUP.players:
        store.add(player.squad)
    store.send_out(SETUP, (0, 1))
    return store


def lost_by(side, setup=SETUP):
    battle = Battle(EDITION, setup, built_in())
    if battle.side != side:
        battle.apply(Order("end", battle.side))
    battle.apply(Order(YIELD, side))
    return battle


def fortunes(store):
    return [(squad.money, squad.wins, squad.losses, squad.away) for squad in store.squads()]


THEIRS_WON = [(0, 0, 1, ""), (25_000, 1, 0, "")]


def test_a_result_is_paid_into_both_squads_once_and_a_fork_pays_nothing(sent_out):
    assert sent_out.pay(lost_by(0)) == [0, 1]
    sent_out.send_out(SETUP, (0, 1))
    assert sent_out.pay(lost_by(0)) == sent_out.pay(lost_by(1)) == []
    assert fortunes(sent_out) == THEIRS_WON


@pytest.mark.parametrize("writes", range(4))
@pytest.mark.parametrize("trouble", [Killed, ScorchError("the disk is full")])
def test_being_killed_at_any_write_pays_both_or_neither(sent_out, monkeypatch, writes, trouble):
    write, left = storage.write_atomically, iter(range(writes, -1, -1))

    def write_or_die(path, data):
        if not next(left, 0):
            raise trouble
        write(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(storage, "write_atomically", write_or_die)
        try:
            sent_out.pay(lost_by(0))
        except (Killed, ScorchError):
            assert writes < 3
    sent_out.pay(lost_by(1 if writes else 0))  # once anything is written, no other end counts
    assert fortunes(sent_out) == THEIRS_WON
    assert sorted(path.suffix for path in sent_out.folder.iterdir()) == [".json"] * 2


def test_a_window_with_an_old_copy_cannot_undo_a_result(sent_out):
    ours = SETUP.players[0].squad
    sent_out.pay(lost_by(0))
    with pytest.raises(ScorchError, match="changed elsewhere"):
        sent_out.change(ours, replace(ours, money=1))
    assert fortunes(sent_out) == THEIRS_WON


def test_a_squad_is_away_in_one_battle_at_a_time(sent_out):
    other = replace(SETUP, seed=99)
    sent_out.send_out(other, (0, 1))
    assert sent_out.pay(lost_by(1, other)) == []


def test_a_hundred_squads_of_twenty_tanks_can_be_stored(store):
    full = RICH
    while len(full.tanks) < 20:
        full = trade.hire(EDITION, full, Model.SCOUT)
    with pytest.raises(ScorchError, match="at most 20"):
        trade.hire(EDITION, full, Model.SCOUT)
    assert len({each.name for each in full.tanks}) == 20
    store.add(full)
    assert store.named("rich") == full
    for number in range(1, MAX_SQUADS):
        (store.folder / f"{number}.json").write_text(json.dumps({"name": f"S{number}"}))
    assert len(store.squads()) == MAX_SQUADS >= 20
    with pytest.raises(ScorchError, match="the limit"):
        store.add(Squad("One more"))


def test_names_need_not_suit_a_file_but_must_differ(store):
    names = ["../..", "CON", "{Wölfe}", "Волки"]
    for name in names:
        store.add(trade.new_squad(EDITION, name))
    assert [squad.name for squad in store.squads()] == names
    with pytest.raises(ScorchError, match="already"):
        store.add(Squad("con"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"name": "A", "tan', "is cut off"),
        ('{"name": "A", "money": -1}', "money: must be a whole number from 0 to 999999999"),
        ('{"name": "A", "stock": {"nuke": 0}}', "stock.nuke: must be a whole number from 1"),
        ('{"name": "A", "stock": {"nuke": 1, "nuke": 2}}', "given twice"),
        ('{"name": "A", "stock": {"\\n": 0}}', "stock: must be one line"),
        ('{"name": "A", "tanks": [{"name": "B", "model": "bus"}]}', "allowed: scout, ranger"),
        ('{"name": "A", "tanks": [{"name": "B", "left": "nuke"}]}', "tanks[1].left: must be"),
        ('{"name": "A", "tanks": [{"name": "B", "damage": {"hull": 85}}]}', "from 0 to 84"),
        (" " * 70_000, "larger than the limit"),
    ],
    ids=lambda text: text[-24:],
)
def test_a_wrong_value_is_named_and_a_damaged_file_is_set_aside(store, warnings, text, message):
    store.add(RICH)
    (store.folder / "bad.json").write_text(text)
    assert store.squads() == [RICH]
    [warning] = warnings
    assert message in warning
    kept = "bad.json" if text.endswith("}") else "bad.json.damaged-1"
    assert (store.folder / kept).read_text() == text


def test_a_copied_file_does_not_block_either_squad(store):
    store.add(RICH)
    (store.folder / "copy.json").write_bytes((store.folder / "squad-rich.json").read_bytes())
    store.change(RICH, poorer := replace(RICH, money=1))
    assert store.squads() == [poorer, RICH]


def test_a_newer_file_is_left_alone(store, warnings):
    store.folder.mkdir(parents=True)
    (store.folder / "new.json").write_text('{"version": 3}')
    assert store.squads() == []
    assert "newer Scorch" in warnings[0]
    assert (store.folder / "new.json").exists()


def test_editing_the_arsenal_never_scrambles_an_inventory():
    setup = field({5: tank("popgun", "spike", pack={"nuke": 3})}, {30: tank()})
    popgun = replace(ARSENAL.by_id["popgun"], name="Nuke", clip=2)
    weapons = (as_new(popgun), ARSENAL.by_id["missile"], popgun)
    battle = lost_by(1, replace(setup, arsenal=replace(ARSENAL, weapons=weapons)))
    assert battle.units[0].tank.weapons(battle.arsenal) == {0: popgun}
    [after] = spoils(battle, 0).squad.tanks
    assert after.pack == {"popgun": 1, "spike": 1, "nuke": 3}
    assert [each.name for each in after.weapons(ARSENAL).values()] == ["Popgun", "Spike"]


def test_buying_equipping_dismissing_and_selling_lose_nothing_but_money():
    needle, plate = ARSENAL.by_id["needle"], ARSENAL.by_id["tin-plate"]
    squad = trade.buy(
        EDITION, trade.buy(EDITION, trade.hire(EDITION, RICH, Model.BRUTE), needle), plate
    )
    squad = trade.fit(trade.mount(squad, 4, 1, needle), 4, Part.HULL, plate)
    assert (squad.tanks[4].mounted, squad.stock) == (("needle", "needle"), {})
    squad = trade.sell(EDITION, trade.sell(EDITION, trade.dismiss(squad, 4), needle), plate)
    assert squad == replace(RICH, money=RICH.money - 11_000 - (24_000 + 900) // 2)
    with pytest.raises(ScorchError, match="no Needle in the stock"):
        trade.sell(EDITION, squad, needle)
    with pytest.raises(ScorchError, match=r"costs \$24,000"):
        trade.buy(EDITION, Squad("Poor"), needle)


def test_repairs_are_paid_for():
    squad = trade.repair(RICH.with_tank(0, tank(damage={Part.LEFT: 35})), 0)
    assert (squad.tanks[0].damage, squad.money) == ({}, RICH.money - 35 * 15)


def test_a_squad_with_nothing_gets_three_volunteers():
    squad = Squad("Ruined")
    for _ in range(3):
        squad = trade.hire(EDITION, squad, Model.SCOUT)
    with pytest.raises(ScorchError, match="costs"):
        trade.hire(EDITION, squad, Model.SCOUT)


def edit(path, **members):
    path.write_text(json.dumps(json.loads(path.read_text()) | members))


@pytest.mark.parametrize("name", ["a copy.json", "squad-theirs copy.json"])
def test_a_copy_that_was_made_while_away_is_neither_overwritten_nor_stuck(sent_out, name):
    copy, data = sent_out.folder / name, (sent_out.folder / "squad-theirs.json").read_bytes()
    copy.write_bytes(data)
    assert sent_out.pay(lost_by(0)) == [0, 1]
    assert sent_out.pay(lost_by(0)) == []
    assert (copy.read_bytes(), sent_out.named("Theirs").money) == (data, 25_000)
    assert sent_out.recall(sent_out.squads()[-1]) == SETUP.players[1].squad
    assert {path.suffix for path in sent_out.folder.iterdir()} == {".json"}


def test_a_file_that_was_renamed_while_away_is_paid(sent_out):
    (sent_out.folder / "squad-theirs.json").rename(sent_out.folder / "Mine.JSON")
    sent_out.pay(lost_by(0))
    assert fortunes(sent_out) == THEIRS_WON


def test_edits_made_while_away_are_kept_or_else_mentioned(sent_out, warnings):
    path = sent_out.folder / "squad-theirs.json"
    edit(path, name="Vipers", money=7, stock={"nuke": 2}, tanks=[{"name": "Newcomer"}])
    sent_out.pay(lost_by(0))
    paid = sent_out.named("Vipers")
    assert (paid.money, paid.stock, paid.wins) == (25_007, {"nuke": 2, "popgun": 1}, 1)
    assert "replaces its tanks. The edited file is now squad-theirs.json.edited-1" in warnings[0]
    assert "Newcomer" in path.with_name("squad-theirs.json.edited-1").read_text()


@pytest.mark.parametrize("id_", ["nuke", "popgun", "of-my-own"])
def test_no_repricing_between_buying_and_selling_makes_money(id_):
    model = replace(ARSENAL.by_id["popgun"], id=id_)
    wares = [replace(model, price=price, pack=pack) for price in (0, 655_350) for pack in (1, 99)]
    for bought, sold in product([*wares, ARSENAL.by_id.get(id_, model)], repeat=2):
        squad = trade.buy(EDITION, RICH, bought)
        while squad.stock:
            squad = trade.sell(EDITION, squad, sold)
        assert squad.money <= RICH.money


def test_sparring_pays_in_full_for_a_squad_that_was_really_destroyed():
    battle = battle_of({5: tank()}, {30: tank("spike"), 31: tank(), 32: tank()})
    for victim, striker in ((1, 0), (2, 0), (3, 3)):
        hit(battle, victim, 999, Part.HULL, by=striker)
    battle.finish(0)
    result = spoils(battle, 0, is_sparring=True)
    assert (result.pay, result.loot) == (25_000 + 2 * 5_000, {"spike": 1})
