"""A squad's tanks between battles: their equipment, condition and statistics."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from atari_port.errors import ScorchError
from atari_port.modes.campaign.rules import goods, trade
from atari_port.modes.campaign.rules.figures import MAX_ON_FIELD, MOUNTS, PARTS, Part
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.rules.tank import MAX_TANK_NAME, PACK_SLOTS, Tank
from atari_port.modes.campaign.screens import wording
from atari_port.modes.campaign.screens.ledger import LedgerTab
from atari_port.modes.campaign.screens.ledger_page import GREEN, GREY, RED, Line, Sheet
from atari_port.modes.campaign.screens.office import OfficeStage
from atari_port.modes.campaign.screens.pictures import parade, portrait
from atari_port.modes.campaign.screens.shop import stranger
from atari_port.plans.arsenals import ItemPlan, Ware, WeaponKind

_SUPPLY_ORDER = (WeaponKind.CHARGE, WeaponKind.SHELL, WeaponKind.GUN, WeaponKind.BLADE)

Issue = Callable[[Squad, Any], Squad]  # puts a ware from the stock in its place; None clears that


def open_garage(office: OfficeStage) -> None:
    office.open(partial(_roster, office))


def _roster(office: OfficeStage) -> Sheet:
    squad, lines = office.squad, []
    for number, tank in enumerate(squad.tanks):
        arms = " + ".join(one.name for one in tank.weapons(office.arsenal).values())
        is_reserve = number in squad.fighters[MAX_ON_FIELD:]
        duty = "at home" if tank.at_home else "reserve" if is_reserve else "" if arms else "unarmed"
        label = f"{tank.name:<11}{tank.rank_name:<11}{tank.health:>3}%\t{duty}"
        about = f"{tank.model.value.capitalize()}, with {arms or 'no weapon mounted'}."
        line = Line(
            label, TankSheets(office, number).open, about, picture=parade(squad.tanks, number)
        )
        lines.append(line._replace(ink=GREY if tank.at_home else line.ink if arms else RED))
    return Sheet(office.title("Tanks"), lines, parade(squad.tanks), "Name       Rank     Health")


class TankSheets:
    def __init__(self, office: OfficeStage, number: int) -> None:
        self._office, self._number, self._arsenal = office, number, office.arsenal

    @property
    def _tank(self) -> Tank:
        return self._office.squad.tanks[self._number]

    def open(self) -> None:
        tabs = {
            "Inventory": self._inventory,
            "Condition": self._condition,
            "Statistics": lambda: wording.statistics_lines(self._tank),
            "Duty": self._duty,
        }
        self._office.open(
            *(LedgerTab(name, partial(self._sheet, lines)) for name, lines in tabs.items())
        )

    def _sheet(self, lines: Callable[[], Sequence[Line]]) -> Sheet:
        return Sheet(
            self._office.title(self._tank.name), lines(), portrait(self._tank, self._arsenal)
        )

    def _doing(self, change: Callable[..., Squad], *values: object) -> Callable[[], None]:
        return self._office.doing(lambda squad: change(squad, self._number, *values))

    def _about(self, ware: Ware) -> str:
        return wording.about(ware, self._office.edition.figures.costs)

    def _inventory(self) -> list[Line]:
        tank, lines = self._tank, []
        for place, part in enumerate(MOUNTS):
            weapon = tank.weapon(place, self._arsenal)
            name = weapon.name if weapon else "empty" if tank.left_of(part) else "shot off"
            about = (
                self._about(weapon)
                if weapon
                else "A gun is more accurate if the other mount is empty."
            )
            label = f"{part.value.capitalize()}\t{name}"
            lines.append(Line(label, partial(self._choose_weapon, place), about, GREEN))
        slots = f"Add to its pack\t{len(tank.pack)} of {PACK_SLOTS}"
        lines.append(Line(slots, self._choose_supplies, "Shells, charges, clips and kits.", GREEN))
        for ware, count in goods.listed(tank.pack, self._arsenal):
            hand_back = self._doing(trade.take_back, ware.id)
            lines.append(
                Line(f" {goods.counted(ware, count)}\tto stock", hand_back, self._about(ware))
            )
        strangers = (ware for ware in tank.pack if ware not in self._arsenal.by_id)
        return lines + [
            stranger(ware, tank.pack[ware])._replace(choose=self._doing(trade.take_back, ware))
            for ware in strangers
        ]

    def _condition(self) -> list[Line]:
        tank, lines = self._tank, []
        if tank.lost:
            price = wording.money(trade.repair_price(tank))
            lines.append(Line(f"Repair it\t{price}", self._doing(trade.repair), "Good as new."))
        for part in PARTS:
            line = wording.condition_line(tank, part, self._arsenal)
            about = f"{line.about} Choose it to fit armour."
            lines.append(line._replace(choose=partial(self._choose_armour, part), about=about))
        return lines

    def _duty(self) -> list[Line]:
        office, tank, number = self._office, self._tank, self._number

        def rename(name: str) -> None:
            office.keep(trade.rename(office.squad, number, name))

        def lead() -> None:
            others = (*office.squad.tanks[:number], *office.squad.tanks[number + 1 :])
            office.doing(partial(replace, tanks=(tank, *others)), then_back=True)()

        dismiss = office.doing(partial(trade.dismiss, number=number), then_back=True)
        return [
            Line(
                f"Brought along\t{'no' if tank.at_home else 'yes'}",
                self._doing(Squad.with_tank, replace(tank, at_home=not tank.at_home)),
                f"The first {MAX_ON_FIELD} start. Others enter as places come free.",
            ),
            Line("Put it first", lead, "The first tank starts at the front."),
            Line("Rename it", office.typing("The tank's name", tank.name, MAX_TANK_NAME, rename)),
            Line(
                "Dismiss it",
                office.asking(f"Dismiss {tank.name}?", dismiss),
                "What it has goes into the stock.",
            ),
        ]

    def _choose_weapon(self, place: int) -> None:
        weapons = [one for one in self._arsenal.weapons if one.kind is not WeaponKind.CHARGE]

        def issue(squad: Squad, weapon: Any) -> Squad:
            return trade.mount(squad, self._number, place, weapon)

        self._choose(MOUNTS[place].value.capitalize(), weapons, issue, self._tank.pack)

    def _choose_armour(self, part: Part) -> None:
        def issue(squad: Squad, plate: Any) -> Squad:
            return trade.fit(squad, self._number, part, plate)

        self._choose(f"Armour for the {part.value}", self._arsenal.armour, issue, ())

    def _choose_supplies(self) -> None:
        def issue(squad: Squad, ware: Any) -> Squad:
            return trade.give(squad, self._number, ware)

        arsenal = self._arsenal
        weapons = sorted(arsenal.weapons, key=lambda one: _SUPPLY_ORDER.index(one.kind))
        items = [one for one in trade.on_sale(arsenal) if isinstance(one, ItemPlan)]
        self._choose("Add to the pack", [*items, *weapons], issue, None)

    def _choose(
        self, title: str, wares: Sequence[Ware], issue: Issue, at_hand: Iterable[str] | None
    ) -> None:
        """What the squad has comes first, and the rest is bought. `at_hand` needs no stock.

        Without it there is no one place to fill, so the list stays open.
        """
        office, carried = self._office, set(at_hand or ())
        owned = carried | set(office.squad.stock)
        had = [ware for ware in wares if ware.id in owned]
        wares = [*had, *(ware for ware in wares if ware.id not in owned)]
        doing = partial(office.doing, then_back=at_hand is not None)

        def take(squad: Squad, ware: Ware) -> Squad:
            return issue(
                squad if ware.id in carried else trade.in_stock(office.edition, squad, ware), ware
            )

        def line(ware: Ware) -> Line:
            squad, held = office.squad, self._tank.pack.get(ware.id, 0)
            stocked = squad.stock.get(ware.id, 0)
            source = "in its pack" if ware.id in carried else f"{stocked} in stock"
            is_bought = not (stocked or ware.id in carried)
            name = goods.counted(ware, ware.pack) + f" ({held})" * bool(held and at_hand is None)
            price = trade.price_of(office.edition, ware)
            label = f"{name}\t{wording.money(price) if is_bought else source}"
            found = Line(label, doing(partial(take, ware=ware)), self._about(ware))
            is_dear = is_bought and price > squad.money
            return found._replace(ink=GREY if is_dear else found.ink if is_bought else GREEN)

        def sheet() -> Sheet:
            clear = [] if at_hand is None else [Line("Nothing", doing(lambda s: issue(s, None)))]
            lines = list(map(line, wares))
            lines[len(had) : len(had)] = clear
            picture = portrait(self._tank, self._arsenal)
            return Sheet(office.title(title), lines, picture, "What is not in stock is bought")

        if not wares:
            raise ScorchError("This arsenal has nothing for that")
        office.open(sheet)
