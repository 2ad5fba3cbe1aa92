"""A first siege's lesson. What has been done is read from the game, so it outlasts a Continue."""

from collections.abc import Callable, Sequence
from functools import partial

from atari_port.modes.siege.rules.army import Ware
from atari_port.modes.siege.rules.figures import SHELLS, SPELLS, TROOPS
from atari_port.modes.siege.rules.game import SiegeGame
from atari_port.ui.play.lesson import Step
from atari_port.ui.play.live_game import LiveGame

_TOP = 69
_FIRST_TROOPS = 3


def steps(live: LiveGame[SiegeGame]) -> Sequence[Step]:
    """What the army lacks is left out, and a hero who is down has nothing more to learn."""
    step, first = partial(Step, top=_TOP), live.game
    troops, spells, shells = (
        sum(first.army.get(Ware(name), 0) for name in names) for names in (TROOPS, SPELLS, SHELLS)
    )

    def once(has_done: Callable[[SiegeGame], bool]) -> Callable[[object], bool]:
        return lambda _: has_done(live.game)

    walking = step(
        "Walk to the village with <right>.",
        once(_has_walked),
        "Click where to walk.",
        by_touch="Hold Walk → to go to the village.",
    )
    sending = step(
        "Send troops in with {1}, {2} and {3}, or from the list that <down> opens.",
        once(lambda game: sum(game.reserves) <= max(troops - _FIRST_TROOPS, 0)),
        "Click the numbers 1, 2 and 3 to send troops in there.",
        by_stick="Push <down> for the list of orders, and send troops in.",
        by_touch="Tap Send a few times, to send troops in at the flags 1, 2 and 3.",
    )
    striking = step(
        "Hold <pick|fire> to attack. The lines in the soil show where defences can hit.",
        once(lambda game: game.battle.hero.ready > 0 or not game.battle.hero.health),
        "Click a building to attack. The lines in the soil show where defences can hit.",
        by_touch="Hold Attack at a building. The lines in the soil show where defences can hit.",
    )
    casting = step(
        "Cast rage with {R}, and heal with {H}.",
        once(lambda game: sum(game.spells) < spells),
        "Click Rage or Heal.",
        by_stick="Cast rage or heal from the list.",
    )
    shelling = step(
        "<inventory> mans the siege gun and stops time. Dig under a tower!",
        once(lambda game: sum(game.shells) < shells),
        "Click Gun, which stops time. Drag to aim, and dig under a tower!",
        by_stick="The list has the siege gun too. Dig under a tower!",
    )
    needs = ((walking, 1), (sending, troops), (striking, 1), (casting, spells), (shelling, shells))
    return [one for one, count in needs if count]


def _has_walked(game: SiegeGame) -> bool:
    return game.battle.hero.x != game.battle.entries[game.entry] or not game.battle.hero.health
