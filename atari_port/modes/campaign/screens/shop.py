"""Buying, selling and hiring."""

from collections.abc import Callable
from functools import partial

from atari_port.modes.campaign.rules import goods, trade
from atari_port.modes.campaign.rules.figures import MAX_TANKS, Model
from atari_port.modes.campaign.screens.ledger import LedgerTab
from atari_port.modes.campaign.screens.ledger_page import GREY, Line, Picture, Sheet
from atari_port.modes.campaign.screens.office import OfficeStage
from atari_port.modes.campaign.screens.pictures import card, parade, portrait
from atari_port.modes.campaign.screens.purposes import limit, purpose
from atari_port.modes.campaign.screens.wording import MODELS, figures_of, money
from atari_port.plans.arsenals import ArmourPlan, ItemPlan, Ware, WeaponKind, WeaponPlan


def _is_of(kind: WeaponKind) -> Callable[[Ware], bool]:
    return lambda ware: isinstance(ware, WeaponPlan) and ware.kind is kind


_SHELVES: dict[str, Callable[[Ware], bool]] = {
    "Guns": _is_of(WeaponKind.GUN),
    "Blades": _is_of(WeaponKind.BLADE),
    "Shells": _is_of(WeaponKind.SHELL),
    "Armour": lambda ware: isinstance(ware, ArmourPlan),
    "Kit": lambda ware: isinstance(ware, ItemPlan) or _is_of(WeaponKind.CHARGE)(ware),
}


def open_shop(office: OfficeStage) -> None:
    shelves = (LedgerTab(name, partial(_shelf, office, holds)) for name, holds in _SHELVES.items())
    office.open(*shelves, LedgerTab("Sell", partial(_stock, office)))


def open_hiring(office: OfficeStage) -> None:
    office.open(partial(_recruits, office))


def _card(office: OfficeStage, ware: Ware) -> Picture:
    figures = office.edition.figures
    rows = list(filter(None, figures_of(ware, figures.costs)))
    if scarce := limit(ware, figures):
        rows[2:] = [scarce]
    return card([ware.name, purpose(ware), *rows])


def _shelf(office: OfficeStage, holds: Callable[[Ware], bool]) -> Sheet:
    squad, lines = office.squad, []
    for ware in filter(holds, trade.on_sale(office.arsenal)):
        carried = sum(tank.pack.get(ware.id, 0) for tank in squad.tanks)
        carried += sum([*tank.armour.values()].count(ware.id) for tank in squad.tanks)
        stocked = squad.stock.get(ware.id, 0)
        label = f"{goods.counted(ware, ware.pack):<21}{f'({stocked})' * bool(stocked)}"
        about = f"{stocked} in stock, {carried} on tanks.\nHand out the stock under Tanks."
        price = trade.price_of(office.edition, ware)
        buy = office.doing(partial(trade.buy, office.edition, ware=ware))
        line = Line(f"{label}\t{money(price)}", buy, about, picture=_card(office, ware))
        lines.append(line if price <= squad.money else line._replace(ink=GREY))
    return Sheet(office.title("Shop"), lines, parade(squad.tanks))


def _stock(office: OfficeStage) -> Sheet:
    stock, lines = office.squad.stock, []
    for ware, count in goods.listed(stock, office.arsenal):
        lot = min(count, ware.pack)
        label = f"{goods.counted(ware, count)}\t${trade.resale(office.edition, ware, lot):,}"
        sell = office.doing(partial(trade.sell, office.edition, ware=ware))
        lines.append(Line(label, sell, f"Sell {lot} from the stock.", picture=_card(office, ware)))
    strangers = [ware for ware in stock if ware not in office.arsenal.by_id]
    lines += [stranger(ware, stock[ware]) for ware in strangers]
    empty = Line("The stock is empty", None, "Loot comes here, and what tanks hand back.", GREY)
    return Sheet(office.title("Shop"), lines or [empty], parade(office.squad.tanks))


def stranger(ware: str, count: int) -> Line:
    about = "This arsenal does not have it. It is kept for when you use one that does."
    return Line(f"{ware} x{count}\tunknown", None, about, GREY)


def _recruits(office: OfficeStage) -> Sheet:
    squad, lines = office.squad, []
    for model in Model:
        tank = trade.recruit(office.edition, squad, model)
        price = trade.hiring_price(office.edition, squad, model)
        strength = sum(tank.build.strength.values())
        about = f"{MODELS[model]} Its parts have a strength of {strength}."
        about += f" An unarmed {tank.rank_name}."
        label = f"{model.value.capitalize()}\t{money(price) if price else 'a volunteer'}"
        hire = office.doing(partial(trade.hire, office.edition, model=model))
        line = Line(label, hire, about, picture=portrait(tank, office.arsenal))
        lines.append(line if price <= squad.money else line._replace(ink=GREY))
    newest = f"; the newest is {squad.tanks[-1].name}" if squad.tanks else ""
    heading = f"{len(squad.tanks)} of {MAX_TANKS}{newest}"
    return Sheet(office.title("Hire"), lines, parade(squad.tanks), heading)
