"""Horde's orders. None can make another seat's illegal, so all can give them at once."""

from atari_port.kit.rules.contenders import MAX_NAME
from atari_port.kit.rules.orders import Order
from atari_port.kit.rules.packed_text import pack_text, unpack_text
from atari_port.modes.horde.rules.figures import Brew, Duty, Role

ROLES, BREWS, DUTIES = tuple(Role), tuple(Brew), tuple(Duty)

DRIVE = "d"  # by so many pixels
FIRE = "f"  # a weapon, an angle and a force
READY = "ready"  # for the wave; or in a volley, with no shot
USE = "use"  # the class's ability
BUY = "buy"  # one of the class's offers
REFILL = "refill"  # with one of BREWS
UNDO = "undo"  # the last purchase, between waves
TELL = "tell"  # one of DUTIES, to every ally or to the one whose seat follows
DRINK = "drink"
BECOME = "class"  # one of ROLES, between waves
BUILD = "build"  # a sentry, between waves
CONCEDE = "concede"  # the mission is lost once everybody has
JOIN = "join"  # a latecomer's class, and then the name as packed text
BEGIN = Order("go")  # the wave, whether or not all are ready


def joining(seat: int, role: Role, name: str) -> Order:
    return Order(JOIN, seat, (ROLES.index(role), *pack_text(name, MAX_NAME)))


def joiner(order: Order) -> tuple[Role, str] | None:
    """None if the order spells no class and name."""
    if not order.values or order.values[0] not in range(len(ROLES)) or order.seat is None:
        return None
    role, name = ROLES[order.values[0]], unpack_text(order.values[1:])
    return (role, name) if name.isprintable() and joining(order.seat, role, name) == order else None
