"""A match on the original, driven by the same commands as the port's `Game`."""

from collections import deque
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from atari_port.content import ContentPack
from atari_port.core import ITEMS, Action, Command, Level, Phase, Setup
from atari_port.core.items import ITEMS_BY_NAME
from atari_port.emulator import menus
from atari_port.emulator.controls import Controls, Key
from atari_port.emulator.machine import WATCH_READS, WATCH_WRITES, Machine
from atari_port.emulator.parts import RigError

PLAYFIELD_BYTES = 8000
_HELD_LONG = 25  # frames, after which the game takes bigger steps

_KEYS: dict[Action, Key | str] = {
    Action.ANGLE_LEFT: Key.LEFT,
    Action.ANGLE_RIGHT: Key.RIGHT,
    Action.FORCE_UP: Key.UP,
    Action.FORCE_DOWN: Key.DOWN,
    Action.NEXT_WEAPON: Key.TAB,
    Action.PREVIOUS_WEAPON: Key.CONTROL_TAB,
    Action.OPEN_INVENTORY: "i",
    Action.TOGGLE_DEBUG: Key.CONTROL_HELP,
    Action.FIRE: Key.RETURN,
    Action.BUY: Key.RIGHT,
    Action.ACTIVATE: Key.RIGHT,
    Action.LEAVE: Key.RETURN,
    Action.SPY_NEXT: Key.RIGHT,
    Action.HOVER_LEFT: Key.LEFT,
    Action.HOVER_RIGHT: Key.RIGHT,
    Action.LAND: Key.RETURN,
    Action.ASK_QUIT: "o",
    Action.END_GAME: "y",
}
_FAST_KEYS = {
    Action.ANGLE_LEFT_FAST: Key.LEFT,
    Action.ANGLE_RIGHT_FAST: Key.RIGHT,
    Action.FORCE_UP_FAST: Key.UP,
    Action.FORCE_DOWN_FAST: Key.DOWN,
}
# Who is asking for a key, by the routines on the stack. The first that fits counts.
_ASKERS = (
    (Phase.CONFIRM, ("AreYouSure",)),
    (Phase.SPY, ("SpyHard",)),
    (Phase.HOVER, ("TankFlying",)),
    (Phase.INVENTORY, ("BeforeFire", "Purchase")),
    (Phase.EQUIP, ("DefensivesActivate",)),
    (Phase.SHOP, ("Purchase",)),
    (Phase.AIM, ("BeforeFire",)),
)


@dataclass(frozen=True, eq=False)
class Stop:
    """The original at a point where the port's `Game` would stop."""

    phase: Phase
    ram: bytes
    draws: int
    frame: int
    changes: NDArray[np.void]  # the machine's log since the stop before
    sounds: NDArray[np.void]


