"""What a battle shows before an order, its direct keys, and its warnings."""

from dataclasses import replace

import pytest
from campaign_desk import FRAIL, Player
from online_desks import OnlineDesk
from phone import Phone
from small_text import has_whole

from atari_port.content import built_in
from atari_port.files.memory import Memory
from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.rules import trade
from atari_port.modes.campaign.rules.figures import Model
from atari_port.modes.campaign.rules.perks import Perk
from atari_port.modes.campaign.screens import forecast
from atari_port.modes.campaign.screens.dangers import Dangers
from atari_port.modes.campaign.screens.hud import Status
from atari_port.modes.campaign.screens.purposes import limit, purpose
from atari_port.modes.campaign.storage.progress import CampaignProgress
from atari_port.net.messages import Opening
from atari_port.session import Session
from atari_port.video import BOX_COLUMNS, Point, View, in_picture
from atari_port.video.colours import WHITE
from rom_tests.support.campaign import FLOOR, battle_of, field, joined, tank
from rom_tests.support.online_wires import Network

PEOPLE = [{"level": "human"}] * 2
REFUSALS = (
    "It needs a loaded gun, and its points",
    "It has no repair kit",
    "It has no charge",
    "There is nothing here",
    "It holds no gun",
    "Nobody is buried here",
    "There is no tank 3 on the field",
)


def lines(desk):
    return next(one.lines for one in desk.host.stage.overlays() if isinstance(one, Status))


def deployed(*arguments, **more):
    """In the second edition, with its first turns over."""
    arsenal = CAMPAIGN.in_edition(2).rules.plans.arsenal
    desk = Player(replace(field(*arguments, **more), arsenal=arsenal), 2)
    for _ in range(2):
        desk.host.stage.end_turn()
        desk.ready()
    desk.hands_off()
    return desk


@pytest.mark.parametrize(("points", "spent", "shots"), [(54, 0, 4), (30, 0, 2), (54, 7, 1)])
def test_the_guards_fire_as_often_as_was_foretold(points, spent, shots):
    battle = battle_of({5: tank(model=Model.BRUTE)}, {18: tank("popgun")}, [("gate", 7)])
    battle.put(battle.units[1]._replace(on_guard=True, points=points, spent={"popgun": spent}))
    dangers = Dangers(battle, battle.units[0])
    assert not dangers.outlooks[6].shots  # behind the gate
    assert [shot.square for shot in dangers.outlooks[12].shots] == [7, 8, 9, 10][:shots]
    for order in dangers.routes[12].orders:
        battle.apply(order)
    assert battle.units[1].tank.shots == shots


@pytest.mark.parametrize(
    ("enemy", "furthest", "words"),
    [(tank(), 12, "1 ram"), (tank(None, None, "cracker"), 18, "1 throw")],
)
def test_an_enemy_reaches_as_far_as_its_points_go(enemy, furthest, words):
    battle = battle_of({2: tank()}, {30: enemy})
    near, far = (forecast.threats(battle, battle.units[0], 30 - furthest - n) for n in (0, 1))
    assert (forecast.of_threats(near), far) == (f"In reach of {words}", [])


def test_a_gun_that_is_out_of_sight_reaches_by_driving():
    battle = battle_of({10: tank()}, {24: tank("popgun")}, rises={21: 8, 20: 16, 19: 8})
    assert not battle.terrain.sees(10, 24)
    assert forecast.of_threats(forecast.threats(battle, battle.units[0], 10)).startswith(
        "In reach of 1 gun"
    )


def test_the_keys_and_the_mouse_are_told_the_cost_the_weapon_and_the_fire():
    desk = Player(field({5: tank("popgun")}, {14: tank("popgun")}))
    desk.change(1, on_guard=True, points=24)
    assert lines(desk) == (
        "→ Drive 4  {Space} Popgun 12 (54%)\t54 points",
        "Ahead: 1 guard shot, 58%",
    )
    for square, expected in (
        (8, ("Drive there: 12 of 54 points", "2 guard shots, 62%\tin reach of 1")),
        (14, ("Popgun: 12 of 54 points", "In reach of 1 gun (86%)")),
        (20, ("Out of reach", "Tank is in the way")),
    ):
        desk.hover(in_picture(Point(8 * square + 4, FLOOR - 4), desk.settings.shown_view))
        assert lines(desk) == expected


