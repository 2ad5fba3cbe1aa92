"""Horde's lists of orders, upgrades and brews."""

from collections.abc import Iterator
from functools import partial

from atari_port.audio import Effect
from atari_port.kit.rules.orders import Order
from atari_port.kit.screens.order_lists import OrderLists
from atari_port.kit.screens.stage import FieldStage
from atari_port.modes.horde.rules import orders, shop, workshop
from atari_port.modes.horde.rules.actors import HULL, Tank
from atari_port.modes.horde.rules.figures import Ability, Action, Duty, Upgrade
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.phase import Phase
from atari_port.modes.horde.screens import wares
from atari_port.modes.horde.screens.aims import Aims
from atari_port.ui.host import Entry
from atari_port.ui.widgets.form_page import Dial
from atari_port.video import literal

ABILITIES = {
    Ability.BANNER: ("Banner", "The team does more damage for two volleys"),
    Ability.DETONATE: ("Detonate", "Sets off all your mines, before your shot"),
    Ability.RAGE: ("Rage", "After your shot, pushes back the robots on your right"),
    Ability.SHIELD: ("Shield", "You and the tanks near you cannot be hurt in the next march"),
    Ability.DISGUISE: ("Disguise", "Robots leave you alone for two marches, or until you strike"),
}
DUTIES = {
    Duty.FIGHT: "Keeps its distance, and picks targets",
    Duty.FETCH: "Drives to the credits, whatever the danger. Its aim suffers",
    Duty.HOLD: "Stays where it is, and so aims true",
    Duty.FOCUS: "Fires at what you fire at, or else at the bomb",
}


