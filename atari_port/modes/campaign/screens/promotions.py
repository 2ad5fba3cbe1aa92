"""Choosing a perk for each promotion."""

from functools import partial

from atari_port.modes.campaign.rules import promotion
from atari_port.modes.campaign.rules.perks import Perk
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.screens.ledger_page import GOLD, GREEN, Line, Sheet
from atari_port.modes.campaign.screens.office import OfficeStage
from atari_port.modes.campaign.screens.perk_wording import about_perk, perk_name
from atari_port.modes.campaign.screens.pictures import portrait


def promotion_lines(office: OfficeStage) -> list[Line]:
    """For a squad's menu, while any perk is to be chosen."""
    owed = sum(map(promotion.owed, office.squad.tanks))
    about = "A tank learns a perk for each rank, and keeps it for good."
    line = Line(f"Choose perks\t{owed} earned", partial(open_promotions, office), about, GOLD)
    return [line] * bool(owed)


def open_promotions(office: OfficeStage) -> None:
    if _next(office.squad) is not None:
        office.open(partial(_sheet, office))


def _next(squad: Squad) -> int | None:
    return next((number for number, tank in enumerate(squad.tanks) if promotion.owed(tank)), None)


def _sheet(office: OfficeStage) -> Sheet:
    number = _next(office.squad) or 0
    tank = office.squad.tanks[number]

    def learn(perk: Perk) -> None:
        office.keep(promotion.learn(office.squad, number, perk))
        if _next(office.squad) is None:
            office.back()

    lines = [
        Line(perk_name(perk), partial(learn, perk), about_perk(perk, tank.figures.perks), GREEN)
        for perk in promotion.offered(tank)
    ]
    rest = office.doing(promotion.chosen_by_computer, then_back=True)
    lines.append(Line("Let the computer choose them all", office.asking("All of them?", rest)))
    known = f"It knows {', '.join(map(perk_name, tank.perks))}." if tank.perks else ""
    rank = tank.figures.ranks[min(len(tank.perks) + 1, tank.rank)].name
    heading = f"{tank.name}'s perk as a {rank}"
    return Sheet(office.title("Promotion"), lines, portrait(tank, office.arsenal), heading, known)
