"""Choices in the shop and the inventory that a player is likely to regret, and why."""

from typing import NamedTuple

from atari_port.core import ITEMS, WEAPONS, Game, Item, Level, Phase, Tank
from atari_port.core.items import ITEMS_BY_NAME, MAX_STOCK

_FULL_ENERGY = 99
_LONG_BARREL = 20
_DARWINS_LIMIT = 78  # it passes over a computer that has more energy
_LAZY_AIDS = ("Lazy Boy", "Lazy Darwin")
_INSTEAD_OF_A_SHOT = ("White Flag", "Hovercraft", "Nuclear Winter")
# A tank has room for one of these. With each are the others whose whole work it does.
_OUTDOES = {
    "Hovercraft": (),
    "Nuclear Winter": (),
    "Parachute": (),
    "Strong Parachute": ("Parachute",),
    "Shield": (),
    "Heavy Shield": ("Shield",),
    "Mag Deflector": ("Shield", "Heavy Shield"),
    "Force Shield": ("Shield", "Heavy Shield", "Parachute", "Strong Parachute"),
    "Bouncy Castle": ("Shield", "Heavy Shield", "Mag Deflector"),
}
_USED_BY_AUTO_DEFENSE = ("Battery", *(name for name in _OUTDOES if name not in _INSTEAD_OF_A_SHOT))


class Caution(NamedTuple):
    question: str
    reason: str  # in two lines of a box at most


def caution_for(game: Game, item: Item) -> Caution | None:
    """For the mover, who is about to buy or activate the item."""
    tank = game.moving_tank
    if game.phase is Phase.SHOP:
        verb, reason = "Buy", _why_not_buy(tank, item)
    elif item.number < len(WEAPONS):
        return None
    elif item.name == "White Flag":
        verb, reason = "Raise the", _why_not_surrender(tank)
    elif item.name in _OUTDOES:
        verb, reason = "Use", _why_not_replace(game, item)
    else:
        verb, reason = "Use", _why_not_use(game, item)
    return Caution(f"{verb} {item.name}?", reason) if reason else None


def _why_not_buy(tank: Tank, item: Item) -> str | None:
    is_wasted = item.price and tank.stock[item.number] >= MAX_STOCK
    if is_wasted and item.name != "Best F...g Gifts":  # which is bought as something else
        return f"You have {MAX_STOCK} and can carry no more. You would pay for nothing."
    return None


def _why_not_surrender(tank: Tank) -> str | None:
    raised = _raised(tank)
    if raised == "White Flag":  # this lowers it
        return None
    loss = f" Your {raised} is lost at once." if raised else ""
    return f"When you fire, you give up the round.{loss}"


def _why_not_replace(game: Game, item: Item) -> str | None:
    tank = game.moving_tank
    raised = _raised(tank)
    if raised == item.name:
        is_worn = tank.shield < game.setup.arsenal[raised].energy
        return None if is_worn else "Yours is already up, and as good as new."
    if raised in (None, "White Flag", *_OUTDOES[item.name]):
        return None
    energy = f", with {tank.shield} energy left" if tank.shield else ""
    return f"It takes the place of your {raised}{energy}."


def _why_not_use(game: Game, item: Item) -> str | None:
    tank, is_before_round = game.moving_tank, game.phase is Phase.EQUIP
    match item.name:
        case "Battery" if is_before_round:
            return "Every round begins with full energy. Keep it until you are hurt."
        case "Battery" if tank.energy >= _FULL_ENERGY:
            return "Your energy is already full."
        case "Long Schlong" if game.barrel_lengths[game.mover] >= _LONG_BARREL:
            return "Your barrel is already long."
        case "Auto Defense" if game.auto_defences[game.mover]:
            return "It is already on for this round."
        case "Auto Defense" if not any(_stock(tank, name) for name in _USED_BY_AUTO_DEFENSE):
            return "You have no Battery, parachute or shield for it to use."
        case "Lazy Boy" | "Lazy Darwin" | "Spy Hard" if is_before_round:
            return "Used now, it works for whoever next opens the inventory, even a rival."
        case name if name in [waiting.name for waiting in game.waiting_aids]:
            return "One is waiting already. Just leave this list, and it works for you."
        case name if name in _LAZY_AIDS:
            return _why_not_aim(game, item)
    return None


def _why_not_aim(game: Game, item: Item) -> str | None:
    if (raised := _raised(game.moving_tank)) in _INSTEAD_OF_A_SHOT:
        return f"Fire will use your {raised}, so there is no shot to aim."
    tanks, players = game.tanks, game.setup.players
    targets = [
        seat
        for seat, length in enumerate(game.barrel_lengths)
        if tanks[seat].energy and length < _LONG_BARREL and _is_enemy(game, seat)
    ]
    if not targets:
        return "It never aims at a Long Schlong, so it has no target."
    if item.name == "Lazy Darwin" and not any(
        players[seat].level is Level.HUMAN or tanks[seat].energy <= _DARWINS_LIMIT
        for seat in targets
    ):
        return f"It passes over computers with over {_DARWINS_LIMIT} energy, and may aim at you."
    return None


def _is_enemy(game: Game, seat: int) -> bool:
    return seat % 2 != game.mover % 2 if game.setup.options.teams else seat != game.mover


def _raised(tank: Tank) -> str | None:
    return ITEMS[tank.defence].name if tank.defence else None


def _stock(tank: Tank, name: str) -> int:
    return tank.stock[ITEMS_BY_NAME[name].number]
