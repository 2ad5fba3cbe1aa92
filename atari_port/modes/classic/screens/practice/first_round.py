"""The guided first round: one round against a Moron, with a lesson over it."""

from collections.abc import Callable, Sequence
from functools import partial

from atari_port.core import Action, Command, Level, Options, Phase, Player, Setup
from atari_port.modes.classic.mode import CLASSIC
from atari_port.modes.classic.rules.simulation import ClassicGame
from atari_port.modes.classic.screens.practice.stage import PracticeStage
from atari_port.session import AnyCommand, Session
from atari_port.ui.flow import Flow
from atari_port.ui.host import Host
from atari_port.ui.play.lesson import Lesson, Step

# This seed has the newcomer move first, on low hills, in a wind that can be seen to matter. The
# Baby Nukes are there to be chosen by somebody who has bought nothing.
FIRST_ROUND = Setup(
    818,
    Options(wind="3B", rounds=1, missiles="norm", seppuku="nevr", mountain="BE"),
    (Player(Level.HUMAN, {"Baby Nuke": 2}, name="You"), Player(Level.MORON, name="Rival")),
)
_UNDER_THE_FIRST_ITEMS = 80
_TURNS = (Action.ANGLE_LEFT, Action.ANGLE_RIGHT, Action.ANGLE_LEFT_FAST, Action.ANGLE_RIGHT_FAST)
_FORCES = (Action.FORCE_UP, Action.FORCE_DOWN, Action.FORCE_UP_FAST, Action.FORCE_DOWN_FAST)


def show_first_round(host: Host, flow: Flow) -> None:
    session = Session(CLASSIC, FIRST_ROUND, host.content)
    stage = PracticeStage(host, flow, session)
    host.show(stage)

    def is_aiming() -> bool:
        return host.stage is stage and stage.listening and session.game.phase is Phase.AIM

    steps = (*_in_the_shop(session), *_in_the_battle(session, is_aiming))
    host.services.append(Lesson(host, session, steps))


def _in_the_shop(session: Session[ClassicGame]) -> Sequence[Step]:
    def step(phase: Phase, text: str, by_mouse: str, or_buying: bool = False) -> Step:
        return Step(
            text,
            lambda commands: (
                session.game.phase > phase or (or_buying and _has((Action.BUY,), commands))
            ),
            by_mouse,
            lambda: session.game.phase is phase,
            _UNDER_THE_FIRST_ITEMS,
        )

    return (
        step(
            Phase.SHOP,
            "Each round begins in the shop. "
            "Go to Missile with <down> and buy it with <pick|right>.",
            "Each round begins in the shop. Click Missile to buy it.",
            or_buying=True,
        )._replace(by_touch="Each round begins in the shop. Tap Missile, and then Buy."),
        step(Phase.SHOP, "Now leave the shop with <fire>.", "Now click Done to leave the shop."),
        step(
            Phase.EQUIP,
            "Here you could raise a shield, if you had one. Go on with <fire>.",
            "Here you could raise a shield, if you had one. Click Done.",
        ),
    )


def _in_the_battle(session: Session[ClassicGame], is_aiming: Callable[[], bool]) -> Sequence[Step]:
    step, has_fired = partial(Step, is_due=is_aiming), partial(_has, (Action.FIRE,))
    return (
        step(
            "Turn your barrel with <left> and <right>. Aim it up and towards your rival.",
            partial(_has, _TURNS),
            "Drag from your tank, up and towards your rival. The barrel turns when you let go.",
        ),
        step(
            "More force carries farther. Set it with <up> and <down>, "
            "and hold for big steps. Try 400.",
            partial(_has, _FORCES),
            "A longer line is more force, which carries farther. Drag again, to about 400.",
        ),
        step(
            "When you are ready, fire with <pick|fire>.",
            has_fired,
            "When you are ready, click Fire.",
        ),
        step(
            "Find Wind in the lines above. It blows shells the way its arrow points. "
            "Correct your aim to allow for it.",
            partial(_has, (*_TURNS, *_FORCES)),
        ),
        step(
            "Choose a stronger weapon with <next>, or hold <fire> for the list.",
            lambda _: session.game.tanks[0].weapon != 0,
            "Click Weapon to choose a stronger one, or Items for the list.",
        ),
        step(
            "That is all. Fire, and win the round! <help> explains any screen or weapon.",
            has_fired,
            "That is all. Fire, and win the round! Help explains any screen or weapon.",
        ),
    )


def _has(actions: Sequence[Action], commands: Sequence[AnyCommand]) -> bool:
    return any(isinstance(each, Command) and each.action in actions for each in commands)
