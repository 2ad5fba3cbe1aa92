"""Troops keep their distance, and so go in files: one on the ground, and one in the air."""

from atari_port.core import WIDTH
from atari_port.modes.siege.rules.actors import Fighter
from atari_port.modes.siege.rules.battle import Battle
from atari_port.modes.siege.rules.figures import Kind

# A troop waits behind those of its own rank or a lower number, and walks past the others.
_RANKS = {
    Kind.SAPPER: 0,
    Kind.KING: 1,
    Kind.QUEEN: 1,
    Kind.GIANT: 2,
    Kind.BARBARIAN: 3,
    Kind.ARCHER: 4,
    Kind.BALLOON: 4,
}
_RANK_COUNT = max(_RANKS.values()) + 1


def send_in(battle: Battle, kind: Kind, entry: int) -> None:
    battle.waiting += ((kind, entry),)
    let_in(battle)


def waits_elsewhere(battle: Battle, entry: int) -> int | None:
    """The place in the line of the last troop that waits at another entry."""
    places = [place for place, (_, at) in enumerate(battle.waiting) if at != entry]
    return places[-1] if places else None


def divert(battle: Battle, entry: int) -> None:
    """That troop goes to this entry instead."""
    place, waiting = waits_elsewhere(battle, entry), list(battle.waiting)
    assert place is not None
    kind, _ = waiting.pop(place)
    battle.waiting = tuple(waiting)
    send_in(battle, kind, entry)


def let_in(battle: Battle) -> None:
    """Those who wait come in, each as soon as its entry is clear."""
    waiting, blocked = [], set()
    for kind, entry in battle.waiting:
        gate = entry, kind is Kind.BALLOON
        if gate not in blocked and _has_room(battle, troop := battle.newcomer(kind, entry)):
            battle.fighters.append(troop)
        else:
            blocked.add(gate)
            waiting.append((kind, entry))
    battle.waiting = tuple(waiting)


def room_ahead(battle: Battle) -> list[int]:
    """The pixels that each fighter may go on. Below 0, it is to step back by so many.

    The hero holds others up only while a building stops it, so that it cannot bar their way.
    """
    fighters, figures = battle.fighters, battle.figures.fighters
    is_hero_stopped = battle.hero.health and battle.in_the_way(battle.hero) is not None
    from_the_front = sorted(
        (-one.x * one.facing, _RANKS[one.kind], number)
        for number, one in enumerate(fighters)
        if figures[one.kind].girth and (number or is_hero_stopped)
    )
    rooms, tails = [WIDTH] * len(fighters), dict[tuple[bool, int], list[int]]()
    for behind, rank, number in from_the_front:
        one = fighters[number]
        girth, file = figures[one.kind].girth, (one.kind is Kind.BALLOON, one.facing)
        backs = tails.setdefault(file, [-2 * WIDTH] * _RANK_COUNT)  # of each rank's hindmost
        rooms[number] = behind - girth // 2 - max(backs[: rank + 1])
        backs[rank] = behind + girth - girth // 2
    return rooms


def _has_room(battle: Battle, troop: Fighter) -> bool:
    figures, flies = battle.figures.fighters, troop.kind is Kind.BALLOON
    return not any(
        (one.kind is Kind.BALLOON) == flies
        and 2 * abs(one.x - troop.x) < figures[one.kind].girth + figures[troop.kind].girth
        for one in battle.fighters[1:]
    )
