"""What a person can tell a tank, as the lines of its menus."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from atari_port.kit.rules.orders import Order
from atari_port.kit.screens.order_lists import OrderLists
from atari_port.modes.campaign.rules import actions, goods, shooting
from atari_port.modes.campaign.rules.driving import GATE, GO, TURN, RefusedError, order
from atari_port.modes.campaign.rules.handling import NONE, number_of
from atari_port.modes.campaign.rules.unit import LEFT, RIGHT, Unit
from atari_port.modes.campaign.screens.sights import targets
from atari_port.modes.campaign.screens.squad_stage import SquadStage
from atari_port.plans.arsenals import ItemKind, WeaponKind, WeaponPlan
from atari_port.ui.host import Callback, Entry
from atari_port.ui.widgets.form import Form, Lines
from atari_port.video import Box, Overlay, Place, literal

_THROWING_RANGE = 9  # squares
_DELAYS = ("as this turn ends", "as the enemy's turn ends", "as your next turn ends")


class Command(NamedTuple):
    label: str
    cost: int
    choose: Callback
    about: str
    refusal: str | None = None


class SkyMenu(Form):
    """It leaves the tanks in view, and the status lines on the tank that it is for."""

    def __init__(self, stage: SquadStage, title: str, lines: Lines) -> None:
        super().__init__(stage.host, title, lines)
        self._under = stage.overlays()

    def overlays(self) -> Sequence[Overlay]:
        return (*self._under, self.box())

    def box(self) -> Box:
        return replace(super().box(), place=Place.TOP)


class Commands(OrderLists[SquadStage]):
    """For the selected tank, as the battle stands."""

    def __init__(self, stage: SquadStage) -> None:
        super().__init__(stage)
        self._battle, self._unit = stage.game, stage.unit

    def form(self, title: str, lines: Lines) -> Form:
        return SkyMenu(self.stage, title, lines)

    def open_menu(self, open_pack: Callable[[Unit], None]) -> None:
        stage, attacks = self.stage, self.attacks()
        usable = [*(each for each in attacks if not each.refusal), *self._chores()]
        entries = [
            *map(self._entry, usable),
            Entry("Next tank", self.closing(stage.next_tank), "Move your tanks in any order"),
            Entry("End the turn", self.closing(stage.end_turn), "Points that are left are lost"),
        ]
        if any(shooting.ready_guns(self._battle, one) for one in stage.squad):
            about = "Points that are left go into guarding"
            entries.append(
                Entry("All guard, and end the turn", self.closing(stage.guard_and_end), about)
            )
        entries += map(self._entry, self._primings() * (not self._is_near_enemy))
        entries += map(self._entry, (each for each in attacks if each.refusal))
        inventory = self.closing(partial(open_pack, self._unit))
        enemies = self.closing(partial(self._list_enemies, open_pack))
        entries += (
            Entry("Inventory", inventory, "Its pack, condition, statistics"),
            Entry("Look at an enemy", enemies, "It costs nothing"),
        )
        title = f"{literal(self._unit.tank.name)}: {self._unit.points} points"
        self.open_main(title, lambda: entries)

    def attacks(self) -> list[Command]:
        """The likeliest first."""
        stage, unit, arsenal = self.stage, self._unit, self._battle.arsenal
        weapons, found = unit.tank.weapons(arsenal).items(), []
        if held := self._battle.held_by(unit):
            throw = partial(stage.aim_arc, NONE, is_throw=True)
            label = f"Throw the {held.weapon.name}"
            found.append(
                self._priced(label, self._battle.costs.throw, throw, "It is primed, so be quick")
            )
        *bladed, bare = self.rams()
        found += bladed
        found += [self._gun(n, one) for n, one in weapons if one.kind is WeaponKind.GUN]
        found += [bare] * (not bare.refusal)
        for mount, shell in ((n, one) for n, one in weapons if one.kind is WeaponKind.SHELL):
            label = f"Fire a {shell.name} ({unit.tank.pack[shell.id]})"
            aim = partial(stage.aim_arc, mount, is_throw=False)
            found.append(self._priced(label, shell.points, aim, "It flies by angle and force"))
        return found + self._primings() * self._is_near_enemy

    @property
    def _is_near_enemy(self) -> bool:
        """From further away, priming is offered low in the menu, where no haste will take it."""
        enemies = self._battle.fighting(1 - self._unit.side)
        return any(abs(one.square - self._unit.square) <= _THROWING_RANGE for one in enemies)

    def _primings(self) -> list[Command]:
        charges = (one for one in self._battle.arsenal.weapons if one.kind is WeaponKind.CHARGE)
        return [self.priming(one) for one in charges if one.id in self._unit.tank.pack]

    def rams(self) -> list[Command]:
        """With each blade, and then bare."""
        unit = self._unit
        blades = unit.tank.weapons(self._battle.arsenal).items()
        ways = [
            (n, f"Ram with the {one.name}", one.damage)
            for n, one in blades
            if one.kind is WeaponKind.BLADE
        ]
        return [
            self.direct(label, order(unit, actions.RAM, mount), f"{damage} damage to what is ahead")
            for mount, label, damage in (*ways, (NONE, "Ram", unit.tank.build.ram))
        ]

    def priming(self, charge: WeaponPlan) -> Command:
        label = f"Prime a {charge.name} ({self._unit.tank.pack[charge.id]})"
        wanted = order(self._unit, actions.PRIME, number_of(self._battle, charge), 0)
        command = self.direct(label, wanted, f"Throwing it takes {self._battle.costs.throw} more")
        return command._replace(choose=partial(self._prime, charge))

    def direct(self, label: str, wanted: Order, about: str) -> Command:
        try:
            cost = actions.cost(self._battle, wanted)
        except RefusedError as error:
            return Command(label, 0, lambda: None, about, str(error))
        return self._priced(label, cost, partial(self.stage.give, wanted), about)

    def _prime(self, charge: WeaponPlan) -> None:
        stage, number = self.stage, number_of(self._battle, charge)
        can_throw = self._unit.points >= charge.points + self._battle.costs.throw
        about = (
            "Then throw it, or drop it and drive"
            if can_throw
            else "Too few points will be left to throw it"
        )

        def prime(delay: int) -> None:
            stage.give(order(self._unit, actions.PRIME, number, delay))
            if can_throw:
                stage.give(partial(stage.aim_arc, NONE, is_throw=True))

        delays = range(self._battle.edition.figures.field.longest_delay + 1)
        names = (_DELAYS[n] if n < len(_DELAYS) else f"{n} turns after this" for n in delays)
        entries = [
            Entry(f"{n}: {name}", self.closing(partial(prime, n)), about)
            for n, name in enumerate(names)
        ]
        self.open("It goes off", lambda: entries)

    def _list_enemies(self, open_pack: Callable[[Unit], None]) -> None:
        enemies = sorted(self._battle.fighting(1 - self._unit.side), key=lambda one: one.square)
        looks = [
            Command(f"{one.tank.name}, {one.tank.health}%", 0, partial(open_pack, one), "")
            for one in enemies
        ]
        self.open_choices("From left to right", looks)

    def _gun(self, mount: int, gun: WeaponPlan) -> Command:
        odds, rounds = targets(self._battle, self._unit, mount), self._unit.rounds(gun)
        label = f"Shoot the {gun.name}" + (f" {max(odds.values())}%" if odds else "")
        about = f"{rounds} of {gun.clip} rounds are left"
        command = self._priced(label, gun.points, partial(self.stage.aim_gun, mount), about)
        if not rounds:
            return command._replace(refusal=f"The {gun.name} is empty")
        return command if odds else command._replace(refusal="No enemy is in sight and in range")

    def _chores(self) -> Iterator[Command]:
        return (each for each in self._possible_chores() if not each.refusal)

    def _possible_chores(self) -> Iterator[Command]:
        battle, unit, direct = self._battle, self._unit, self.direct
        if heap := battle.heaps.get(unit.square):
            names = ", ".join(ware.name for ware, _ in goods.listed(heap.goods, battle.arsenal))
            label = "Open the crate" if heap.is_crate else "Pick up"
            yield direct(
                label, order(unit, actions.TAKE), "Who knows?" if heap.is_crate else names[:38]
            )
        if battle.held_by(unit):
            yield direct(
                "Drop the charge", order(unit, actions.DROP, NONE), "Then drive away from it"
            )
        for kit in goods.items_of(ItemKind.REPAIR_KIT, unit.tank.pack, battle.arsenal):
            for patient in self.stage.squad:
                wanted = order(unit, actions.PATCH, number_of(battle, kit), patient.number)
                yield direct(f"Patch {patient.tank.name}", wanted, f"{kit.name}: stops the leak")
        for mount, gun in shooting.guns(battle, unit).items():
            about = f"{unit.rounds(gun)} of {gun.clip} rounds are left"
            yield direct(f"Reload the {gun.name}", order(unit, actions.RELOAD, mount), about)
        for way in (LEFT, RIGHT):
            yield direct("Open the gate", order(unit, GATE, way), "It stays open")
        yield direct(
            "Stand guard", order(unit, actions.GUARD), "It fires at enemies that move ahead"
        )
        if self.stage.host.mouse.in_use:
            yield direct("Turn round", order(unit, TURN), "A guard sees only what it faces")
            yield direct("Back up", order(unit, GO, -unit.facing), "It keeps its face to the enemy")
        yield direct("Flee", order(unit, actions.FLEE), "It lives, and keeps what it carries")

    def _priced(self, label: str, cost: int, choose: Callback, about: str) -> Command:
        points = self._unit.points
        refusal = f"That takes {cost} points; {points} are left" if cost > points else None
        return Command(label, cost, choose, about, refusal)

    def _entry(self, command: Command) -> Entry:
        label = literal(command.label)
        if command.refusal:
            return Entry(f"({label})", lambda: None, literal(command.refusal))
        return Entry(
            f"{label}\t{command.cost or ''}", self.closing(command.choose), literal(command.about)
        )

    def open_choices(self, title: str, commands: Sequence[Command]) -> None:
        self.open(literal(title), lambda: map(self._entry, commands))
