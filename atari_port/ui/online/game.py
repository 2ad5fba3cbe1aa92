"""A room's game, which its mode's stages take for any other."""

from atari_port.core import Timeline
from atari_port.errors import ScorchError
from atari_port.net.client.client import Client
from atari_port.net.client.own_replay import keep_replay
from atari_port.net.client.replica import Replica
from atari_port.net.messages import Give
from atari_port.replay.recent import RecentShots
from atari_port.replay.saves import Save
from atari_port.session import AnyCommand, Session
from atari_port.session.online import OWNER
from atari_port.session.session import G
from atari_port.ui.host import FRAME_RATE, Host
from atari_port.ui.play.live_game import LiveGame

_MOST_STEPS = 64  # in a frame
_READING_FRAMES = 3 * FRAME_RATE  # that a stage may wait for a press after the game has moved on


class OnlineGame(LiveGame[G]):
    """`game` is the replica's `shown`, so it has what was asked here before the server does."""

    is_shared = True

    def __init__(self, host: Host, client: Client, replica: Replica) -> None:
        super().__init__(host, Save(replica.shown))
        self.replica, self._client = replica, client
        self._jumps, self._leaps = replica.jumps, replica.leaps
        self._unasked_frames = 0  # since the stage last wanted a step
        self._is_ending = False
        self._saved = 0  # commands
        self._take_seats()
        self._watch_shots()

    @property
    def deciding_here(self) -> tuple[int, ...]:
        if self.is_waiting or self._client.rebuilding or self._client.ended:
            return ()
        return tuple(seat for seat in self.game.deciders if seat in self.session.seats)

    @property
    def is_waiting(self) -> bool:
        return self.replica.waiting

    def allows(self, command: AnyCommand) -> bool:
        return self._giver(command) is not None

    def ask(self, command: AnyCommand) -> None:
        if not self.is_waiting and (giver := self._giver(command)) is not None:
            self._show(self.replica.ask(giver, command))

    def step(self) -> bool:
        self._unasked_frames = 0
        if self.replica.settled and (command := self.replica.owners_move) is not None:
            self.ask(command)
        return self._follow()

    def overrule(self, command: AnyCommand) -> None:
        """It takes effect when the server says so, however far behind the picture is."""
        if not self._client.is_owner:
            self._host.tell("Only the room's owner can do that")
        elif self._client.connected:
            word = self.session.mode.write_command(command)
            self._client.request(Give(self.replica.begin.game, self.replica.turn, word))
            self._is_ending = command == self.replica.online.ending(self.game)

    def rewind(self, earlier: Session[G]) -> None:
        raise ScorchError("what the others have seen cannot be taken back")

    def tick(self) -> bool:
        """Follow the server where the stage would not. True if the stage is now out of date."""
        replica, deciding = self.replica, self.deciding_here
        self._take_seats()
        if self._client.rebuilding:
            return False
        self._is_ending &= self._client.connected
        if self._is_ending and replica.behind:
            replica.catch_up()
        self._unasked_frames = 0 if self.playback.busy else self._unasked_frames + 1
        replica.settle()
        for _ in range(_MOST_STEPS):
            is_left = self._unasked_frames > _READING_FRAMES and not self.playback.busy
            if not ((deciding or self.is_waiting or is_left) and self._follow()):
                break
            if deciding != self.deciding_here or is_left:
                break
        was_overtaken = not set(deciding) <= set(self.deciding_here) and not self._client.ended
        if not self.playback.busy:
            replica.decide_ahead(self._client.seats)
        self._show(None)
        has_leapt, self._leaps = replica.leaps != self._leaps, replica.leaps
        if has_leapt:
            self._watch_shots()
        return has_leapt or was_overtaken

    def save(self) -> None:
        """As a replay, with all that has been heard of it. The server keeps it for playing on."""
        if self.replica.received == self._saved or self._client.rebuilding:
            return
        try:
            keep_replay(self.replica, self._client.ticket)
            self._saved = self.replica.received
        except ScorchError as error:
            self._host.warn(f"The game has not been saved. {error}")

    def _giver(self, command: AnyCommand) -> int | None:
        giver = self.replica.online.giver(self.game, command) if self.game.allows(command) else None
        own = self._client.seats + [OWNER] * self._client.is_owner
        is_held = self._client.rebuilding or (self._client.roster and self._client.roster.is_paused)
        return giver if giver in own and not is_held else None

    def _follow(self) -> bool:
        self.replica.settle()
        is_behind = self.replica.behind and not self._client.rebuilding
        self._show(self.replica.step() if is_behind else None)
        return is_behind

    def _show(self, timeline: Timeline | None) -> None:
        if self._jumps != self.replica.jumps:
            self._jumps = self.replica.jumps
            self.playback.jump_to(self.game.screen)
        elif timeline:
            self.playback.add(timeline)

    def _take_seats(self) -> None:
        self.session.seats = dict.fromkeys(self._client.seats, self._person)

    def _watch_shots(self) -> None:
        self._shots = RecentShots(self.replica.agreed)
        self.replica.witness = self._shots.note
