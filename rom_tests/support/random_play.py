"""Random set-ups and a random but purposeful player, each made from a seed."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from atari_port.core import (
    CHOICES,
    DEFENCES,
    ITEMS,
    TOGGLES,
    WEAPONS,
    Action,
    Command,
    Game,
    Level,
    Options,
    Phase,
    Player,
    Setup,
)
from atari_port.core.items import ITEMS_BY_NAME
from atari_port.core.setup import MAX_PLAYERS, NAME_LETTERS, PORTS, SHAPES, TEAM_PLAYERS

_COMPUTERS = [level for level in Level if level is not Level.HUMAN]
_WHITE_FLAG = ITEMS_BY_NAME["White Flag"].number
_AIMING_STEPS = [
    action for action in Action if Action.ANGLE_LEFT <= action <= Action.PREVIOUS_WEAPON
]


def random_setup(seed: int, *, humans: bool = False) -> Setup:
    rng = Random(seed)
    count = rng.randint(2, MAX_PLAYERS)
    values: dict[str, Any] = {row: rng.choice(choices) for row, choices in CHOICES.items()}
    values |= {toggle: rng.random() < 0.3 for toggle in TOGGLES}
    values["teams"] &= count in TEAM_PLAYERS
    values["rounds"] = 20 if rng.random() < 0.03 else 10
    # Slow shells change nothing but the time that the emulator takes.
    values["missiles"] = rng.choices(CHOICES["missiles"], weights=(1, 2, 2, 5, 20))[0]
    players = [_random_computer(rng) for _ in range(count)]
    if humans:
        for seat in rng.sample(range(count), rng.randint(1, min(count, 3))):
            players[seat] = _random_human(rng)
    return Setup(rng.getrandbits(64), Options(**values), tuple(players))


def _random_computer(rng: Random) -> Player:
    # Only a Moron fires the weapons above Dirt Charge, so Morons get more than their share.
    level = Level.MORON if rng.random() < 0.3 else rng.choice(_COMPUTERS)
    items = rng.sample(WEAPONS[1:], rng.randint(0, 3)) + rng.sample(DEFENCES, rng.randint(0, 3))
    return Player(level, {item.name: rng.choice((1, 3, 9, 20, 99)) for item in items})


def _random_human(rng: Random) -> Player:
    items = rng.sample(WEAPONS[1:], rng.randint(0, 8)) + rng.sample(DEFENCES, rng.randint(0, 12))
    player = Player(
        Level.HUMAN,
        {item.name: rng.choice((1, 3, 9, 99)) for item in items},
        shape=rng.randint(1, SHAPES),
        port=rng.randint(1, PORTS),
    )
    typed = "".join(rng.choices(NAME_LETTERS, k=rng.randint(1, 8))).rstrip()
    return replace(player, name=rng.choices(("", typed, "T.800"), weights=(3, 6, 1))[0])


class RandomPlayer:
    """Call it with a game that waits for a person, and it returns a command that is allowed."""

    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)
        self._plan: Iterator[Command] = iter(())

    def __call__(self, game: Game) -> Command:
        while True:
            for command in self._plan:
                if game.allows(command):
                    return command
            self._plan = iter(self._think(game))

    def _think(self, game: Game) -> list[Command]:
        rng = self._rng
        match game.phase:
            case Phase.SHOP if rng.random() < 0.7:
                gift = ITEMS_BY_NAME["Best F...g Gifts"]
                return [Command(Action.BUY, rng.choice([gift, *rng.sample(ITEMS, 4)]).number)]
            case Phase.EQUIP | Phase.INVENTORY if rng.random() < 0.9:
                return self._choose_item(game)
            case Phase.AIM:
                return self._aim()
            case Phase.HOVER:
                return self._hover()
            case Phase.SPY if rng.random() < 0.5:
                return [Command(Action.SPY_NEXT)]
            case Phase.CONFIRM if rng.random() < 0.05:
                return [Command(Action.END_GAME)]
        return [Command(Action.LEAVE)]

    def _choose_item(self, game: Game) -> list[Command]:
        stock = game.tanks[game.mover].stock
        shelf = self._rng.choice((WEAPONS, DEFENCES, DEFENCES))
        owned = [item.number for item in shelf if stock[item.number]]
        if self._rng.random() < 0.8:
            owned = [item for item in owned if item != _WHITE_FLAG]
        return [Command(Action.ACTIVATE, self._rng.choice(owned))] if owned else []

    def _aim(self) -> list[Command]:
        actions = [Action.FIRE, Action.OPEN_INVENTORY, Action.ASK_QUIT, Action.TOGGLE_DEBUG, None]
        action = self._rng.choices(actions, weights=(25, 25, 1, 1, 48))[0]
        if action is not None:
            return [Command(action)]
        return [Command(self._rng.choice(_AIMING_STEPS))] * self._rng.choice((1, 2, 5, 14, 36))

    def _hover(self) -> list[Command]:
        actions = [Action.HOVER_LEFT, Action.HOVER_RIGHT, Action.LAND, Action.ASK_QUIT]
        action = self._rng.choices(actions, weights=(8, 8, 8, 1))[0]
        moving = action in (Action.HOVER_LEFT, Action.HOVER_RIGHT)
        return [Command(action)] * (self._rng.randint(1, 99) if moving else 1)
