"""What a person can tell a tank: each with its cost, or the reason why not."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeAlias

from atari_port.kit.rules.orders import Order
from atari_port.kit.screens.order_lists import OrderLists
from atari_port.modes.campaign.rules import actions, goods, shells, shooting
from atari_port.modes.campaign.rules.deployment import is_deploying
from atari_port.modes.campaign.rules.driving import GATE, GO, TURN, order
from atari_port.modes.campaign.rules.handling import NONE, number_of
from atari_port.modes.campaign.rules.unit import LEFT, RIGHT, Unit
from atari_port.modes.campaign.screens import forecast
from atari_port.modes.campaign.screens.arc_sight import Load
from atari_port.modes.campaign.screens.purposes import purpose
from atari_port.modes.campaign.screens.sights import shots_by, targets
from atari_port.modes.campaign.screens.squad_stage import SquadStage
from atari_port.plans.arsenals import ItemKind, WeaponKind, WeaponPlan
from atari_port.ui.host import Callback, Entry
from atari_port.ui.widgets.form import Form, Lines
from atari_port.video import Box, Overlay, Place, literal

Swap: TypeAlias = Callable[[WeaponPlan, Sequence[WeaponPlan]], bool]  # a spare, for those

_FAIR_CHANCE = 20  # under which a gun is offered after shells
_DELAYS = ("as this turn ends", "as the enemy's turn ends", "as your next turn ends")


class Command(NamedTuple):
    label: str
    cost: int
    choose: Callback
    about: str
    refusal: str | None = None
    verb: str = ""
    weapon: str = ""  # its name, for an attack
    reaches: Collection[int] = ()  # the enemies that an attack could hit
    chance: int = 0  # a gun's best


def best(commands: Iterable[Command], lack: str) -> Command:
    """The first that can be given, or else the first, or else one that is refused for that lack."""
    ranked = sorted(commands, key=lambda each: bool(each.refusal))
    return ranked[0] if ranked else Command("", 0, lambda: None, "", lack)


def _charge_load(charge: WeaponPlan, *first: Order) -> Load:
    return Load(charge.name, actions.THROW, NONE, first, charge.size)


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
    """As the battle stands. Only those of the selected tank are to be chosen."""

    def __init__(self, stage: SquadStage, unit: Unit | None = None) -> None:
        super().__init__(stage)
        self._battle, self._unit = stage.game, unit or stage.unit

    def form(self, title: str, lines: Lines) -> Form:
        return SkyMenu(self.stage, title, lines)

    def entry(self, command: Command) -> Entry:
        label = literal(command.label)
        if command.refusal:
            return Entry(f"({label})", lambda: None, literal(command.refusal))
        choose = self.closing(command.choose)
        return Entry(f"{label}\t{command.cost or ''}", choose, literal(command.about))

    def open_choices(self, title: str, commands: Sequence[Command]) -> None:
        self.open(literal(title), lambda: map(self.entry, commands))

    def direct(self, label: str, wanted: Order, about: str) -> Command:
        cost, refusal = forecast.price(self._battle, [wanted])
        return Command(label, cost, partial(self.stage.give, wanted), about, refusal, wanted.verb)

    # Attacks

    def attacks(self) -> list[Command]:
        """The likeliest first."""
        *bladed, bare = self.rams()
        held = self._battle.held_by(self._unit)
        throws = [one for one in self.throws() if held or one.reaches]
        shots = sorted(self.shots(), key=lambda one: -one.chance)
        fair = [one for one in shots if one.chance >= _FAIR_CHANCE]
        found = [*bladed, *fair, *[bare] * (not bare.refusal), *self.lobs(), *shots[len(fair) :]]
        return throws + found if held else found + throws

    def attack(self, enemy: Unit | None = None) -> Command:
        """The likeliest, of those that could hit that enemy.

        A buried tank's is to dig, and one whose guns are all empty reloads.
        """
        attacks = self.attacks()
        if self._unit.depth and not enemy:
            return best(self.digs(), "")._replace(weapon="Dig")
        if is_deploying(self._battle):
            return best((), "Nobody attacks while deploying")
        guns, reload = shooting.guns(self._battle, self._unit), best(self.reloads(), "No gun")
        if not (enemy or reload.refusal or any(map(self._unit.rounds, guns.values()))):
            return reload._replace(weapon="Reload")
        if enemy and attacks:
            fitting = (one for one in attacks if enemy.number in one.reaches)
            return best(fitting, f"It cannot hit {enemy.tank.name} from here")
        return best(attacks, "It has no weapon on its mounts")

    def shots(self) -> list[Command]:
        return [self._shot(*each) for each in shooting.guns(self._battle, self._unit).items()]

    def lobs(self) -> list[Command]:
        found, tank = [], self._unit.tank
        for mount, shell in tank.weapons(self._battle.arsenal).items():
            if shell.kind is WeaponKind.SHELL:
                label = f"Fire a {shell.name} ({tank.pack[shell.id]})"
                load = Load(shell.name, actions.LOB, mount)
                lob = self.arc(label, load, self._about(shell))
                found.append(lob._replace(reaches=range(len(self._battle.units))))
        return found

    def throws(self) -> list[Command]:
        """Of the charge in hand, or else of each kind that it carries, primed as it is thrown."""
        battle, unit = self._battle, self._unit
        if held := battle.held_by(unit):
            load = _charge_load(held.weapon)
            found = [self.arc(f"Throw the {load.name}", load, "It is primed, so be quick")]
        else:
            found = [self._quick_throw(charge) for charge in self._carried(WeaponKind.CHARGE)]
        enemies = battle.fighting(1 - unit.side)
        near = [e.number for e in enemies if abs(e.square - unit.square) <= forecast.THROWING_RANGE]
        return [each._replace(reaches=near) for each in found]

    def rams(self) -> list[Command]:
        """With each blade, and then bare."""
        unit, found = self._unit, []
        ahead = self._battle.unit_at(unit.square + unit.facing)
        blades = unit.tank.weapons(self._battle.arsenal).items()
        ways = [
            (n, f"Ram with the {one.name}", one.name, one.damage)
            for n, one in blades
            if one.kind is WeaponKind.BLADE
        ]
        for mount, label, name, damage in (*ways, (NONE, "Ram", "Ram", unit.tank.build.ram)):
            about = f"{damage} damage to what is ahead"
            ram = self.direct(label, order(unit, actions.RAM, mount), about)
            found.append(ram._replace(weapon=name, reaches=[ahead.number] if ahead else []))
        return found

    def arc(self, label: str, load: Load, about: str) -> Command:
        orders = load.orders(self._unit, self.stage.quarry(self._unit))
        cost, refusal = forecast.price(self._battle, orders)
        aim = partial(self.stage.aim_arc, load)
        return Command(label, cost, aim, about, refusal, load.verb, load.name)

    def primings(self) -> list[Command]:
        return [self.priming(charge) for charge in self._carried(WeaponKind.CHARGE)]

    def priming(self, charge: WeaponPlan) -> Command:
        label = f"Prime a {charge.name} ({self._unit.tank.pack[charge.id]})"
        wanted = order(self._unit, actions.PRIME, number_of(self._battle, charge), 0)
        command = self.direct(label, wanted, "Choose its delay; then throw or drop")
        return command._replace(choose=partial(self._prime, charge))

    # Chores

    def guard(self) -> Command:
        about = "It fires at enemies that move ahead"
        return self.direct("Stand guard", order(self._unit, actions.GUARD), about)

    def take(self) -> Command:
        heap, wanted = self._battle.heaps.get(self._unit.square), order(self._unit, actions.TAKE)
        if heap and heap.is_crate:
            return self.direct("Open the crate", wanted, "Who knows?")
        wares = goods.listed(heap.goods if heap else {}, self._battle.arsenal)
        return self.direct("Pick up", wanted, ", ".join(ware.name for ware, _ in wares)[:38])

    def patches(self) -> Iterator[Command]:
        """Of itself and its neighbours. Leaks come first, and then the worst hurt."""
        battle, unit = self._battle, self._unit
        near = (one for one in self.stage.squad if abs(one.square - unit.square) <= 1)
        for patient in sorted(near, key=lambda one: (not one.is_leaking, one.tank.health)):
            for kit in goods.items_of(ItemKind.REPAIR_KIT, unit.tank.pack, battle.arsenal):
                wanted = order(unit, actions.PATCH, number_of(battle, kit), patient.number)
                about = f"{kit.name}: stops the leak"
                yield self.direct(f"Patch {patient.tank.name}", wanted, about)

    def reloads(self) -> Iterator[Command]:
        """The emptiest first."""
        unit, guns = self._unit, shooting.guns(self._battle, self._unit)
        for mount, gun in sorted(guns.items(), key=lambda each: unit.rounds(each[1])):
            about = f"{unit.rounds(gun)} of {gun.clip} rounds are left"
            yield self.direct(f"Reload the {gun.name}", order(unit, actions.RELOAD, mount), about)

    def mountings(self, is_wanted: Swap = lambda *_: True) -> Iterator[Command]:
        """Of each spare weapon: on a free mount, or else in place of one of its own kind."""
        tank, arsenal = self._unit.tank, self._battle.arsenal
        held = [tank.weapon(mount, arsenal) for mount in range(len(tank.mounted))]
        for spare in self._carried(WeaponKind.GUN, WeaponKind.SHELL, WeaponKind.BLADE):
            loss = [0 if not one else 1 if one.kind is spare.kind else 2 for one in held]
            mounts = [n for n in range(len(held)) if tank.fits(spare, n) and spare not in held]
            if mounts:
                mount = min(mounts, key=loss.__getitem__)
                kept = tank.equipped(mount, spare).mounted
                lost = [one for one in held if one and one.id not in kept]
                if not is_wanted(spare, lost):
                    continue
                names = dict.fromkeys(one.name for one in lost)
                about = f"In place of the {', '.join(names)}" if names else "On its free mount"
                wanted = order(self._unit, actions.EQUIP, mount, number_of(self._battle, spare))
                yield self.direct(f"Mount the {spare.name}", wanted, about[:38])

    def digs(self) -> Iterator[Command]:
        """Itself first."""
        unit = self._unit
        for patient in sorted(self.stage.squad, key=lambda one: abs(one.square - unit.square)):
            if patient.depth and abs(patient.square - unit.square) <= 1:
                whom = "itself" if patient.number == unit.number else patient.tank.name
                about = f"It is under {patient.depth} pixels of soil"
                yield self.direct(
                    f"Dig {whom} out", order(unit, actions.DIG, patient.number), about
                )

    def chores(self) -> Iterator[Command]:
        battle, unit, direct = self._battle, self._unit, self.direct
        yield from self.digs()
        yield self.take()
        if battle.held_by(unit):
            yield direct(
                "Drop the charge", order(unit, actions.DROP, NONE), "Then drive away from it"
            )
        yield from self.patches()
        yield from self.reloads()
        for way in (LEFT, RIGHT):
            yield direct("Open the gate", order(unit, GATE, way), "It stays open")
        yield self.guard()
        mouse = self.stage.host.mouse
        if mouse.in_use and not mouse.is_finger:  # all others have arrows
            yield direct("Turn round", order(unit, TURN), "A guard sees only what it faces")
            yield direct("Back up", order(unit, GO, -unit.facing), "It keeps its face to the enemy")
        yield direct("Flee", order(unit, actions.FLEE), "It lives, and keeps what it carries")

    def route(self) -> Command:
        dangers, unit = self.stage.dangers, self._unit
        square = dangers.ahead(unit.facing)
        square = dangers.ahead(-unit.facing) if square is None else square
        if square is None:
            why = forecast.why_out_of_reach(self._battle, unit, unit.square + unit.facing)
            return Command("Plan a drive", 0, lambda: None, "", why)
        aim = partial(self.stage.aim_route, square)
        return Command("Plan a drive", 0, aim, "See the fire that it would draw")

    def _about(self, shell: WeaponPlan) -> str:
        if shells.is_heavy(self._battle.edition.figures, shell):
            left = shells.heavy_left(self._battle, self._unit.side)
            return f"A whole turn; {left} heavy left in battle"
        return purpose(shell).removesuffix(".")

    def _carried(self, *kinds: WeaponKind) -> list[WeaponPlan]:
        weapons, pack = self._battle.arsenal.weapons, self._unit.tank.pack
        return [one for one in weapons if one.kind in kinds and one.id in pack]

    def _quick_throw(self, charge: WeaponPlan) -> Command:
        priming = order(self._unit, actions.PRIME, number_of(self._battle, charge), 0)
        label = f"Throw a {charge.name} ({self._unit.tank.pack[charge.id]})"
        load = _charge_load(charge, priming)
        return self.arc(label, load, "It goes off as this turn ends")

    def _prime(self, charge: WeaponPlan) -> None:
        stage, number = self.stage, number_of(self._battle, charge)
        can_throw = not self._quick_throw(charge).refusal
        about = (
            "Then throw it, or drop it and drive"
            if can_throw
            else "Too few points will be left to throw it"
        )

        def prime(delay: int) -> None:
            stage.give(order(self._unit, actions.PRIME, number, delay))
            if can_throw:
                stage.give(partial(stage.aim_arc, _charge_load(charge)))

        delays = range(self._battle.edition.figures.field.longest_delay + 1)
        names = (_DELAYS[n] if n < len(_DELAYS) else f"{n} turns after this" for n in delays)
        entries = [
            Entry(f"{n}: {name}", self.closing(partial(prime, n)), about)
            for n, name in enumerate(names)
        ]
        self.open("It goes off", lambda: entries)

    def _shot(self, mount: int, gun: WeaponPlan) -> Command:
        battle, unit = self._battle, self._unit
        odds, prices = targets(battle, unit, mount), shots_by(battle, unit, mount)
        chance = max(odds.values(), default=0)
        label = f"Shoot the {gun.name}" + f" {chance}%" * bool(odds)
        about = f"{unit.rounds(gun)} of {gun.clip} rounds are left"
        lack = (
            "No enemy is in sight and in range" if unit.rounds(gun) else f"The {gun.name} is empty"
        )
        cost, refusal = next(iter(prices.values()), (0, lack))
        aim = partial(self.stage.aim_gun, mount)
        return Command(label, cost, aim, about, refusal, actions.SHOOT, gun.name, odds, chance)
