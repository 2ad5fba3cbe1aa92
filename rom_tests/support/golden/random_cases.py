"""A generator of cases for each subject. Any tank may be buried, hanging or at an edge."""

from collections.abc import Callable
from random import Random

from atari_port.core import CHOICES, DEFENCES, HEIGHT, ITEMS, WEAPONS, WIDTH
from atari_port.core.items import MONEY_SCALE
from atari_port.core.setup import MAX_PLAYERS, TEAM_PLAYERS, TEAM_ROUNDS
from rom_tests.support.golden import random_scenes as draw
from rom_tests.support.golden.cases import Case
from rom_tests.support.golden.random_scenes import mover_of, number, sometimes
from rom_tests.support.golden.scene import Json, ground_of

_PLASMA = len(WEAPONS)
_RADII = (11, 14, 17, 21, 25, 30)


def _calling(scene: Case, *words: object) -> Case:
    return scene | {"steps": "draw_tanks, draw_tank, " + " ".join(map(str, words))}


def _pressing(scene: Case, *commands: str) -> Case:
    """The first key makes the game draw the mover's tank and status."""
    return scene | {"steps": ", ".join(["FORCE_DOWN", *commands])}


def _anywhere(rng: Random) -> tuple[int, int]:
    if sometimes(rng, 4):
        return rng.randint(-40, WIDTH + 40), rng.randint(-40, HEIGHT + 40)
    return draw.column(rng), draw.row(rng)


def terrain(rng: Random) -> Case:
    return draw.scene(rng) | {"steps": "wind, lay_out"}


def soil(rng: Random) -> Case:
    scene: Case = draw.scene(rng) | {"patches": draw.patches(rng, 12)}
    left = draw.column(rng)
    right = rng.choice((min(left + rng.randint(0, 70), WIDTH - 1), draw.column(rng), WIDTH))
    scene["match"] |= {"soil_left": left, "soil_right": right}
    scene["options"]["fast_soil"] = sometimes(rng, 2)
    return _calling(scene, "settle")


def line(rng: Random) -> Case:
    x, y = _anywhere(rng)
    near = x + rng.randint(-3, 3), y + rng.randint(-3, 3)
    ends = (x, y, *(near if sometimes(rng, 4) else _anywhere(rng)))
    words = ("measure", *ends) if sometimes(rng, 3) else ("line", *ends, rng.randint(0, 1))
    return draw.scene(rng) | {"steps": " ".join(map(str, words))}


def circle(rng: Random) -> Case:
    x, y = _anywhere(rng)
    return draw.scene(rng) | {"steps": f"circle {x} {y} {number(rng, 0, 40)} {rng.randint(0, 1)}"}


def tank(rng: Random) -> Case:
    scene = draw.scene(rng)
    if sometimes(rng, 6):
        mover_of(scene).update(draw.defence(rng, "White Flag"))
    if sometimes(rng, 4):  # as the fast keys and the computer's aiming can leave it
        mover_of(scene)["angle"] = rng.randint(181, 255)
    return _calling(scene, "erase_tank")


def hit_box(rng: Random) -> Case:
    scene = draw.scene(rng)
    target = rng.choice(scene["tanks"])
    x = draw.column(rng) if sometimes(rng, 4) else target["x"] + rng.randint(-6, 14)
    return scene | {"steps": f"hit_test {max(x, 0)} {target['y'] - rng.randint(-1, 3)}"}


def blast(rng: Random) -> Case:
    scene, radius = draw.scene(rng), rng.choice(_RADII)
    x, y = _anywhere(rng) if sometimes(rng, 8) else draw.point_near_a_tank(rng, scene, radius + 3)
    return _calling(scene, "blast", x, y, radius)


def flight(rng: Random) -> Case:
    scene = draw.scene(rng)
    scene["flight_mode"] = rng.choice(("real", "real", "real", "trial", "preview"))
    weapons = ("Baby Missile", "Baby Missile", "Funky Bomb", "Tracer", "MIRV")
    mover_of(scene)["weapon"] = rng.choice(weapons)
    if sometimes(rng, 2):
        x, y = draw.point_near_a_tank(rng, scene, 8)
        scene["shell"] |= {"x": x << 16, "y": max(y - 12, 0) << 16, "force": rng.randint(0, 120)}
    return _calling(scene, "fly", draw.angle(rng))