class Menus(OrderLists[FieldStage[HordeGame]]):
    def __init__(self, stage: FieldStage[HordeGame], seat: int, aims: Aims) -> None:
        super().__init__(stage)
        self._tank_number, self._aims = seat, aims

    @property
    def note(self) -> str:
        credits = self.stage.game.balance(self._tank)
        return f"${-credits} owed" if credits < 0 else f"${credits} to spend"

    def open_orders(self) -> None:
        self.open_main(literal(self.stage.game.names[self._tank.seat]), self._orders)

    def open_upgrades(self) -> None:
        self.open("Upgrades", self._upgrades)

    def open_allies(self) -> None:
        self.open("Allies", self._duties)

    @property
    def _tank(self) -> Tank:
        return self.stage.game.tanks[self._tank_number]

    def _orders(self) -> Iterator[Entry | Dial]:
        """Online, a wave may begin while the list is open."""
        is_pause = self.stage.game.phase is Phase.PREPARE
        return self._between_waves() if is_pause else self._in_a_wave()

    def _between_waves(self) -> Iterator[Entry | Dial]:
        tank = self._tank
        yield Entry("Ready", self.giving(orders.READY), "Let the wave come")
        yield from self._shops()
        roles = {number: role.capitalize() for number, role in enumerate(orders.ROLES)}
        become = partial(self._act, orders.BECOME)
        yield Dial("Class", roles, orders.ROLES.index(tank.role), become, tank.figures.about)
        for number, arm in enumerate(tank.arms):
            if arm.action is Action.SENTRY and tank.owns(number):
                build = self.giving(orders.BUILD, number)
                yield Entry(f"Build the {arm.label.lower()}", build, "Here, and at once")
        if self.stage.game.allows(Order(orders.CONCEDE, tank.seat)):
            about = "The mission ends when all have. Computers do after three tries"
            yield Entry("Offer to give up", partial(self._act, orders.CONCEDE), about)

    def _in_a_wave(self) -> Iterator[Entry | Dial]:
        game, tank = self.stage.game, self._tank
        arm = self._aims.of(tank).arm
        labels = {n: one.label for n, one in enumerate(tank.arms) if tank.rounds(n) or n == arm}
        yield Dial("Weapon", labels, arm, partial(self._aims.take_up, tank), tank.arms[arm].about)
        drive = self.closing(self._drive)
        yield Entry(f"Drive\t{tank.fuel // 10} left", drive, "Fetch credits, or keep away")
        if ability := tank.figures.ability:
            label, about = ABILITIES[ability]
            use = self.giving(orders.USE)
            yield Entry(f"{label}\t{readiness(game, tank)}", use, about)
        if tank.charges:
            drink = self.giving(orders.DRINK)
            yield Entry(
                f"Use {tank.brew}\t{tank.charges}",
                drink,
                tank.edition.figures.brews[tank.brew].about,
            )
        yield from self._shops()
        yield Entry("Hold fire", self.giving(orders.READY), "Sit this volley out")

    def _act(self, verb: str, *values: int) -> None:
        self.give(verb, *values)

    def _drive(self) -> None:
        self._aims.is_driving = True

    def _shops(self) -> Iterator[Entry]:
        yield Entry("Upgrades", self.open_upgrades, "They stay with the class that bought them")
        about = f"It holds up to {self._tank.edition.figures.canteen_charges} charges of one kind"
        yield Entry("Fill the canteen", partial(self.open, "Canteen", self._brews), about)
        if allies_of(self.stage.game):
            yield Entry("Allies", self.open_allies, "Tell them what to do")

    def _upgrades(self) -> Iterator[Entry]:
        tank = self._tank
        for number, offer in sorted(enumerate(shop.offers_for(tank)), key=_shelf):
            if offer.levels_for(tank):
                buy = partial(self._buy, orders.BUY, number)
                yield Entry(wares.label(tank, offer), buy, wares.about(tank, offer))
        yield from self._undoing()

    def _brews(self) -> Iterator[Entry]:
        tank = self._tank
        room = tank.edition.figures.canteen_charges
        for number, brew in enumerate(orders.BREWS):
            figures, held = tank.edition.figures.brews[brew], tank.charges * (brew is tank.brew)
            label = f"{brew.capitalize()}\t{held}/{room}  ${figures.price:<3}"
            yield Entry(label, partial(self._buy, orders.REFILL, number), figures.about)
        yield from self._undoing()

    def _undoing(self) -> Iterator[Entry]:
        """It is there even with nothing to undo, so that the other lines stay where they are."""
        tank = self._tank
        if tank.edition.figures.undoable and self.stage.game.phase is Phase.PREPARE:
            about = "Takes back your last purchase, until the wave starts"
            yield Entry(wares.undo_label(tank), partial(self._buy, orders.UNDO), about)

    def _buy(self, verb: str, *values: int) -> None:
        self.host.sound.effect(Effect.PURCHASE if self.give(verb, *values) else Effect.BUMP)

    def _duties(self) -> Iterator[Entry | Dial]:
        game = self.stage.game
        for number, duty in enumerate(orders.DUTIES):
            yield Entry(f"All: {duty}", self.giving(orders.TELL, number), DUTIES[duty])
        labels = {number: duty.capitalize() for number, duty in enumerate(orders.DUTIES)}
        for ally in allies_of(game):
            assert ally.duty
            name, tell = f"{literal(game.names[ally.seat])}, {ally.role}", partial(self._tell, ally)
            yield Dial(name, labels, orders.DUTIES.index(ally.duty), tell, DUTIES[ally.duty])

    def _tell(self, ally: Tank, duty: int) -> None:
        self.give(orders.TELL, duty, ally.seat)


def _shelf(numbered: tuple[int, shop.Offer]) -> tuple[bool, bool, int]:
    """New weapons are listed first, then each weapon's upgrades, and last the tank's own."""
    _, (arm, upgrade) = numbered
    return upgrade is not Upgrade.WEAPON, arm == HULL, arm


def allies_of(game: HordeGame) -> list[Tank]:
    return [tank for tank in game.tanks if tank.duty]


def readiness(game: HordeGame, tank: Tank) -> str:
    """Of the tank's ability."""
    if workshop.can_use_ability(game.arena, tank):
        return "ready"
    if tank.will_use_ability:
        return "set"
    return f"{100 * tank.charge // tank.figures.charge}%" if tank.figures.charge else "no mines"
