"""Screens that are reached both on the original and in the port, so that they can be compared."""

import ctypes
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from atari_port.content import ContentPack, built_in
from atari_port.core import (
    CONTINUE,
    Action,
    Command,
    Game,
    Level,
    Options,
    Phase,
    Player,
    Scene,
    Setup,
)
from atari_port.core.items import ITEMS_BY_NAME
from atari_port.emulator import Controls, menus
from atari_port.emulator.controls import Key
from atari_port.emulator.machine import WATCH_WRITES
from atari_port.modes.classic.pictures.display import battle_page
from atari_port.modes.classic.pictures.pages.game_over import GameOverPage
from atari_port.modes.classic.pictures.pages.options import OptionsPage
from atari_port.modes.classic.pictures.pages.player import PlayerPage
from atari_port.modes.classic.pictures.pages.shop import LIST_ROWS, ShopPage
from atari_port.modes.classic.rules.simulation import WAITS_FOR_NOBODY
from atari_port.video import Frame, Page, Painter, Scheme, Standard
from rom_tests.support.rig import Machine, Original, the_machine

# The rows in which the port has its own wording: first, and one past the last.
OWN_WORDING: Mapping[type, tuple[tuple[int, int], ...]] = {
    OptionsPage: ((40, 48), (52, 68), (204, 212)),
    PlayerPage: ((40, 48),),
    GameOverPage: ((170, 227),),
}
_PARADE_HALT = 50  # the first tank's y when the picture is taken
_PARADE_FALLS = 3  # and how often it has come that far
_JMP = b"\x4c"


def comparable(frame: Frame, page: Page) -> Frame:
    """A copy with the rows of own wording blacked out."""
    kept = frame.copy()
    for top, bottom in OWN_WORDING.get(type(page), ()):
        kept[top:bottom] = 0
    return kept


def painted(name: str, content: ContentPack) -> Frame:
    """The port's picture of a shot, in the shot's colours, for comparing."""
    shot = SHOTS[name]
    page, scheme = shot.page(content), getattr(shot, "scheme", Scheme.GREYS)
    return comparable(Painter(content, scheme=scheme).paint(page), page)


def _choose_scheme(machine: Machine, scheme: Scheme) -> None:
    machine.press(Controls("g"), (scheme - machine.peek("GradientNr")) % len(Scheme))


@dataclass(frozen=True)
class OptionsShot:
    setup: Setup
    row: int = 0
    scheme: Scheme = Scheme.GREYS

    def page(self, content: ContentPack) -> Page:
        game, options = Game(self.setup, content), self.setup.options
        game.draw_scene(Scene.TITLE)
        count = len(self.setup.players)
        return OptionsPage(game.screen, options, count, self.row, options.teams)

    def reach(self, machine: Machine, content: ContentPack) -> None:
        machine.reset(content, drawing=True)
        menus.choose_options(machine, self.setup.options, len(self.setup.players))
        # Leave and come back, for a landscape from this seed and this content.
        machine.press(Controls(Key.RETURN))
        machine.seed(self.setup.seed)
        machine.press(Controls(Key.ESCAPE))
        machine.press(Controls(Key.DOWN), self.row)
        _choose_scheme(machine, self.scheme)


@dataclass(frozen=True)
class PlayerShot:
    """The screen of the last of these players, in a game of six."""

    players: tuple[Player, ...]
    teams: bool = False

    def page(self, content: ContentPack) -> Page:
        seat, player = len(self.players) - 1, self.players[-1]
        cursor, shape = min(len(player.name), 7), player.shape or seat % 3 + 1
        return PlayerPage(seat, player.name, cursor, player.level, player.port, shape, self.teams)

    def reach(self, machine: Machine, content: ContentPack) -> None:
        machine.reset(content, drawing=True)
        menus.choose_options(machine, Options(teams=self.teams), 6)
        for seat, player in enumerate(self.players):
            machine.press(Controls(Key.RETURN))
            menus.describe_player(machine, seat, player)


