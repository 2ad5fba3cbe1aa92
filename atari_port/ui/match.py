"""The match that is being played: its commands, its playback and its saving."""

from collections.abc import Mapping

from atari_port.core import CONTINUE, Action, Command, Level, Phase
from atari_port.errors import ScorchError
from atari_port.library.bot_seat import BotSeat
from atari_port.modes.classic.display import LIST_PHASES
from atari_port.replay import Recorder
from atari_port.ui.controls import Control
from atari_port.ui.host import Callback, Host
from atari_port.ui.playback import Playback
from atari_port.ui.presses import Press, Stroke

Bots = Mapping[int, BotSeat]  # by seat
NO_BOTS: Bots = {}

_STEPPING_PHASES = (Phase.AIM, Phase.HOVER, Phase.SPY)
_HUMAN_PHASES = (*LIST_PHASES, *_STEPPING_PHASES, Phase.CONFIRM)


class Match:
    """`game` has already done what `playback` is still showing."""

    def __init__(self, host: Host, recorder: Recorder, bots: Bots, on_leave: Callback) -> None:
        self.game = recorder.game
        self.playback = Playback(self.game.screen, host.sound)
        self._host = host
        self._recorder = recorder
        self._bots = bots
        self._on_leave = on_leave
        self._unsaved = False
        self._warned = False

    @property
    def runs_on(self) -> bool:
        """Whether the next command is not a person's to give."""
        phase = self.game.phase
        if phase is Phase.RESULTS:
            return not self.game.setup.has_humans
        return (
            self.game.mover in self._bots if phase in _HUMAN_PHASES else self.game.allows(CONTINUE)
        )

    def next_command(self) -> Command | None:
        """For a match that runs on. None while a bot is thinking."""
        if self.game.phase not in _HUMAN_PHASES:
            return CONTINUE
        bot = self._bots[self.game.mover]
        had_forfeited = bot.forfeit
        command = bot.next_command(self.game, wait=False)
        if bot.forfeit and not had_forfeited:
            self._host.warn(f"{self.game.sides[self.game.mover].name} forfeits in {bot.forfeit}")
        return command

    def send(self, command: Command) -> None:
        before = self.game.phase
        self.playback.start(self._recorder.record(command))
        for bot in self._bots.values():
            bot.tell(command)
        self._unsaved = True
        is_small_step = before is self.game.phase and before in _STEPPING_PHASES
        if not is_small_step:
            self.save()

    def save(self) -> None:
        """After a failure it keeps trying: each save holds the whole match."""
        if not self._unsaved:
            return
        try:
            self._recorder.save()
            self._unsaved = False
        except ScorchError as error:
            if not self._warned:
                self._host.warn(f"The game is not being saved. {error}")
            self._warned = True

    def end(self) -> None:
        """Go to the game-over screen with the points as they stand."""
        if self.game.phase is not Phase.GAME_OVER:
            self.send(Command(Action.END_GAME))
        self.playback.finish()

    def leave(self) -> None:
        """The match stays saved, and can be continued from the title screen."""
        self.save()
        self._on_leave()

    def turns_away(self, press: Press) -> bool:
        """pyxel does not tell when a pad goes, so another can claim its port by a long press."""
        if press.port is None or press.port not in self.ignored_ports():
            return False
        port = self.game.setup.players[self.game.mover].port
        if (press.control, press.stroke) == (Control.FIRE, Stroke.LONG):
            self._host.presses.move_pad(press.port, port)
        else:
            self._host.warn("It is another joystick's turn. To take its place, hold your button.")
        return True

    def ignored_ports(self) -> set[int]:
        """The other humans' ports, if the mover has a pad. A spare pad works for anybody."""
        if self.game.phase not in _HUMAN_PHASES:
            return set()
        players = self.game.setup.players
        mover = players[self.game.mover]
        if not self._host.presses.has_pad(mover.port):
            return set()
        return {player.port for player in players if player.level is Level.HUMAN} - {mover.port}