def test_a_held_key_stops_before_a_guards_fire_and_a_finger_confirms_the_drive():
    desk = Player(field({5: tank()}, {18: tank("popgun")}, [("gate", 8)]))
    desk.change(1, on_guard=True, points=12)
    desk.hold("right", 120)
    assert desk.verbs() == ["go", "go", "gate"]
    phone = Phone(desk)
    desk.point_at(9)
    assert (desk.verbs()[3:], phone.layout["figures"]) == ([], ["8 points"])
    phone.tap("Go")
    desk.ready()
    assert desk.game.units[0].square == 9


def test_each_direct_key_gives_its_order_or_the_reason_why_not():
    kit = tank("popgun", None, "cracker", "patch-kit", "spare-clip", experience=60_000)
    desk = Player(field({2: tank(), 5: kit}, {11: tank()}, [("crate", 6)]))
    desk.change(1, is_leaking=True, spent={"popgun": 1})
    for key, reason in zip("whqfld3", REFUSALS, strict=True):
        desk.play(key)
        assert lines(desk)[1] == reason
    desk.play("2", "v", "return", "f", "h", "l", "q", "escape")
    assert not desk.game.charges
    desk.play("q", "return", "w")
    assert desk.verbs() == ["go", "take", "patch", "reload", "prime", "throw", "guard"]


def test_an_unused_tank_is_warned_of_once_and_not_again_while_it_rests():
    desk = Player(field({2: tank(name="Idle"), 5: tank()}, {30: tank()}))
    desk.play("2", "right", "e")
    assert (desk.game.turn, desk.host.stage.unit.number) == (1, 0)
    assert lines(desk)[1] == "Idle is unused. Again to end."
    for keys in (["e"], ["left", "e"], ["2", "right", "e"], ["left", "e"]):
        desk.play(*keys)
        desk.hands_off()
    desk.play("e")
    assert (desk.game.turn, lines(desk)[1]) == (5, "Tank is unused. Again to end.")


def test_a_shot_that_needs_a_turn_is_priced_with_it():
    desk = Player(field({9: tank("popgun")}, {5: tank()}))
    desk.change(0, points=12)
    desk.play("space")
    assert (desk.verbs(), lines(desk)[1]) == ([], "That takes 13 points; 12 are left")


def test_a_click_on_an_enemy_takes_a_weapon_that_can_hit_it_and_tab_another():
    desk = Player(field({5: tank("popgun", "missile")}, {9: tank(), 36: tank()}))
    desk.point_at(36)
    assert desk.host.stage.sight.name == "Missile"
    desk.play("tab")
    assert desk.host.stage.sight.name == "Popgun"


def test_deployment_refuses_attacks_in_plain_words():
    desk = Player(field({5: tank("popgun")}, {9: tank("popgun")}), 2)
    assert lines(desk)[1] == "No enemy can reach it next turn"
    desk.play("space")
    assert lines(desk)[1] == "Nobody attacks while deploying"


def test_a_fall_takes_a_second_press_and_does_the_harm_that_was_shown():
    desk = deployed({5: tank()}, {35: tank()}, rises=dict.fromkeys(range(6), 40))
    shown = int(lines(desk)[1].removeprefix("Ahead: Fall, ").removesuffix(" damage"))
    desk.play("right")
    assert desk.game.units[0].square == 5
    desk.play("right")
    assert desk.game.units[0].tank.lost == shown > 0


def test_a_shell_shows_its_scatter_until_a_friend_sees_where_it_lands():
    for friend, start in ((3, "Blind: scatters over"), (22, "Spotted")):
        desk = deployed({2: tank("missile"), friend: tank()}, {32: tank()})
        desk.play("space")
        assert desk.host.stage.sight.remark.startswith(start)


def test_a_buried_tank_digs_by_the_attack_key_and_a_friend_by_its_own():
    desk = deployed({5: tank("popgun"), 6: tank()}, {35: tank()})
    desk.change(0, depth=48)
    desk.play("right")
    assert lines(desk)[1] == "It is buried, and must dig"
    desk.play("space", "2", "d")
    assert (desk.verbs()[2:], desk.game.units[0].depth) == (["dig", "dig"], 0)