class Original:
    """Starts in `Phase.READY`. The emulator runs in whole frames, so it may be past its `stop`."""

    def __init__(
        self,
        machine: Machine,
        setup: Setup,
        content: ContentPack,
        *,
        drawing: bool = False,
        seats_taken: Collection[int] = (),
    ) -> None:
        """`seats_taken` are the turns of any TAKE_SEAT, which by the stop would come too late."""
        machine.reset(content, drawing=drawing)
        menus.enter_setup(machine, setup)
        machine.seed(setup.seed)
        self._follow(machine, setup, Phase.READY, seats_taken)

    def _follow(
        self, machine: Machine, setup: Setup, phase: Phase, seats_taken: Collection[int]
    ) -> None:
        self.machine, self.setup = machine, setup
        self.turns = 0  # that have begun
        self._turns_seen = 0
        self._seats_taken = seats_taken
        self._stops: deque[Stop] = deque()
        self._showing_results = False
        machine.log_writes(machine.address("display"), PLAYFIELD_BYTES)
        machine.log_sounds()
        last_seat = len(setup.players) - 1
        for address, how, handler in (
            (machine.address("TankSequence") + 7, WATCH_WRITES, self._hand_out_stock),
            (machine.address("seppukuVal"), WATCH_READS, self._note_turn),
            (machine.address("RoundsInTheGame"), WATCH_READS, self._note_round_end),
            (machine.address("skilltable") + last_seat, WATCH_READS, self._note_results),
            (machine.address("GameOverColoursTable"), WATCH_WRITES, self._note_game_over),
        ):
            machine.watch(address, how, handler)
        self.stop = self._here(phase)

    @property
    def phase(self) -> Phase:
        return self.stop.phase

    def apply(self, command: Command) -> Stop:
        """Give a command that the port allows, and run to the next stop."""
        self.turns += self.phase is Phase.TURN
        if command.action is Action.CONTINUE:
            self._carry_on()
        elif command.action is not Action.TAKE_SEAT:
            self._type(command)
        self.machine.run_until(lambda: self._stops or self.machine.wants_key())
        self.stop = self._stops.popleft() if self._stops else self._here(self._asker())
        return self.stop

    def _carry_on(self) -> None:
        if self.phase is Phase.RESULTS and self.setup.has_humans:
            self.machine.run_until(self.machine.wants_key)
        elif self.phase is not Phase.READY:
            return
        self.machine.tap(Controls(Key.RETURN))

    def _type(self, command: Command) -> None:
        machine, action = self.machine, command.action
        if action is Action.END_GAME and self.phase is not Phase.CONFIRM:
            if self.phase not in (Phase.AIM, Phase.HOVER):
                raise RigError(f"the rig cannot end the original's game in phase {self.phase.name}")
            machine.press(Controls(_KEYS[Action.ASK_QUIT]))
        if action in (Action.BUY, Action.ACTIVATE):
            while keys := menus.keys_to_item(machine, command.item):
                machine.press(self._controls(keys[0]), len(keys))
        if action not in _FAST_KEYS:
            machine.tap(self._controls(_KEYS[action]))
            return
        # A key that was really held would take 25 frames of small steps first.
        machine.bus.poke_address = machine.address("pressTimer")
        machine.bus.poke_value = _HELD_LONG
        machine.press(self._controls(_FAST_KEYS[action]))
        machine.bus.poke_address = 0
        machine.run_frame()  # in which the game resets its timer

    def _controls(self, key: Key | str) -> Controls:
        return Controls(key)

    def _asker(self) -> Phase:
        for phase, routines in _ASKERS:
            if all(self.machine.is_inside(routine) for routine in routines):
                return phase
        raise RigError("the original is waiting for a key on a screen that the rig does not know")

    def _here(self, phase: Phase) -> Stop:
        machine = self.machine
        ram, bus = machine.ram.tobytes(), machine.bus
        return Stop(phase, ram, bus.draws, bus.frame, machine.take_changes(), machine.take_sounds())

    def _hand_out_stock(self) -> None:
        if self.phase is not Phase.READY:
            return
        for seat, player in enumerate(self.setup.players):
            for name, count in player.inventory.items():
                offset = seat * len(ITEMS) + ITEMS_BY_NAME[name].number
                self.machine.poke("TanksWeapons", count, offset)

    def _note_turn(self) -> None:
        peek = self.machine.peek
        mover = peek("TankSequence", peek("TankSequencePointer"))
        if peek("noDeathCounter") < peek("seppukuVal") and peek("Energy", mover):
            self._stops.append(self._here(Phase.TURN))
            self._turns_seen += 1
            if self._turns_seen in self._seats_taken:
                self.machine.poke("skilltable", Level.HUMAN, mover)
                self.setup = self.setup.with_human(mover)

    def _note_round_end(self) -> None:
        self._showing_results = True
        self._stops.append(self._here(Phase.ROUND_END))

    def _note_results(self) -> None:
        if self._showing_results:
            self._showing_results = False
            self._stops.append(self._here(Phase.RESULTS))

    def _note_game_over(self) -> None:
        self._stops.append(self._here(Phase.GAME_OVER))
