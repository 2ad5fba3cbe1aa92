"""The list of all that the selected tank can do, which is all that a one-button stick needs."""

from functools import partial

from atari_port.modes.campaign.rules import shooting
from atari_port.modes.campaign.screens.commands import Command, Commands
from atari_port.modes.campaign.screens.pack import open_pack
from atari_port.modes.campaign.screens.squad_stage import SquadStage
from atari_port.ui.host import Entry
from atari_port.video import BOX_COLUMNS, literal


def open_orders(stage: SquadStage) -> None:
    commands, unit = Commands(stage), stage.unit
    closing, attacks = commands.closing, commands.attacks()
    urgent = [*attacks, *commands.chores()]
    listed = [each.label for each in attacks]
    far_throws = (each for each in commands.throws() if each.label not in listed)
    seldom = [commands.route(), *commands.mountings(), *far_throws, *commands.primings()]
    entries = [
        *(commands.entry(each) for each in urgent if not each.refusal),
        Entry("Next tank", closing(stage.next_tank), "Move your tanks in any order"),
        _ending(commands),
    ]
    if any(shooting.ready_guns(stage.game, one) for one in stage.squad):
        about = "Points that are left go into guarding"
        entries.append(Entry("All guard, and end the turn", closing(stage.guard_and_end), about))
    entries += (commands.entry(each) for each in seldom if not each.refusal)
    entries += (commands.entry(each) for each in attacks if each.refusal)
    inventory = closing(partial(open_pack, stage, unit))
    entries += (
        Entry("Inventory", inventory, "Its pack, condition, statistics"),
        Entry("Look at an enemy", closing(partial(_list_enemies, commands)), "It costs nothing"),
    )
    commands.open_main(f"{literal(unit.tank.name)}: {unit.points} points", lambda: entries)


def _ending(commands: Commands) -> Entry:
    """The line itself is the warning, so it asks nothing more."""
    stage = commands.stage
    end, names = commands.closing(stage.end_turn), [one.tank.name for one in stage.unused]
    if not names:
        return Entry("End the turn", end, "Points that are left are lost")
    about = f"Unused: {', '.join(names)}"[:BOX_COLUMNS]
    return Entry(f"End the turn\t{len(names)} unused", end, literal(about))


def _list_enemies(commands: Commands) -> None:
    stage = commands.stage
    enemies = sorted(stage.game.fighting(1 - stage.unit.side), key=lambda one: one.square)
    looks = [
        Command(f"{one.tank.name}, {one.tank.health}%", 0, partial(open_pack, stage, one), "")
        for one in enemies
    ]
    commands.open_choices("From left to right", looks)
