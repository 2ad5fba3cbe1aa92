"""The lesson of a first battle."""

from collections.abc import Sequence
from functools import partial

from atari_port.kit.rules.orders import Order
from atari_port.kit.screens.progress import has_given
from atari_port.modes.campaign.rules.actions import LOB, RAM, SHOOT, THROW
from atari_port.modes.campaign.rules.battle import END
from atari_port.modes.campaign.rules.driving import GO
from atari_port.modes.campaign.screens.squad_stage import SquadStage
from atari_port.ui.play.lesson import Step

_DRIVE = "That costs points. Green squares leave enough for a shot."
_CHANCE = "Your chance to hit is under each enemy in sight."
_POINTS = "Each tank has its own points, and its own weapons."
_GUARD = "A guard saves its points to fire at enemies that move."


def steps(stage: SquadStage) -> Sequence[Step]:
    sides = [side for side in stage.game.people if side in stage.live.session.seats]
    firsts = [(unit.number,) for side in sides for unit in stage.game.fighting(side)[:1]]

    gave = partial(has_given, seats=sides)

    def has_used_another(orders: Sequence[Order]) -> bool:
        return any(one.seat in sides and one.values[:1] not in firsts for one in orders)

    lesson = (
        Step(
            f"Drive the marked tank with <left><right>. {_DRIVE}",
            gave(GO, END),
            f"Click the ground to drive there. {_DRIVE}",
        ),
        Step(
            f"{_CHANCE} <fire> gives the tank's orders. Shoot!",
            gave(SHOOT, LOB, RAM, THROW, END),
            f"{_CHANCE} Click one to aim, and again to shoot.",
            by_touch=f"{_CHANCE} Tap Attack to aim, and then Fire.",
        ),
        Step(
            f"{_POINTS} <up> picks the next. Use them all.",
            has_used_another,
            f"{_POINTS} Click another. Use them all.",
            by_touch=f"{_POINTS} Tap Next tank. Use them all.",
        ),
        Step(
            f"Then <fire> and end the turn. {_GUARD}",
            gave(END),
            f"Then click End turn. {_GUARD}",
        ),
        Step(
            "The dead stay dead. Patch a tank that drips, or flee by an edge. Now beat the rest!",
            gave(END),
        ),
    )
    return [step._replace(is_due=lambda: stage.is_listening) for step in lesson]
