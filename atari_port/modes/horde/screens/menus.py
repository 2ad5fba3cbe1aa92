"""The lists from which a player gives orders, so that a stick with one button can do it all."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from atari_port.audio import Effect
from atari_port.kit.rules.orders import Order
from atari_port.modes.horde.rules import orders, workshop
from atari_port.modes.horde.rules.actors import HULL, Tank
from atari_port.modes.horde.rules.figures import Ability, Action
from atari_port.modes.horde.rules.phase import Phase
from atari_port.ui.dialogs.pause import PauseMenu
from atari_port.ui.host import Entry
from atari_port.ui.widgets.form_page import Dial, Form
from atari_port.video import literal

if TYPE_CHECKING:
    from atari_port.modes.horde.screens.stage import HordeStage

ABILITIES = {
    Ability.BANNER: ("Banner", "The team does more damage for two volleys"),
    Ability.DETONATE: ("Detonate", "Sets off all your mines, before your shot"),
    Ability.RAGE: ("Rage", "After your shot, pushes back the robots on your right"),
    Ability.SHIELD: ("Shield", "You and the tanks near you cannot be hurt in the next march"),
    Ability.DISGUISE: ("Disguise", "Robots leave you alone for two marches, or until you strike"),
}


class Menus:
    """Each is for the seat that was deciding when it was opened."""

    def __init__(self, stage: "HordeStage", seat: int) -> None:
        self._stage, self._host, self._seat = stage, stage.host, seat

    def open_orders(self) -> None:
        self._open(literal(self._stage.game.names[self._seat]), self._orders)

    def open_upgrades(self) -> None:
        self._open("Upgrades", self._upgrades)

    @property
    def _tank(self) -> Tank:
        return self._stage.game.tanks[self._seat]

    def _open(self, title: str, lines: Callable[[], Iterator[Entry | Dial]]) -> None:
        def with_way_out() -> Sequence[Entry | Dial]:
            purse = f"Back\t${self._stage.game.purse(self._tank)} to spend"
            return (*lines(), Entry(purse, self._host.close))

        self._host.open(Form(self._host, title, with_way_out))

    def _give(self, verb: str, *values: int) -> bool:
        return self._stage.seat == self._seat and self._stage.order(verb, *values)

    def _close_and(self, verb: str, *values: int) -> None:
        if self._give(verb, *values):
            self._host.close()

    def _orders(self) -> Iterator[Entry | Dial]:
        """Online, a wave may begin while the list is open."""
        is_pause = self._stage.game.phase is Phase.PREPARE
        yield from self._between_waves() if is_pause else self._in_a_wave()
        yield Entry("Pause, or leave", self._pause)

    def _pause(self) -> None:
        self._host.close()
        self._host.open(PauseMenu(self._host))

    def _between_waves(self) -> Iterator[Entry | Dial]:
        tank = self._tank
        yield Entry("Ready", partial(self._close_and, orders.READY), "Let the wave come")
        yield from self._shops()
        roles = {number: role.capitalize() for number, role in enumerate(orders.ROLES)}
        become = partial(self._act, orders.BECOME)
        yield Dial("Class", roles, orders.ROLES.index(tank.role), become, tank.figures.about)
        for number, arm in enumerate(tank.arms):
            if arm.action is Action.SENTRY:
                build = partial(self._close_and, orders.BUILD, number)
                yield Entry(f"Build the {arm.label.lower()}", build, "Here, and at once")
        if self._stage.game.allows(Order(orders.CONCEDE, self._seat)):
            about = "The mission ends when all have. Computers do after three tries"
            yield Entry("Offer to give up", partial(self._act, orders.CONCEDE), about)

    def _in_a_wave(self) -> Iterator[Entry | Dial]:
        stage, tank = self._stage, self._tank
        arm = stage.aim_of(tank).arm
        labels = {n: one.label for n, one in enumerate(tank.arms) if tank.rounds(n) or n == arm}
        yield Dial("Weapon", labels, arm, stage.take_up, tank.arms[arm].about)
        yield Entry(f"Drive\t{tank.fuel // 10} left", self._drive, "Fetch credits, or keep away")
        if ability := tank.figures.ability:
            label, about = ABILITIES[ability]
            use = partial(self._close_and, orders.USE)
            yield Entry(f"{label}\t{readiness(stage, tank)}", use, about)
        if tank.charges:
            drink = partial(self._close_and, orders.DRINK)
            yield Entry(
                f"Use {tank.brew}\t{tank.charges}",
                drink,
                tank.edition.figures.brews[tank.brew].about,
            )
        yield from self._shops()
        yield Entry("Hold fire", partial(self._close_and, orders.READY), "Sit this volley out")

    def _act(self, verb: str, *values: int) -> None:
        self._give(verb, *values)

    def _drive(self) -> None:
        self._host.close()
        self._stage.is_driving = True

    def _shops(self) -> Iterator[Entry]:
        yield Entry("Upgrades", self.open_upgrades, "They stay with the class that bought them")
        about = f"It holds up to {self._tank.edition.figures.canteen_charges} charges of one kind"
        yield Entry("Fill the canteen", partial(self._open, "Canteen", self._brews), about)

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
        self._host.sound.effect(Effect.PURCHASE if self._give(verb, number) else Effect.BUMP)


def readiness(stage: "HordeStage", tank: Tank) -> str:
    """Of the tank's ability."""
    if workshop.can_use_ability(stage.game.arena, tank):
        return "ready"
    if tank.will_use_ability:
        return "set"
    return f"{100 * tank.charge // tank.figures.charge}%" if tank.figures.charge else "no mines"
