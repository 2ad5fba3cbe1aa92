"""The playfield: aiming, spying, hovering, the computers' turns and the round's results."""

from collections import deque
from collections.abc import Hashable, Sequence
from dataclasses import replace

from atari_port.audio import Tune
from atari_port.core import ITEMS, Action, Command, Phase
from atari_port.modes.classic.pictures.display import battle_page
from atari_port.modes.classic.pictures.pages.aids import AidedBattlePage
from atari_port.modes.classic.rules.simulation import LIST_PHASES, ClassicGame
from atari_port.modes.classic.screens.battle_keys import (
    DRAG_GUIDE,
    GUIDES,
    WATCHING_GUIDE,
    action_for,
    held_action,
    opens_defences,
)
from atari_port.modes.classic.screens.battle_mouse import BattleMouse, buttons_for
from atari_port.modes.classic.screens.battle_thumbs import THUMBS
from atari_port.modes.classic.screens.decorations import Decorations
from atari_port.modes.classic.screens.hand_over import open_lists
from atari_port.modes.classic.screens.help.aids import Aids
from atari_port.modes.classic.screens.help.descriptions import describe
from atari_port.modes.classic.screens.help.witness import Witness
from atari_port.ui.host import Callback, Entry, Guide, Host, Stage, Topic
from atari_port.ui.input.controls import Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import FIRST_REPEAT, Press, Stroke
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.play.playback import START_SPEED
from atari_port.ui.play.ports import ignored_ports, turns_away
from atari_port.ui.play.turns import WAITING
from atari_port.ui.thumbs import Thumbs
from atari_port.ui.widgets.menu import Question
from atari_port.video import Button, Overlay, literal

_DRAGGED_STEPS = 8  # in a frame
_RESUMED_TUNES = {
    Phase.READY: Tune.SILENCE,
    Phase.SHOP: Tune.SHOP,
    Phase.EQUIP: Tune.INVENTORY,
    Phase.INVENTORY: Tune.INVENTORY,
    Phase.RESULTS: Tune.ROUND_OVER,
}


