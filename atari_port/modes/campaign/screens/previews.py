"""What the next order would cost and what fire it would draw, for the status lines."""

from typing import NamedTuple

from atari_port.modes.campaign.rules.driving import GATE, GO, order
from atari_port.modes.campaign.rules.unit import Unit
from atari_port.modes.campaign.screens import forecast
from atari_port.modes.campaign.screens.commands import Commands
from atari_port.modes.campaign.screens.squad_stage import SquadStage
from atari_port.ui.input.controls import Control
from atari_port.video import literal


class Preview(NamedTuple):
    order: str  # these two are marked up
    fire: str
    square: int  # whose dangers are to be marked
    attack: str = ""  # the weapon and the cost of the likeliest, if there is one


def of_square(stage: SquadStage, square: int) -> Preview:
    dangers, unit = stage.dangers, stage.unit
    if square not in dangers.routes:
        why = forecast.why_out_of_reach(stage.game, unit, square)
        return Preview("Out of reach", literal(why), unit.square)
    cost = f"Drive there: {dangers.routes[square].cost} of {unit.points} points"
    return Preview(cost, dangers.in_words(square), square)


def of_tank(stage: SquadStage, other: Unit) -> Preview:
    unit, name = stage.unit, literal(other.tank.name)
    fire = stage.dangers.in_words(unit.square)
    if other.side == unit.side:
        return Preview(f"{name}'s orders" if other is unit else f"Choose {name}", fire, unit.square)
    attack = Commands(stage).attack(other)
    text = attack.refusal or f"{attack.weapon}: {attack.cost} of {unit.points} points"
    return Preview(literal(text), fire, unit.square)


def of_keys(stage: SquadStage) -> Preview:
    """The step ahead, and the likeliest attack."""
    battle, unit, dangers, host = stage.game, stage.unit, stage.dangers, stage.host
    attack, arrow, parts = Commands(stage).attack(), "→" if unit.facing > 0 else "←", []
    for name, verb in (("Drive", GO), ("Open", GATE)):
        cost, refusal = forecast.price(battle, [order(unit, verb, unit.facing)])
        parts += [f"{arrow} {name} {cost}"] * (not refusal)
    priced = "" if attack.refusal else f"{literal(attack.weapon)} {attack.cost}"
    priced += f" ({attack.chance}%)" * bool(priced and attack.chance)
    if priced:
        key = "" if host.mouse.in_use or host.last_port else host.key_for(Control.PICK)
        parts.append(f"{key} {priced}".strip())
    text = f"{'  '.join(parts) or literal(unit.tank.name)}\t{unit.points} points"
    ahead = dangers.ahead(unit.facing)
    if ahead is not None and (warning := dangers.on_the_way(ahead)):
        return Preview(text, f"Ahead: {warning}", ahead, priced)
    return Preview(text, _reminder(stage) or dangers.in_words(unit.square), unit.square, priced)


def _reminder(stage: SquadStage) -> str:
    battle = stage.game
    if battle.held_by(stage.unit):
        return "It holds a primed charge!"
    if stage.unit.depth:
        return f"Buried: {battle.edition.figures.soil.choke} damage a turn until dug out"
    is_done = all(one.points < battle.costs.pick_up or one.on_guard for one in stage.squad)
    return "All have moved: end the turn" * is_done
