"""A level field on which a test places robots, and gives the orders of one volley at a time."""

from atari_port.content import built_in
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.orders import TICK, Order
from atari_port.modes.horde.mode import HORDE
from atari_port.modes.horde.rules import orders
from atari_port.modes.horde.rules.actors import Shot
from atari_port.modes.horde.rules.arrivals import add
from atari_port.modes.horde.rules.defence import refuel
from atari_port.modes.horde.rules.figures import Difficulty, Kind, Role, Upgrade
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.gunnery import boxes_of, foresee
from atari_port.modes.horde.rules.missions import Group, Mission, Wave
from atari_port.modes.horde.rules.phase import Phase
from atari_port.modes.horde.rules.setup import Defender, HordeOptions, HordeSetup
from atari_port.modes.horde.rules.shop import Offer, offers_for
from atari_port.plans.maps import MapPlan

EDITION = HORDE.rules  # the fixture `edition` replaces it
LEVEL = (150,) * 320
ONE_SCOUT = Wave((Group(Kind.SCOUT),))


def setup_of(*roles, waves=(ONE_SCOUT,), heights=LEVEL, level=Skill.HUMAN, seed=1, allies=()):
    mission = Mission("Test", MapPlan("Test", tuple(heights)), tuple(waves), wind=0)
    players = tuple(Defender(level, class_=role) for role in roles or (Role.SOLDIER,))
    players += tuple(Defender(Skill.ALLY, class_=role) for role in allies)
    return HordeSetup(players, seed, HordeOptions(mission, Difficulty.NORMAL))


def new_game(*roles, **how):
    return HordeGame(EDITION, setup_of(*roles, **how), built_in())


def quiet_game(*roles, x=60, **how):
    """In a wave whose roster never comes, with the tanks side by side and about to aim."""
    game = new_game(*roles, **how)
    game.phase, game.arena.arrived = Phase.AIM, len(game.arena.roster.recruits)
    for tank in game.tanks:
        tank.x = tank.was = x - 14 * tank.seat
        refuel(tank)
    return game


def place(game, kind, x, giant=False, health=None, **state):
    """It stays there unless it has the bomb or is given a `lead`."""
    robot = add(game.arena, kind, x, giant)
    robot.health, robot.post = health or robot.health, x
    vars(robot).update(state)
    return robot


def carry(game, kind, x, **how):
    game.arena.carrier, game.arena.bomb = place(game, kind, x, **how), x
    return game.arena.carrier


def dummy(game, x, health=5000):
    return place(game, Kind.TELEPORTER, x, health=health)


def give(game, verb, *values, seat=0):
    game.apply(Order(verb, seat, values))


def volley(game):
    """Whoever has not decided holds fire."""
    for seat in game.deciders:
        give(game, orders.READY, seat=seat)
    while game.phase is Phase.VOLLEY and not game.verdict:
        game.apply(TICK)


def steps(game, count):
    for _ in range(count):
        volley(game)
        game.apply(TICK)


def arm_of(game, label, seat=0):
    return [arm.label for arm in game.tanks[seat].arms].index(label)


def buy(game, upgrade, arm=0, seat=0):
    """Money is no object. The weapon may be given by its label."""
    tank, arm = game.tanks[seat], arm_of(game, arm, seat) if isinstance(arm, str) else arm
    tank.spent = -10_000
    give(game, orders.BUY, offers_for(tank).index(Offer(arm, upgrade)), seat=seat)


def acquire(game, label):
    """Where it is for sale."""
    if not game.tanks[0].owns(arm_of(game, label)):
        buy(game, Upgrade.WEAPON, label)


def shot_at(game, label, x, seat=0, angle=45):
    arena, tank, arm = game.arena, game.tanks[seat], arm_of(game, label, seat)
    shots = (Shot(arm, angle, force) for force in range(100, 1000, 4))
    boxes = boxes_of(arena, ())
    return min(shots, key=lambda shot: abs(foresee(arena, tank, shot, boxes).impact.x - x))


def shoot(game, label, x, seat=0, angle=45):
    give(game, orders.FIRE, *shot_at(game, label, x, seat, angle), seat=seat)
    volley(game)


def lost(robot):
    return 5000 - robot.health
