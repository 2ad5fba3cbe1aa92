"""The king's blow, and the queen's arrows and kick."""

from atari_port.modes.siege.rules.actors import FlashKind, Shower
from atari_port.modes.siege.rules.battle import HALF_WIDTH, Battle
from atari_port.modes.siege.rules.figures import TILE, Kind, Rain


def shower_of(battle: Battle, rain: Rain) -> Shower:
    """Arrows come down, so the square's middle is on the ground."""
    hero, side = battle.hero, rain.side * TILE
    x = hero.x + hero.facing * rain.ahead * TILE
    y = battle.ground[min(max(x, 0), len(battle.ground) - 1)] - 1
    corner = x - side // 2, y - side // 2
    return Shower(battle.tick + rain.delay, *corner, side, battle.damage_of(hero), rain.pinning)


def under(battle: Battle, rain: Rain) -> list[int]:
    """The buildings that the queen's arrows would fall on."""
    shower = shower_of(battle, rain)
    return [n for n, one in enumerate(battle.buildings) if one.health and shower.covers(one)]


def within_reach(battle: Battle) -> list[int]:
    """The buildings that the hero's attack would hit."""
    hero = battle.hero
    if hero.kind is Kind.QUEEN:
        return _kicked(battle) + under(battle, battle.figures.arrows)
    if (blocker := battle.in_the_way(hero)) is not None:
        return [blocker]
    near, far = (hero.x + hero.facing * (HALF_WIDTH + step) for step in (1, TILE))
    return [
        number
        for number, one in enumerate(battle.buildings)
        if one.health and (one.left <= near <= one.right or one.left <= far <= one.right)
    ][:1]


def has_volley(battle: Battle) -> bool:
    return battle.hero.kind is Kind.QUEEN and battle.quiver != 0


def strike(battle: Battle) -> None:
    hero = battle.hero
    hero.ready = battle.tick + battle.figures.fighters[hero.kind].rest
    if hero.kind is Kind.KING:
        _deal_blow(battle, within_reach(battle), battle.damage_of(hero))
        return
    if kicked := _kicked(battle):
        _deal_blow(battle, kicked, battle.damage_of(hero) * battle.figures.kick_percent // 100)
    _shoot(battle, battle.figures.arrows)


def shoot_volley(battle: Battle) -> None:
    battle.hero.ready = battle.tick + battle.figures.volley_rest
    if battle.quiver:
        battle.quiver -= 1
    _shoot(battle, battle.figures.volley)


def land_showers(battle: Battle) -> None:
    for shower in battle.showers:
        if shower.lands <= battle.tick:
            for x in range(shower.left + 2, shower.left + shower.side, TILE):
                end = x, battle.ground[min(max(x, 0), len(battle.ground) - 1)] - 2
                battle.flash(FlashKind.ARROW, (x - battle.hero.facing * 6, shower.top - x % 7), end)
            for number in range(len(battle.buildings)):
                if shower.covers(battle.buildings[number]):
                    battle.pin_down(number, shower.pinning)
                    battle.hurt(number, shower.damage)
    battle.showers = tuple(one for one in battle.showers if one.lands > battle.tick)


def _kicked(battle: Battle) -> list[int]:
    blocker = battle.in_the_way(battle.hero) if battle.figures.kick_percent else None
    return [] if blocker is None else [blocker]


def _deal_blow(battle: Battle, numbers: list[int], damage: int) -> None:
    hero = battle.hero
    battle.flash(FlashKind.BLOW, (hero.x + hero.facing * (HALF_WIDTH + 3), hero.y - 4))
    for number in numbers:
        battle.hurt(number, damage)


def _shoot(battle: Battle, rain: Rain) -> None:
    battle.showers += (shower_of(battle, rain),)
    land_showers(battle)