def fall(rng: Random) -> Case:
    scene = draw.scene(rng)
    faller = mover_of(scene)
    faller["y"] = max(faller["y"] - rng.choice((0, 1, 2, 10, 60)), draw.HIGHEST_TANK)
    return _calling(scene | {"patches": draw.patches(rng, 4, [faller])}, "fall")


def weapon(rng: Random) -> Case:
    scene = draw.scene(rng) | {"patches": draw.patches(rng, 2)}
    x, y = draw.point_near_a_tank(rng, scene, 24)
    if sometimes(rng, 2):
        x = draw.column(rng)
        y = max(ground_of(scene["skyline"])[x] - 1, 0)
    number = rng.randint(0, _PLASMA)
    if number < _PLASMA:
        mover_of(scene)["weapon"] = WEAPONS[number].name
    return _calling(scene, "detonate", x, y, number)


def _seat_computers(rng: Random, scene: Case) -> None:
    for seat in scene["tanks"]:
        seat |= {"level": rng.choice(draw.LEVELS), "stock": draw.stock(rng)}
        if seat["level"] == "shooter" and sometimes(rng, 2):
            last_angle = number(rng, 10, 169, (14, 15, 89, 90, 164, 165))
            seat |= {"last_angle": last_angle, "last_force": rng.randint(5, 800)}


def aim(rng: Random) -> Case:
    scene = draw.scene(rng) | {"debug": False}
    _seat_computers(rng, scene)
    mover = mover_of(scene)
    if mover["level"] == "human":
        mover["level"] = "shooter"
    if sometimes(rng, 3):
        mover["stock"]["Battery"] = rng.randint(1, 2)
    return _calling(scene, "plan")


def shopping(rng: Random) -> Case:
    scene = draw.scene(rng)
    money = rng.choice((rng.randint(0, 1200), rng.randint(0, 9000), number(rng, 0, 0xFFFF)))
    mover_of(scene).update(level=rng.choice(draw.LEVELS[1:]), money=money, stock=draw.stock(rng))
    return scene | {"steps": "shop"}


def money(rng: Random) -> Case:
    def amount() -> int:
        return rng.choice((0, rng.randint(0, 600), number(rng, 0, 0xFFFF, (255, 256))))

    scene = draw.scene(rng)
    for seat in scene["tanks"]:
        seat |= {name: amount() for name in ("money", "gain", "loss", "earned")}
        seat |= {name: rng.choice((0, 1, rng.randint(0, 255))) for name in ("points", "hits")}
    return scene | {"steps": rng.choice(("pay, rank", "pay, rank", "rank"))}


def _armed(rng: Random, items: dict[str, int]) -> Case:
    """A person is to move, with these items and a weapon at the ready."""
    scene = draw.scene(rng)
    _seat_computers(rng, scene)
    for seat in scene["tanks"]:
        seat["auto_defence"] = sometimes(rng, 6)
    name = rng.choice(WEAPONS).name
    mover = mover_of(scene)
    mover |= {"level": "human", "weapon": name, "last_angle": 0, "last_force": 0}
    mover["stock"] |= {name: rng.randint(1, 2)} | items
    scene["match"]["shots_since_death"] = rng.choice((0, 0, 7, 8, 14, 24, 44, 254))
    return scene


def shot(rng: Random) -> Case:
    return _pressing(_armed(rng, {}), "FIRE", *["CONTINUE"] * sometimes(rng, 4))


def overhang(rng: Random) -> Case:
    """A Long Schlong reaches past an edge, where the game takes other tables for the ground."""
    scene, left = _armed(rng, {}), sometimes(rng, 2)
    inset, tilt = rng.randint(0, 8), rng.randint(0, 50)
    x, angle = (2 + inset, 180 - tilt) if left else (310 - inset, tilt)
    mover_of(scene).update(x=x, angle=angle, barrel_length=20)
    return _pressing(scene, "FIRE")


def keys(rng: Random) -> Case:
    scene = _armed(rng, {})
    directions = ("ANGLE_LEFT", "ANGLE_RIGHT", "FORCE_UP", "FORCE_DOWN")
    pool = [*directions, *(f"{name}_FAST" for name in directions)]
    pool += ["NEXT_WEAPON", "PREVIOUS_WEAPON", "TOGGLE_DEBUG", "ASK_QUIT, LEAVE"]
    return _pressing(scene, *draw.some(rng, pool, 5))


