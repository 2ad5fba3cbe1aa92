"""What counts as a shot in the classic game, and what one achieved."""

from atari_port.audio import FRAME_RATE, Effect
from atari_port.core import Action, Command, EventKind, Game, Level, Phase
from atari_port.core.items import ITEMS_BY_NAME
from atari_port.replay.projection import Events, Feat

_HOVERCRAFT = ITEMS_BY_NAME["Hovercraft"].number
_KILL_WORTH = 100  # as much as a whole tank's energy
_FIRING_COST = 1  # in energy
_LEAD = FRAME_RATE // 2


def is_shot(game: Game, command: Command) -> bool:
    """A person's press of fire, or a computer's whole turn."""
    if command.action is Action.FIRE:
        return game.moving_tank.defence != _HOVERCRAFT
    is_turn = command.action is Action.CONTINUE and game.phase is Phase.TURN
    return is_turn and game.setup.players[game.mover].level is not Level.HUMAN


def judge(before: Game, after: Game) -> Feat:
    """Harm to the shooter's own side counts against the shot."""
    shooter, teams = before.mover, before.setup.options.teams
    killed, damage, own_damage, worth = [], 0, 0, 0
    for seat, (was, now) in enumerate(zip(before.tanks, after.tanks, strict=True)):
        dies = was.energy > 0 == now.energy
        lost = max(was.energy - now.energy, 0) + max(was.shield - now.shield, 0)
        is_friend = seat == shooter or (teams and seat % 2 == shooter % 2)
        killed += [seat] * dies
        damage += 0 if is_friend else lost
        own_damage += lost if is_friend else 0
        worth += (lost + dies * _KILL_WORTH) * (-1 if is_friend else 1)
    names = [side.name for side in before.sides]
    victims = [names[seat] for seat in killed if seat != shooter]
    if victims:
        deed = f"destroys {victims[0] if len(victims) == 1 else f'{len(victims)} tanks'}"
    elif killed:
        deed = "self-destructs"
    elif damage:
        deed = f"does {damage} damage"
    else:
        deed = "scores an own goal" if own_damage > _FIRING_COST else "misses"
    return Feat(f"{names[shooter]} {deed}", len(killed), worth)


def trim(frames: range, sounds: Events) -> range:
    """Leave out a computer's aiming, and the results that follow a round's last shot."""
    fired = _frames_of(sounds, Effect.SHOOT)
    settled = _frames_of(sounds, Effect.NEXT_PLAYER)  # after the shot, and after each death
    start = max(fired[0] - _LEAD, frames.start) if fired else frames.start
    return range(start, min(settled[-1] + 1, frames.stop) if settled else frames.stop)


def _frames_of(sounds: Events, effect: Effect) -> list[int]:
    effects = sounds[sounds["kind"] == EventKind.EFFECT]
    return [frame for frame, value in effects[["frame", "value"]].tolist() if value == effect]
