"""The range's game. It is an ordinary round, in which one player owns everything."""

from collections.abc import Iterator
from itertools import count

from atari_port.content import ContentPack
from atari_port.core import CONTINUE, ITEMS, Action, Command, Level, Options, Phase, Player, Setup
from atari_port.core.items import ITEMS_BY_NAME, MAX_STOCK
from atari_port.core.key_steps import steps_to_aim
from atari_port.modes.classic.mode import CLASSIC
from atari_port.modes.classic.rules.simulation import ClassicGame
from atari_port.session import Session

PLAYER = 0  # the seat
_TARGETS = 3
_SEEDS = 2**64
_TRACER = ITEMS_BY_NAME["Tracer"]
_OPTIONS = Options(cash="none", wind="3B", missiles="norm", seppuku="nevr", fast_soil=True)


def lay_out(seed: int, content: ContentPack, return_fire: bool) -> Session[ClassicGame]:
    """At the player's first aim, on the first hills from this seed on where that comes first."""
    player = Player(Level.HUMAN, {item.name: MAX_STOCK for item in ITEMS}, name="You")
    level = Level.SHOOTER if return_fire else Level.HUMAN
    stock = {} if return_fire else {_TRACER.name: MAX_STOCK}
    targets = [Player(level, stock, name=f"Target {n + 1}") for n in range(_TARGETS)]
    setups = (Setup(each % _SEEDS, _OPTIONS, (player, *targets)) for each in count(seed))
    sessions = (_past_the_shops(Session(CLASSIC, setup, content)) for setup in setups)
    session = next(session for session in sessions if session.game.mover == PLAYER)
    session.give(CONTINUE)
    return session


def is_finished(game: ClassicGame) -> bool:
    return game.phase is Phase.ROUND_END or (
        game.phase is Phase.TURN and not game.tanks[PLAYER].energy
    )


def passes(game: ClassicGame) -> Iterator[Command]:
    """The turns of targets that hold their fire. The nearest to a pass is to drop a Tracer."""
    while not is_finished(game) and game.mover in game.people and game.mover != PLAYER:
        yield CONTINUE
        yield from steps_to_aim(game.moving_tank, game.moving_tank.angle, 0, _TRACER.number)
        yield Command(Action.FIRE)


def _past_the_shops(session: Session[ClassicGame]) -> Session[ClassicGame]:
    session.give(CONTINUE)
    while session.game.phase is not Phase.TURN:
        session.give(Command(Action.LEAVE))
    return session
