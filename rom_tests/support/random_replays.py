"""Replays made from seeds, which between them use every weapon and item."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from atari_port.content import ContentPack, built_in
from atari_port.core import (
    ITEMS,
    WEAPONS,
    Action,
    Command,
    Game,
    Item,
    Level,
    Phase,
    Player,
    Setup,
)
from atari_port.core.items import ITEMS_BY_NAME
from atari_port.modes.classic.mode import CLASSIC
from atari_port.modes.classic.rules.simulation import ClassicGame
from atari_port.replay import Replay, replay_of, rerun
from atari_port.replay.rerun import start_game
from atari_port.session import Session
from rom_tests.support.random_play import RandomPlayer, random_setup

TOURS = 16  # each with two weapons and a defence
_INSTEAD_OF_A_SHOT = [
    ITEMS_BY_NAME[name].number for name in ("Hovercraft", "White Flag", "Nuclear Winter")
]


class _Tourist:
    """A person who fires each of some weapons, activates a defence, and then ends the game."""

    def __init__(self, seed: int, items: tuple[Item, ...]) -> None:
        self._unused = list(items)
        self._loaded = False
        self._otherwise = RandomPlayer(seed)

    def __call__(self, game: Game) -> Command:
        if game.phase is Phase.INVENTORY:
            self._loaded = True
            return Command(Action.ACTIVATE, self._unused.pop(0).number)
        if game.phase is Phase.AIM and not self._loaded:
            return Command(Action.OPEN_INVENTORY if self._unused else Action.ASK_QUIT)
        if game.phase is Phase.CONFIRM:
            return Command(Action.LEAVE if self._loaded or self._unused else Action.END_GAME)
        if game.phase in (Phase.SHOP, Phase.EQUIP):
            return Command(Action.LEAVE)
        while (command := self._otherwise(game)).action in _DISTRACTIONS:
            pass
        self._loaded &= command.action is not Action.FIRE
        return command


_DISTRACTIONS = (Action.OPEN_INVENTORY, Action.NEXT_WEAPON, Action.PREVIOUS_WEAPON)


def tour(number: int, content: ContentPack) -> Replay:
    """A short game in which a person uses every sixteenth item, from this one on."""
    items, setup = ITEMS[number::TOURS], random_setup(number)
    person = Player(Level.HUMAN, {item.name: 1 for item in items if item.number})
    players = (person, *setup.players[1:]) if setup.options.teams else (person, *setup.players[1:3])
    return _played(replace(setup, players=players), content, _Tourist(number, items), None)


def random_game(seed: int, content: ContentPack, humans: bool, turns: int | None) -> Replay:
    """With no limit on its turns, it goes on until the game is over."""
    return _played(random_setup(seed, humans=humans), content, RandomPlayer(seed), turns)


def unfinished_session(seed: int, commands: int) -> Session[ClassicGame]:
    """A game with people in it, after so many commands or at its end."""
    session = Session(CLASSIC, random_setup(seed, humans=True), built_in())
    player = RandomPlayer(seed)
    for _ in range(commands):
        if not (game := session.game).over:
            session.give(game.unprompted or player(game))
    return session


def unfinished_game(seed: int, commands: int) -> Replay:
    return replay_of(unfinished_session(seed, commands), started=0)


def _played(
    setup: Setup, content: ContentPack, decide: Callable[[Game], Command], turns: int | None
) -> Replay:
    session, begun = Session(CLASSIC, setup, content), 0
    while not (game := session.game).over:
        if game.phase is Phase.TURN and begun == turns:
            session.give(Command(Action.END_GAME))
        else:
            begun += game.phase is Phase.TURN
            session.give(game.unprompted or decide(game))
    return replay_of(session, started=0)


def items_used(replay: Replay, content: ContentPack) -> Iterator[Item]:
    """The weapons that people fire, and the defences that they activate."""
    game = start_game(replay, content)
    for command in rerun(replay, game):
        if command.action is Action.ACTIVATE and command.item >= len(WEAPONS):
            yield ITEMS[command.item]
        elif command.action is Action.FIRE:
            tank = game.tanks[game.mover]
            if tank.defence not in _INSTEAD_OF_A_SHOT:
                yield ITEMS[tank.weapon]
        game.apply(command)
