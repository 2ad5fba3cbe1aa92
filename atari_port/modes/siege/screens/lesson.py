"""What a newcomer is taught in a first siege."""

from collections.abc import Callable, Sequence
from functools import partial

from atari_port.kit.rules.orders import Order
from atari_port.kit.screens.progress import has_given
from atari_port.modes.siege.rules import game as orders
from atari_port.modes.siege.rules.game import SiegeGame
from atari_port.ui.play.lesson import Step
from atari_port.ui.play.live_game import LiveGame

_LESSON_TOP = 69


def steps(live: LiveGame[SiegeGame]) -> Sequence[Step]:
    """What has been used up counts as learnt, as it could not be done again."""
    first, step = live.game, partial(Step, top=_LESSON_TOP)

    def hero_did(verb: str) -> Callable[[Sequence[Order]], bool]:
        did = has_given(verb, seats=first.people)
        return lambda given: not live.game.battle.hero.health or did(given)

    def has_spent(stock: str, count: int = 1) -> Callable[[Sequence[Order]], bool]:
        left = max(sum(getattr(first, stock)) - count, 0)
        return lambda _: sum(getattr(live.game, stock)) <= left

    return (
        step(
            "Walk to the village with <right>.",
            hero_did(orders.GO),
            "Click where to walk.",
            by_touch="Hold Walk → to go to the village.",
        ),
        step(
            "Send troops in with {1}, {2} and {3}, or from the list that <down> opens.",
            has_spent("reserves", 3),
            "Click the numbers 1, 2 and 3 to send troops in there.",
            by_stick="Push <down> for the list of orders, and send troops in.",
            by_touch="Tap Send a few times, to send troops in at the flags 1, 2 and 3.",
        ),
        step(
            "Hold <pick|fire> to attack.",
            hero_did(orders.STRIKE),
            "Click a building to attack.",
            by_touch="Walk up to a building, and hold Attack.",
        ),
        step(
            "Cast rage with {R}, and heal with {H}.",
            has_spent("spells"),
            "Click Rage or Heal.",
            by_stick="Cast rage or heal from the list.",
        ),
        step(
            "<inventory> mans the siege gun and stops time. Dig under a tower!",
            has_spent("shells"),
            "Click Gun, which stops time. Drag to aim, and dig under a tower!",
            by_stick="The list has the siege gun too. Dig under a tower!",
        ),
    )
