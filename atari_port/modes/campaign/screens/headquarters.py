"""The list of squads, and each squad's own menu."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from atari_port.core.setup_json import fresh_seed
from atari_port.errors import ScorchError
from atari_port.files.json_input import fold
from atari_port.kit.rules.contenders import MAX_NAME
from atari_port.kit.rules.dice import Dice
from atari_port.modes.campaign.computer import quartermaster
from atari_port.modes.campaign.rules import trade
from atari_port.modes.campaign.rules.spelling import respelled, useless_wares
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.rules.tank import Tank
from atari_port.modes.campaign.screens import war_room
from atari_port.modes.campaign.screens.away import away_lines
from atari_port.modes.campaign.screens.briefing import open_briefing
from atari_port.modes.campaign.screens.garage import open_garage
from atari_port.modes.campaign.screens.ledger import LedgerTab
from atari_port.modes.campaign.screens.ledger_page import GREEN, GREY, Line, Sheet
from atari_port.modes.campaign.screens.office import OfficeStage
from atari_port.modes.campaign.screens.pictures import parade
from atari_port.modes.campaign.screens.promotions import promotion_lines
from atari_port.modes.campaign.screens.shop import open_hiring, open_shop
from atari_port.modes.campaign.screens.wording import money, plural
from atari_port.ui.host import Callback

_NAMES = ("Badgers", "Comets", "Foxes", "Hornets", "Jackdaws", "Lynxes", "Ravens", "Wolves")
_NEW = (
    "Four tanks and some money. They keep their ranks and their loot from battle to battle, and "
    "the dead stay dead."
)


def open_squads(office: OfficeStage, more: Sequence[Line] = ()) -> None:
    office.open(partial(_squads, office, more))


def open_squad(office: OfficeStage, squad: Squad, rematch: Callback | None = None) -> None:
    _take_in(office, squad)
    office.open(partial(_menu, office, rematch))


def open_upkeep(office: OfficeStage, squad: Squad) -> None:
    """Its menu without the battles, for a room."""

    def sheet() -> Sheet:
        squad = office.squad
        return Sheet(office.title(squad.name), _upkeep(office), parade(squad.tanks), _record(squad))

    _take_in(office, squad)
    office.open(sheet)


def _take_in(office: OfficeStage, squad: Squad) -> None:
    office.squad = squad
    if not squad.away and (mended := respelled(squad, office.arsenal)) != squad:
        try:
            office.store.change(squad, mended)
            office.squad = mended
        except ScorchError as error:
            office.host.warn(str(error))
    if useless := useless_wares(respelled(squad, office.arsenal), office.arsenal):
        office.host.warn(useless)


def _squads(office: OfficeStage, more: Sequence[Line]) -> Sheet:
    squads = office.store.squads()

    def found(name: str) -> None:
        office.store.add(squad := trade.new_squad(office.edition, name))
        open_squad(office, squad)
        open_briefing(office, office.edition.route.ahead(squad)[0])

    lines = [
        Line(
            f"{squad.name:<13}{plural(len(squad.tanks), 'tank'):<10}\t{_standing(office, squad)}",
            partial(open_squad, office, squad),
            f"{_record(squad)}. It has ${squad.money:,}.",
            picture=parade(squad.tanks),
        )
        for squad in squads
    ]
    unused = [name for name in _NAMES if fold(name) not in {fold(squad.name) for squad in squads}]
    name = Dice(fresh_seed()).choice(unused or [""])
    lines.append(
        Line("Start a new squad", office.typing("Its name", name, MAX_NAME, found), _NEW, GREEN)
    )
    lines += [*more, *war_room.other_lines(office)]
    return Sheet(
        "Campaign",
        lines,
        parade(office.edition.ladder.standard),
        "Choose your squad" * bool(squads),
    )


def _standing(office: OfficeStage, squad: Squad) -> str:
    route = office.edition.route
    if squad.away:
        return "in a battle"
    return "champions" if route.is_finished(squad) else f"mission {route.reached(squad) + 1}"


def _record(squad: Squad) -> str:
    return f"Won {squad.wins}, lost {squad.losses}, drawn {squad.draws}"


def _menu(office: OfficeStage, rematch: Callback | None) -> Sheet:
    squad = office.squad
    records = Line(
        "Records", partial(_open_records, office), "Its best tanks, its fallen, and its name."
    )
    if squad.away:
        lines = [*away_lines(office), records]
    else:
        lines = [*war_room.battle_lines(office, rematch), *_upkeep(office), records]
    return Sheet(office.title(squad.name), lines, parade(squad.tanks), _record(squad))


def _upkeep(office: OfficeStage) -> list[Line]:
    squad = office.squad
    repairs = sum(map(trade.repair_price, squad.tanks))
    unarmed = sum(not tank.weapons(office.arsenal) for tank in squad.tanks)
    shopping = office.doing(
        partial(quartermaster.go_shopping, office.edition, arsenal=office.arsenal)
    )
    repair = Line(
        f"Repair all\t{money(repairs)}",
        office.doing(_repaired),
        "Damage lasts until it is repaired.",
    )
    return [
        *promotion_lines(office),
        repair if repairs else Line("Repair all\tno damage", None, repair.about, GREY),
        Line(
            f"Tanks\t{len(squad.tanks)}" + f", {unarmed} unarmed" * bool(unarmed),
            partial(open_garage, office),
            "Arm them, fit armour, fill their packs, and say which of them fight.",
        ),
        Line(
            "Hire",
            partial(open_hiring, office),
            "Six tanks fight at once. More can wait in reserve.",
        ),
        Line("Shop", partial(open_shop, office), "Buy weapons, armour and kit, and sell loot."),
        Line(
            "Quartermaster",
            office.asking("Let the computer spend the money?", shopping),
            "The computer repairs, hires, buys and equips for you. It sells spare arms.",
        ),
    ]


def _repaired(squad: Squad) -> Squad:
    for number in range(len(squad.tanks)):
        squad = trade.repair(squad, number)
    return squad


def _open_records(office: OfficeStage) -> None:
    def sheet(lines: list[Line], heading: str = "") -> Sheet:
        none = [Line(heading, ink=GREY)] * (not lines)
        return Sheet(office.title(office.squad.name), lines or none, parade(office.squad.tanks))

    def veterans() -> Sheet:
        tanks = sorted(office.squad.tanks, key=lambda tank: -tank.experience)
        return sheet([_honour(tank, plural(tank.battles, "battle")) for tank in tanks], "Nobody")

    def fallen() -> Sheet:
        lines = [
            _honour(
                Tank(one.name, experience=one.experience, kills=one.kills).under(
                    office.edition.figures
                ),
                f"fell to {one.against}",
            )
            for one in reversed(office.squad.fallen)
        ]
        return sheet(lines, "None has fallen")

    office.open(
        LedgerTab("Tanks", veterans),
        LedgerTab("Fallen", fallen),
        LedgerTab("Squad", lambda: sheet(_papers(office))),
    )


def _honour(tank: Tank, note: str) -> Line:
    label = f"{tank.rank_name} {tank.name}\t{plural(tank.kills, 'kill')}"
    return Line(label, None, f"{tank.experience:,} experience; {note}.")


def _papers(office: OfficeStage) -> list[Line]:
    squad = office.squad
    lines = [Line(_record(squad)), Line(f"Campaign\t{_standing(office, squad)}")]

    def rename(name: str) -> None:
        office.keep(replace(office.squad, name=trade.checked_name(name)))

    def disband() -> None:
        kept = office.store.disband(squad)
        office.start_afresh(None)
        if office.host.platform.has_folders:
            office.host.tell(f"Its file is kept as {kept.name}.")

    if not squad.away:
        lines.append(
            Line("Rename the squad", office.typing("Its name", squad.name, MAX_NAME, rename))
        )
        lines.append(Line("Disband the squad", office.asking(f"Disband {squad.name}?", disband)))
    return lines
