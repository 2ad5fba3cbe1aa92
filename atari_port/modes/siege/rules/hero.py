"""The king's blow and the queen's arrows."""

from atari_port.modes.siege.rules.actors import FlashKind, Shower
from atari_port.modes.siege.rules.battle import HALF_WIDTH, Battle
from atari_port.modes.siege.rules.figures import TILE, Kind, Rain


def shower_of(battle: Battle, rain: Rain) -> Shower:
    """Arrows come down, so the square's middle is on the ground."""
    hero, side = battle.hero, rain.side * TILE
    x = hero.x + hero.facing * rain.ahead * TILE
    y = battle.ground[min(max(x, 0), len(battle.ground) - 1)] - 1
    return Shower(
        battle.tick + rain.delay, x - side // 2, y - side // 2, side, battle.damage_of(hero)
    )


def within_reach(battle: Battle, volley: bool = False) -> list[int]:
    """The buildings that the hero's attack would hit."""
    hero = battle.hero
    standing = [(number, one) for number, one in enumerate(battle.buildings) if one.health]
    if hero.kind is Kind.QUEEN:
        shower = shower_of(battle, battle.figures.volley if volley else battle.figures.arrows)
        return [number for number, one in standing if shower.covers(one)]
    near, far = (hero.x + hero.facing * (HALF_WIDTH + step) for step in (1, TILE))
    ahead = [number for number, one in standing if not (one.gap_to(near) and one.gap_to(far))]
    blocker = battle.in_the_way(hero)
    return ahead[:1] if blocker is None else [blocker]


def strike(battle: Battle, volley: bool) -> None:
    hero = battle.hero
    hero.ready = battle.tick + (
        battle.figures.volley_rest if volley else battle.figures.fighters[hero.kind].rest
    )
    if hero.kind is Kind.QUEEN:
        battle.showers += (
            shower_of(battle, battle.figures.volley if volley else battle.figures.arrows),
        )
        land_showers(battle)
        return
    battle.flash(FlashKind.BLOW, (hero.x + hero.facing * (HALF_WIDTH + 3), hero.y - 4))
    for number in within_reach(battle):
        battle.hurt(number, battle.damage_of(hero))


def land_showers(battle: Battle) -> None:
    for shower in battle.showers:
        if shower.lands <= battle.tick:
            for x in range(shower.left + 2, shower.left + shower.side, TILE):
                end = x, battle.ground[min(max(x, 0), len(battle.ground) - 1)] - 2
                battle.flash(FlashKind.ARROW, (x - battle.hero.facing * 6, shower.top - x % 7), end)
            for number in range(len(battle.buildings)):
                if shower.covers(battle.buildings[number]):
                    battle.hurt(number, shower.damage)
    battle.showers = tuple(one for one in battle.showers if one.lands > battle.tick)