@dataclass(frozen=True)
class MatchShot:
    """People give `commands`, then leave every list and fire, until the match is in `phase`."""

    setup: Setup
    phase: Phase
    commands: tuple[Command, ...] = ()
    scheme: Scheme = Scheme.GREYS
    swap_list: bool = False
    steps_down: int = 0  # in a list, from its top

    def page(self, content: ContentPack) -> Page:
        game = Game(self.setup, content)
        for _ in self._play(game):
            pass
        if self.phase is Phase.GAME_OVER:
            table = game.final_table
            game.draw_scene(Scene.PARADE_START)
            is_due = _parade_watcher()
            while not is_due(game.tanks[0].y):
                game.draw_scene(Scene.PARADE_STEP)
            return GameOverPage(game.screen, table, self.setup.players)
        if self.phase in (Phase.SHOP, Phase.EQUIP, Phase.INVENTORY):
            return self._list_page(game)
        return battle_page(game, game.screen)

    def reach(self, machine: Machine, content: ContentPack) -> None:
        original = Original(machine, self.setup, content, drawing=True)
        machine.poke("GradientNr", self.scheme)
        for byte, table in enumerate(("GradientAddrL", "GradientAddrH")):
            machine.poke("GradientColors", machine.peek(table, self.scheme), byte)
        for command in self._play(Game(self.setup, content)):
            original.apply(command)
        if self.phase is Phase.GAME_OVER:
            _halt_parade(machine)
        else:
            machine.run_until(machine.wants_key)
        machine.press(Controls(Key.TAB), self.swap_list)
        machine.press(Controls(Key.DOWN), self.steps_down)

    def _play(self, game: Game) -> Iterator[Command]:
        pending = list(self.commands)
        while pending or game.phase is not self.phase:
            if pending and game.allows(pending[0]):
                command = pending.pop(0)
            elif game.phase in WAITS_FOR_NOBODY:
                command = CONTINUE
            else:
                command = Command(Action.FIRE if game.phase is Phase.AIM else Action.LEAVE)
            game.apply(command)
            yield command

    def _list_page(self, game: Game) -> ShopPage:
        defences = (self.phase is Phase.EQUIP) != self.swap_list
        return ShopPage.of(game, defences, self.steps_down, max(self.steps_down + 1 - LIST_ROWS, 0))


def _parade_watcher() -> Callable[[int], bool]:
    """Give it each new y of the first tank."""
    was_high, falls = False, 0

    def is_due(y: int) -> bool:
        nonlocal was_high, falls
        falls += was_high and y >= _PARADE_HALT
        was_high = y < _PARADE_HALT
        return falls >= _PARADE_FALLS

    return is_due


def _halt_parade(machine: Machine) -> None:
    """Stop it between two steps, where the picture does not tear."""
    loop = "GameOverScreen.MainTanksFloatingLoop"
    halt, is_due = _JMP + machine.address(loop).to_bytes(2, "little"), _parade_watcher()

    def halt_if_due() -> None:
        if is_due(machine.peek("ytankstable")):
            machine.poke(loop, halt)

    machine.watch(machine.address("ytankstable"), WATCH_WRITES, halt_if_due)
    machine.run_until(lambda: machine.peek(loop) == halt[0])
    for _ in range(10):
        machine.run_frame()


Shot = OptionsShot | PlayerShot | MatchShot


def _command(action: Action, item: str) -> Command:
    return Command(action, ITEMS_BY_NAME[item].number)


