"""What the person who is deciding is told of their own tank and aim."""

from functools import lru_cache

from atari_port.modes.horde.pictures.sights import Blow, Preview, Sights
from atari_port.modes.horde.rules import words
from atari_port.modes.horde.rules.actors import Shot, Tank
from atari_port.modes.horde.rules.figures import LEVEL_COST, Action
from atari_port.modes.horde.rules.forecast import forecast
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.gunnery import UNAIMED, boxes_of, foresee, heading_of
from atari_port.modes.horde.rules.phase import Phase
from atari_port.video.colours import side_colour
from atari_port.video.vitals import percent_of

_THROUGH_ROBOTS = (Action.PIT, Action.DIRT)


@lru_cache(maxsize=1)  # a game that has been read from a session never changes
def sights_of(game: HordeGame, tank: Tank, shot: Shot, is_driving: bool) -> Sights:
    arena, x, action = game.arena, tank.x, tank.arms[shot.arm].action
    last, impact, reach = words.shot_line(tank, shot), None, None
    has_aids = game.edition.figures.difficulties[game.difficulty].shows_impact
    is_aiming = game.phase is not Phase.PREPARE and not is_driving
    preview = _preview(game, tank, shot) if is_aiming and has_aids else Preview()
    if game.phase is Phase.PREPARE:
        last = words.mission_line(game)
    elif is_driving:
        pixels = tank.fuel // LEVEL_COST
        last, reach = f"Driving: {pixels} pixels left", (x - pixels, x + pixels)
    elif action in UNAIMED:
        size = tank.size(shot.arm)
        ends = (0, size * heading_of(shot)) if action is Action.AIR else (-size, size)
        reach = x + min(ends), x + max(ends)
    elif has_aids:
        boxes = boxes_of(arena, () if action in _THROUGH_ROBOTS else arena.targets)
        impact = foresee(arena, tank, shot, boxes).impact
    status = words.wave_line(game), words.tank_line(game, tank), last
    held = tank.seat, tank.arms[shot.arm].label, words.rounds(tank, shot.arm)
    paper, foot = side_colour(tank.seat, False), (x, arena.ground[x] - 1)
    return Sights(status, paper, foot, shot.angle, held, impact, reach, preview)


def _preview(game: HordeGame, tank: Tank, shot: Shot) -> Preview:
    """It does not give a spy away."""
    ground, (areas, fires, damage) = game.arena.ground, forecast(game.arena, tank, shot)
    flames = [(x, ground[x] - 2) for fire in fires for x in range(fire.left, fire.right + 1, 3)]
    blows = [
        Blow(
            robot.x,
            ground[robot.x] - robot.height,
            ground[robot.x],
            2 * robot.half_width,
            percent_of(robot.health, robot.figures.health),
            percent_of(robot.health - lost, robot.figures.health),
            lost,
        )
        for robot, lost in damage.items()
        if not robot.disguised
    ]
    return Preview(areas, flames, blows)
