"""The first game's lesson. What has been done is read from the game, so it outlasts a Continue."""

from collections.abc import Callable, Iterator, Sequence

from atari_port.modes.horde.rules.actors import Deed
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.phase import Phase
from atari_port.modes.horde.screens.menus import allies_of
from atari_port.ui.play.lesson import Step
from atari_port.ui.play.live_game import LiveGame

_TOP = 78
_WAVES = 2  # after which it is over, whatever is left of it
_PATIENCE = 2  # volleys for which a step waits


def lesson(live: LiveGame[HordeGame]) -> Sequence[Step]:
    return [step for step in _steps(live) if not step.is_done(())]


def _steps(live: LiveGame[HordeGame]) -> Iterator[Step]:
    def count(deed: Deed) -> int:
        return max(live.game.tanks[seat].deeds[deed] for seat in live.game.people)

    def step(text: str, by_mouse: str, is_done: Callable[[], object], by_stick: str = "") -> Step:
        return Step(
            text,
            lambda _: len(live.game.hauls) >= _WAVES or bool(is_done()),
            by_mouse,
            lambda: live.game.phase is Phase.AIM and bool(live.deciding_here),
            _TOP,
            by_stick,
        )

    yield step(
        "Robots will carry the bomb to your hatch, on the left. Press <pick|fire>, buy an "
        "upgrade, and take Ready.",
        "Robots will carry the bomb to your hatch, on the left. Buy an upgrade, then Ready.",
        lambda: live.game.phase is not Phase.PREPARE or live.game.hauls or live.game.failures,
    )._replace(is_due=lambda: bool(live.deciding_here), top=_TOP + 10)
    yield step(
        "Put the red cross on a robot with the arrows, and fire with <pick|fire>. The ring shows "
        "the blast.",
        "Drag until the red cross is on a robot, and click Fire. The ring shows the blast.",
        lambda: count(Deed.SHOTS),
    )
    pit = "Dig a pit in front of the bomb."
    if any(spade.stakes for spade in live.game.edition.figures.spades):
        pit = "Dig a pit under the bomb: what it catches takes double damage."
    yield step(
        f"Take the pit digger with <next>. {pit}",
        f"Click Weapon for the pit digger. {pit}",
        lambda: count(Deed.PITS) or count(Deed.SHOTS) > _PATIENCE,
        f"Hold <fire>, and take the pit digger. {pit}",
    )
    if allies_of(live.game):
        duties = "to fetch credits, to hold or to focus on your target."
        yield step(
            f"Your allies need you. Press {{F}}, and tell them {duties}",
            f"Click an ally at the top to tell it {duties}",
            lambda: count(Deed.ORDERS) or count(Deed.SHOTS) > 2 * _PATIENCE,
            f"Hold <fire> and take Allies, to tell them {duties}",
        )._replace(by_touch=f"Your allies need you. Tap Allies, and tell them {duties}")
    credits = step(
        "Drive to the green credits before they fade, with {A} and {D}.",
        "Click Drive, and fetch the green credits before they fade.",
        lambda: count(Deed.CREDITS),
        "Hold <fire>, take Drive, and fetch the green credits before they fade.",
    )
    yield credits._replace(is_due=lambda: credits.is_due() and bool(live.game.arena.credits))