def defence(rng: Random) -> Case:
    uses = {
        "White Flag": rng.choice(("FIRE", "OPEN_INVENTORY, ACTIVATE White Flag, FIRE")),
        "Spy Hard": f"SPY_NEXT*{rng.randint(1, 6)}, LEAVE",
        "Hovercraft": "FIRE, LAND",
        "Lazy Darwin": "FORCE_DOWN, FIRE",
    }
    name = rng.choice(DEFENCES).name
    scene = _armed(rng, {name: 1})
    return _pressing(scene, "OPEN_INVENTORY", f"ACTIVATE {name}", uses.get(name, "FIRE"))


def hovercraft(rng: Random) -> Case:
    scene, fuel = _armed(rng, {}), rng.choice((98, 22, 3))
    mover_of(scene).update(defence="Hovercraft", shield=fuel)
    steps = rng.randint(0, min(fuel + 1, 24))
    moves = [f"{rng.choice(('HOVER_LEFT', 'HOVER_RIGHT'))}*{steps}"] * (steps > 0)
    return _pressing(scene, "FIRE", *moves, *["LAND"] * (steps <= fuel))


def _about_to_surrender(rng: Random, players: int) -> Case:
    """The first seat holds a white flag, and only the second is alive besides."""
    tanks: list[Json] = [
        {"x": 20 + 50 * seat, "energy": 99 * (seat < 2)} for seat in range(players)
    ]
    tanks[0]["defence"] = "White Flag"
    return {"seed": rng.randint(0, 2**32 - 1), "tanks": tanks}


def results(rng: Random) -> Case:
    players = rng.randint(2, MAX_PLAYERS)
    scene, teams = _about_to_surrender(rng, players), players in TEAM_PLAYERS and sometimes(rng, 2)
    rounds = int(rng.choice(TEAM_ROUNDS if teams else CHOICES["rounds"]))
    for seat in scene["tanks"]:
        seat |= {"points": rng.randint(0, 255), "level": rng.choice(draw.LEVELS)}
    scene["tanks"][0]["level"] = "human"
    scene["options"] = {"teams": teams, "rounds": rounds}
    scene["match"] = {"round": number(rng, 1, rounds, (rounds - 1,))}
    return _pressing(scene, "FIRE", "CONTINUE*2")


def purchase(rng: Random) -> Case:
    """The money is often just enough, once the round has paid its stray 2."""
    scene, basket = _about_to_surrender(rng, 2), [rng.choice(ITEMS) for _ in range(3)]
    bill = sum(item.price for item in basket) // MONEY_SCALE
    stock = {item.name: number(rng, 1, 99, (95, 96, 97, 98)) for item in basket}
    scene["tanks"][0] |= {"money": max(bill - 2, 0) + rng.choice((0, 0, 500)), "stock": stock}
    return _pressing(scene, "FIRE", "CONTINUE*2", *(f"BUY {item.name}" for item in basket))


def _by_name(*generators: Callable[[Random], Case]) -> dict[str, Callable[[Random], Case]]:
    return {generator.__name__: generator for generator in generators}


OF_ROUTINES = _by_name(
    terrain, soil, line, circle, tank, hit_box, blast, flight, fall, weapon, aim, shopping, money
)
OF_COMMANDS = _by_name(shot, overhang, keys, defence, hovercraft, results, purchase)
GENERATORS = OF_ROUTINES | OF_COMMANDS


def _heading(angle: int) -> Case:
    """A long flight, in which one bit of a sine shows."""
    return {
        "options": {"walls": "wrap", "gravity": "1G"},
        "skyline": [[0, HEIGHT - 1]],
        "tanks": [{"x": 20}, {"x": 290}],
        "shell": {"x": 160 << 16, "y": 100 << 16, "force": 700},
        "steps": f"fly {angle}",
    }


def generate(subject: str, seed: int) -> Case:
    """Headings are not drawn: their seed is the angle, so that the fixtures hold every one."""
    if subject == "heading":
        return _heading(seed)
    return GENERATORS[subject](Random(f"{subject} {seed}"))
