"""A tank's inventory, condition and statistics during a battle."""

from collections.abc import Callable, Sequence
from functools import partial

from atari_port.modes.campaign.rules import actions, goods
from atari_port.modes.campaign.rules.driving import order
from atari_port.modes.campaign.rules.figures import MOUNTS
from atari_port.modes.campaign.rules.handling import NONE, number_of
from atari_port.modes.campaign.rules.unit import Unit
from atari_port.modes.campaign.screens import wording
from atari_port.modes.campaign.screens.arc_sight import Load
from atari_port.modes.campaign.screens.commands import Commands
from atari_port.modes.campaign.screens.ledger import Ledger, LedgerTab
from atari_port.modes.campaign.screens.ledger_page import GREEN, Line, Sheet
from atari_port.modes.campaign.screens.pictures import portrait
from atari_port.modes.campaign.screens.squad_stage import SquadStage
from atari_port.plans.arsenals import ItemPlan, Ware, WeaponKind, WeaponPlan


def open_pack(stage: SquadStage, unit: Unit) -> None:
    """An enemy's can only be looked at."""
    tank, arsenal = unit.tank, stage.game.arsenal

    def sheet(lines: Callable[[], Sequence[Line]]) -> Sheet:
        return Sheet(f"{tank.name}\t{unit.points} points left", lines(), portrait(tank, arsenal))

    contents = {
        "Inventory": partial(_inventory, stage, unit),
        "Condition": partial(wording.condition_lines, tank, arsenal, unit.is_leaking),
        "Statistics": partial(wording.statistics_lines, tank),
    }
    tabs = [LedgerTab(name, partial(sheet, lines)) for name, lines in contents.items()]
    stage.host.open(Ledger(stage.host, tabs, stage.host.close))


def _inventory(stage: SquadStage, unit: Unit) -> list[Line]:
    lines = []
    for ware, count in goods.listed(unit.tank.pack, stage.game.arsenal):
        label = goods.counted(ware, count)
        if isinstance(ware, WeaponPlan) and ware.kind is WeaponKind.GUN:
            label += f" {unit.rounds(ware)}/{ware.clip}"
        on = [
            part.value
            for part, held in zip(MOUNTS, unit.tank.mounted, strict=True)
            if held == ware.id
        ]
        place = "both mounts" if len(on) > 1 else "".join(on)
        choose = partial(_offer, stage, ware) if unit is stage.unit else None
        line = Line(f"{label}\t{place}", choose, wording.about(ware, stage.game.costs))
        lines.append(line._replace(ink=GREEN) if on else line)
    return lines


def _offer(stage: SquadStage, ware: Ware) -> None:
    unit, commands, number = stage.unit, Commands(stage), number_of(stage.game, ware)
    direct, choices = commands.direct, []
    if isinstance(ware, WeaponPlan) and ware.kind is WeaponKind.CHARGE:
        choices.append(commands.priming(ware))
    elif isinstance(ware, WeaponPlan):
        for mount, part in list(enumerate(MOUNTS))[: len(MOUNTS) + 1 - ware.mounts]:
            is_there = unit.tank.weapon(mount, stage.game.arsenal) is ware
            where = "both mounts" if ware.mounts > 1 else f"the {part.value}"
            wanted = order(unit, actions.EQUIP, mount, NONE if is_there else number)
            choices.append(direct(f"{'Take off' if is_there else 'Put on'} {where}", wanted, ""))
            if is_there and ware.kind is WeaponKind.GUN:
                choices.append(direct("Reload", order(unit, actions.RELOAD, mount), ""))
    elif isinstance(ware, ItemPlan) and ware.strength:
        choices.append(direct("Patch itself", order(unit, actions.PATCH, number, unit.number), ""))
    load = Load(ware.name, actions.THROW, number)
    choices.append(commands.arc("Throw one", load, "A friend can pick it up"))
    choices.append(direct("Drop", order(unit, actions.DROP, number), "It can be picked up again"))
    stage.host.close()
    commands.open_choices(ware.name, choices)
