"""Horde's lists of orders, upgrades and brews."""

from collections.abc import Iterator
from functools import partial

from atari_port.audio import Effect
from atari_port.kit.rules.orders import Order
from atari_port.kit.screens.order_lists import OrderLists
from atari_port.kit.screens.stage import FieldStage
from atari_port.modes.horde.rules import orders, workshop
from atari_port.modes.horde.rules.actors import HULL, Tank
from atari_port.modes.horde.rules.figures import Ability, Action
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.phase import Phase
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


class Menus(OrderLists[FieldStage[HordeGame]]):
    def __init__(self, stage: FieldStage[HordeGame], seat: int, aims: Aims) -> None:
        super().__init__(stage)
        self._tank_number, self._aims = seat, aims

    @property
    def note(self) -> str:
        return f"${self.stage.game.purse(self._tank)} to spend"

    def open_orders(self) -> None:
        self.open_main(literal(self.stage.game.names[self._tank.seat]), self._orders)

    def open_upgrades(self) -> None:
        self.open("Upgrades", self._upgrades)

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
            if arm.action is Action.SENTRY:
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

    def _upgrades(self) -> Iterator[Entry]:
        tank = self._tank
        for number, offer in enumerate(workshop.offers_for(tank)):
            figures, level = (
                tank.edition.figures.upgrades[offer.upgrade],
                tank.level(offer.upgrade, offer.arm),
            )
            owner = "Tank" if offer.arm == HULL else tank.arms[offer.arm].label
            price = f"${offer.price_for(tank)}" if offer.is_open_to(tank) else "full"
            label = f"{owner}: {offer.upgrade}\t{level}/{figures.levels}  {price}"
            yield Entry(label, partial(self._buy, orders.BUY, number), figures.about)

    def _brews(self) -> Iterator[Entry]:
        tank = self._tank
        room = tank.edition.figures.canteen_charges
        for number, brew in enumerate(orders.BREWS):
            figures, held = (
                tank.edition.figures.brews[brew],
                tank.charges * (brew is tank.brew),
            )
            label = f"{brew.capitalize()}\t{held}/{room}  ${figures.price:<3}"
            yield Entry(label, partial(self._buy, orders.REFILL, number), figures.about)

    def _buy(self, verb: str, number: int) -> None:
        self.host.sound.effect(Effect.PURCHASE if self.give(verb, number) else Effect.BUMP)


def readiness(game: HordeGame, tank: Tank) -> str:
    """Of the tank's ability."""
    if workshop.can_use_ability(game.arena, tank):
        return "ready"
    if tank.will_use_ability:
        return "set"
    return f"{100 * tank.charge // tank.figures.charge}%" if tank.figures.charge else "no mines"