class BattleStage(Stage):
    def __init__(
        self, host: Host, live: LiveGame[ClassicGame], on_done: Callback, on_leave: Callback
    ) -> None:
        self._host = host
        self._live = live
        self._playback = live.playback
        self._on_done = on_done
        self._witness = Witness(live)
        self._aids = Aids(host.settings, live, self._witness)
        self._decorations = Decorations(host, live)
        self._mouse = BattleMouse(host.mouse)
        self._age = self._shots_fired = 0
        self._held_frames = 0
        self._waiting: deque[Press] = deque()  # presses that came during a small step
        self._in_small_step = False
        self._open_defences = False
        self._exits = {
            Control.BACK: Entry("Leave the game for later", on_leave),
            Control.END_GAME: Entry("End the game now", self._end),
        }
        self._asked = self._exits[Control.BACK]  # what the are-you-sure box is about
        host.sound.tune(_RESUMED_TUNES.get(self._game.phase, Tune.BATTLE))

    @property
    def listening(self) -> bool:
        """Whether a press would be a human's move, and not fall into a shot or a robot's turn."""
        return self._in_small_step if self._playback.busy else not self._runs_on

    @property
    def open_turn(self) -> Hashable:
        """Reading a round's results counts as one."""
        game = self._game
        turn = game.round, game.mover, self._shots_fired, game.phase is Phase.RESULTS
        return turn if self.listening else WAITING

    def press(self, press: Press) -> None:
        self._decorations.wake()
        is_new = press.stroke is Stroke.DOWN
        is_exit = is_new and press.control in self._exits
        if is_new and press.control is Control.OPTION and self._host.presses.is_held(Control.START):
            self._end()
        elif is_exit and (self._live.is_shared or not self.listening):
            self._ask_in_dialog(self._exits[press.control])
        elif is_exit and self._game.allows(Command(Action.ASK_QUIT)):
            self._asked = self._exits[press.control]
            self._playback.finish()
            self._send(Action.ASK_QUIT)
        elif not self.listening:
            self._host.presses.forget()
        elif not (self._playback.busy and press.stroke is Stroke.REPEAT):
            self._waiting.append(press)

    def point(self, mouse: Pointing) -> Control | None:
        self._decorations.wake()
        return self._mouse.point(mouse, self._game, self._deciding)

    def tick(self) -> None:
        self._age += 1
        self._witness.tick()
        direction = self._host.presses.direction(ignored_ports(self._host, self._live))
        if not self._playback.busy and not self._runs_on:
            self._move(direction)
        self._held_frames = self._held_frames + 1 if direction and self.listening else 0
        is_fast = self._host.presses.is_held(Control.START) or self._aids.plays_fast
        self._play(START_SPEED if is_fast else 1)
        self._decorations.tick(self.listening)
        if not self._playback.busy and self._host.stage is self:
            self._hand_over()

    def page(self) -> AidedBattlePage:
        battle = battle_page(self._game, self._decorations.screen, self._age)
        return AidedBattlePage(**vars(battle), aids=self._aids.page(self._decorations.undecorated))

    def overlays(self) -> Sequence[Overlay]:
        return self._mouse.overlays(self._game, self._deciding)

    def buttons(self) -> Sequence[Button]:
        return buttons_for(self._deciding)

    def thumbs(self) -> Thumbs:
        thumbs = THUMBS.get(self._deciding, THUMBS[None])
        if self._deciding is Phase.AIM:
            game = self._game
            weapon = literal(game.items[game.moving_tank.weapon].name)
            return replace(thumbs, note=weapon, figures=self._mouse.aim(game).figures)
        if self._deciding is Phase.CONFIRM:
            return replace(thumbs, note=f"{self._asked.label}?")
        return thumbs

    def guide(self) -> Guide:
        guide = GUIDES.get(self._deciding, WATCHING_GUIDE)
        can_drag = self._host.mouse.in_use and self._deciding is Phase.AIM
        return (*DRAG_GUIDE, *guide) if can_drag else guide

    def topic(self) -> Topic | None:
        if self.listening and self._game.phase is Phase.AIM:
            return describe(ITEMS[self._game.moving_tank.weapon], self._game.setup.arsenal)
        return None

    def entries(self) -> Sequence[Entry]:
        leave, end = self._exits[Control.BACK], self._exits[Control.END_GAME]
        if self._live.is_shared and not self._live.allows(Command(Action.END_GAME)):
            return (leave,)
        return (leave, Entry(end.label, lambda: self._ask_in_dialog(end)))

    def turns_away(self, press: Press) -> bool:
        return turns_away(self._host, self._live, press)

    @property
    def _game(self) -> ClassicGame:
        return self._live.game

    @property
    def _deciding(self) -> Phase | None:
        """What somebody at this window is deciding, if anything."""
        return self._game.phase if self.listening else None

    @property
    def _runs_on(self) -> bool:
        """Whether the game moves on with no press. A round's results stay up until there is one."""
        game = self._game
        is_being_read = game.phase is Phase.RESULTS and game.people
        return not (game.over or is_being_read or self._live.deciding_here)

    def _play(self, frames: int) -> None:
        frames = self._playback.advance(frames)
        self._witness.catch_up()
        while frames and self._runs_on and self._step():
            self._in_small_step = False
            self._forget_presses()
            frames = self._playback.advance(frames)
            self._witness.catch_up()

    def _step(self) -> bool:
        return self._live.step()

    def _move(self, direction: Control | None) -> None:
        """Take the next press that means something here, or else follow a held direction."""
        phase = self._game.phase
        self._witness.catch_up()
        if self._mouse.steps:
            self._take_dragged_steps()
            return
        while self._waiting:
            press = self._waiting.popleft()
            action = action_for(phase, press, self._held_frames)
            if action is None:
                continue
            self._open_defences = opens_defences(press)
            self._send(action)
            if phase is Phase.CONFIRM and press.control is Control.YES:
                self._asked.choose()
            return
        is_clicked = any(press.from_mouse for press in self._host.presses.held)
        is_one_click = is_clicked and self._held_frames < FIRST_REPEAT
        if phase is Phase.AIM and is_one_click:
            return
        if direction and (action := held_action(phase, direction, self._held_frames)):
            self._send(action)

    def _take_dragged_steps(self) -> None:
        """Several in a frame, without the wait that each has for a finger on a key."""
        steps = self._mouse.steps
        for _ in range(min(len(steps), _DRAGGED_STEPS)):
            self._playback.finish()
            self._send(steps.popleft().action)
        if steps:
            self._playback.finish()

    def _send(self, action: Action) -> None:
        before = self._game.phase
        if action is Action.CONTINUE:
            self._live.step()
        else:
            self._live.ask(Command(action))
        phases = {before, self._game.phase}
        self._in_small_step = action not in (Action.FIRE, Action.CONTINUE) and (
            len(phases) == 1 or Phase.CONFIRM in phases
        )
        if len(phases) > 1 or not self._in_small_step:
            self._forget_presses()
        if action is Action.FIRE:
            self._host.hinting = False
            self._shots_fired += 1

    def _forget_presses(self) -> None:
        self._waiting.clear()
        self._mouse.forget()
        self._host.presses.forget()

    def _ask_in_dialog(self, entry: Entry) -> None:
        self._host.open(Question(self._host, f"{entry.label}?", entry.choose))

    def _end(self) -> None:
        """Go to the game-over screen with the points as they stand."""
        if not self._game.over:
            self._live.overrule(Command(Action.END_GAME))
        if self._game.over:
            self._playback.finish()
            self._on_done()
        else:  # online, it is the server that ends it
            self._host.show(self)

    def _hand_over(self) -> None:
        host, phase = self._host, self._game.phase
        if phase is Phase.GAME_OVER:
            self._on_done()
        elif phase in LIST_PHASES and not self._runs_on:
            defences = phase is Phase.EQUIP or (phase is Phase.INVENTORY and self._open_defences)
            open_lists(host, self._live, defences, self.entries(), self._come_back)

    def _come_back(self) -> None:
        self._host.show(self)
        if self._game.phase in LIST_PHASES:
            self._playback.finish()
            self._hand_over()