def test_a_fall_is_foretold_as_the_tanks_perk_makes_it():
    mole = replace(tank(experience=500), perks=(Perk.MOLE,))
    desk = deployed({5: mole}, {35: tank()}, rises=dict.fromkeys(range(6), 40))
    desk.play("right")
    assert (desk.game.units[0].square, desk.game.units[0].tank.lost) == (6, 0)


def test_a_long_shot_comes_after_a_shell():
    desk = Player(field({5: tank("popgun", "missile")}, {24: tank()}))
    assert "Missile" in lines(desk)[0]
    desk.play("space", "tab")
    assert 0 < desk.host.stage.sight.chance < 20


def test_a_drive_that_a_guard_cuts_short_leaves_no_refusal():
    desk = Player(field({5: FRAIL, 1: tank()}, {9: tank("sunbeam")}))
    desk.change(2, on_guard=True, points=54)
    desk.point_at(8)
    assert (desk.game.fighting(0)[0].number, desk.host.stage.last_remark) == (1, None)


def test_online_a_planned_drive_and_a_throw_behind_reach_the_server_whole(tmp_path):
    network, match = Network(tmp_path), {"mode": "campaign", "seed": 0}
    ann = OnlineDesk(network, "Ann", opening=Opening(match | {"players": PEOPLE}, 0, True))
    bob = OnlineDesk(network, "Bob")
    for desk, keys in (
        (ann, "ee"),
        (bob, "ee"),
        (ann, ["3", "v", "return", "left", "q", "return"]),
    ):
        for key in keys:
            desk.until(lambda desk=desk: desk.host.stage.is_listening)
            desk.hands_off()
            desk.tap(key)
    ann.until(lambda: network.game.charges and network.game.charges[0].square is not None)
    verbs = [order.verb for order in ann.live.session.commands_since()]
    assert verbs[2:] == ["go", "turn", "prime", "turn", "throw"]


def test_a_battle_that_is_continued_in_mid_turn_knows_which_tanks_are_unused():
    setup = field({2: tank(), 5: tank(name="Idle")}, {30: tank()})
    session = Session(CAMPAIGN, setup, built_in())
    session.give(Order("go", 0, (0, 1)))
    desk = Player(session=session)
    desk.hands_off()
    desk.play("e")
    assert lines(desk)[1] == "Idle is unused. Again to end."


def test_each_wares_purpose_fits_its_card():
    rules = CAMPAIGN.rules
    for ware in trade.on_sale(rules.plans.arsenal):
        assert max(len(purpose(ware)), len(limit(ware, rules.figures))) <= BOX_COLUMNS


@pytest.mark.parametrize(("spare", "threats"), [((), 0), (("spare-clip",), 1)])
def test_an_empty_gun_is_a_threat_if_it_can_be_reloaded(spare, threats):
    battle = joined(2, field({5: tank()}, {25: tank("long-tom", "long-tom", *spare)}))
    battle.put(battle.units[1]._replace(spent={"long-tom": 5}))
    assert len(forecast.threats(battle, battle.units[0], 5)) == threats


def test_attack_reloads_a_tank_whose_gun_is_empty():
    desk = Player(field({5: tank("long-tom", "long-tom", "spare-clip")}, {6: tank()}))
    desk.change(0, spent={"long-tom": 5})
    desk.play("space")
    assert desk.verbs() == ["reload"]


@pytest.mark.parametrize("depth", [0, 19, 36])
def test_the_chances_stay_whole_and_off_the_buttons_on_low_ground(depth):
    Memory("campaign", CampaignProgress, pytest.fail).update(
        lambda _: CampaignProgress(taught=True)
    )
    sunk = dict.fromkeys(range(40), -depth)
    desk = Player(field({12: tank("popgun")}, {17: tank(), 19: tank()}, rises=sunk))
    desk.until(lambda: not desk.host.notice)
    desk.settings.view = View.SMALL
    desk.hover(Point(20, 60))
    above_the_buttons = desk.app.paint()[70:-9]
    odds = desk.host.stage.prospects.odds.values()
    assert len(set(odds)) == 2
    for chance in odds:
        assert has_whole(above_the_buttons, f"{chance}%", WHITE)