_KIT = {"Nuke": 12, "Best F...g Gifts": 1, "Bouncy Castle": 2, "Long Schlong": 99}
_ANN = Player(Level.HUMAN, _KIT, name="ann", shape=2, port=2)
_ROBOTS = tuple(Player(Level(level)) for level in (7, 6, 5, 4, 2))
_EXTRAS = Options("20K", "0.2G", "9B", 20, "hare", "alws", "NP", "boxy", *[True] * 5)
_FAST = Options(cash="20K", missiles="hare", fast_soil=True)
_PAIR = Setup(1, Options(missiles="hare", fast_soil=True), (_ANN, _ROBOTS[0]))
_SIX = Setup(2, replace(_FAST, walls="wrap"), (_ANN, *_ROBOTS))
_TEAMS = Setup(3, _EXTRAS, (_ROBOTS[0], _ANN, *_ROBOTS[1:]))
_SPENT = Setup(4, Options(cash="none", walls="bump"), (Player(Level.HUMAN),) * 3)
_SHIELD = (_command(Action.ACTIVATE, "Bouncy Castle"),)
_QUIT = (Command(Action.ASK_QUIT),)
# The second purchase has to wait for the second round, so that there are scores to show.
_BUY = _command(Action.BUY, "Baby Missile")
_END = (_BUY, Command(Action.FIRE), _BUY, *_QUIT, Command(Action.END_GAME))

SHOTS: Mapping[str, Shot] = {
    "options": OptionsShot(replace(_PAIR, options=Options())),
    "options-extras": OptionsShot(_TEAMS, row=8, scheme=Scheme.RAINBOW),
    "options-plain": OptionsShot(_SPENT, row=3, scheme=Scheme.PLAIN),
    "player": PlayerShot((Player(Level.HUMAN),)),
    "player-named": PlayerShot((_ANN, _ANN, Player(Level.UNKNOWN, name="t.800 jr", port=4))),
    "player-teams": PlayerShot((_ANN, *_ROBOTS[:3]), teams=True),
    "shop": MatchShot(_PAIR, Phase.SHOP, steps_down=3),
    "shop-scrolled": MatchShot(_TEAMS, Phase.SHOP, steps_down=20),
    "shop-end": MatchShot(_SIX, Phase.SHOP, steps_down=31),
    "shop-defences": MatchShot(_SIX, Phase.SHOP, swap_list=True, steps_down=14),
    "shop-penniless": MatchShot(_SPENT, Phase.SHOP),
    "activation": MatchShot(_PAIR, Phase.EQUIP, steps_down=1),
    "inventory": MatchShot(_PAIR, Phase.INVENTORY, (Command(Action.OPEN_INVENTORY),)),
    "battle": MatchShot(_SIX, Phase.AIM, _SHIELD),
    "battle-teams": MatchShot(_TEAMS, Phase.AIM, scheme=Scheme.RAINBOW),
    "battle-confirm": MatchShot(_SPENT, Phase.CONFIRM, _QUIT, Scheme.PLAIN),
    "results-two": MatchShot(_PAIR, Phase.RESULTS),
    "results-six": MatchShot(_SIX, Phase.RESULTS, scheme=Scheme.RAINBOW),
    "results-teams": MatchShot(_TEAMS, Phase.RESULTS),
    "game-over": MatchShot(_SIX, Phase.GAME_OVER, _END),
    "game-over-teams": MatchShot(_TEAMS, Phase.GAME_OVER, _END),
}


def take(machine: Machine, shot: Shot, content: ContentPack) -> Frame:
    """The emulator's picture, without the original's wording."""
    shot.reach(machine, content)
    machine.run_frame()
    machine.run_frame()
    return comparable(machine.picture(), shot.page(content))


def emulator_palette(machine: Machine, standard: Standard) -> NDArray[np.uint8]:
    packed = (ctypes.c_uint32 * 256)()
    machine.library[f"COLOURS_{standard.name}_Update"](packed)
    return np.array([list(colour.to_bytes(3)) for colour in packed], np.uint8)


def capture(folder: Path) -> None:
    machine = the_machine()
    folder.mkdir(parents=True, exist_ok=True)
    for standard in Standard:
        swatches = emulator_palette(machine, standard).reshape(16, 16, 3)
        Image.fromarray(swatches).save(folder / f"palette-{standard.value}.png")
    for name, shot in SHOTS.items():
        image = Image.fromarray(take(machine, shot, built_in()))
        image.putpalette(emulator_palette(machine, Standard.PAL).tobytes())
        image.save(folder / f"{name}.png")
