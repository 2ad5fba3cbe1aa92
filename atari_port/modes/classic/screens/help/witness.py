"""A game as far as it has been shown. The game itself already knows how the shot will end."""

from typing import NamedTuple

from atari_port.audio import Effect, Tune
from atari_port.core import HEIGHT, WIDTH, Phase, Timeline
from atari_port.core.items import ITEMS_BY_NAME
from atari_port.modes.classic.rules.simulation import ClassicGame
from atari_port.modes.classic.screens.help.sightings import shell_path
from atari_port.ui.play.live_game import LiveGame
from atari_port.video.marks import FLOAT_FRAMES, Spot

_IN_ROUND = (Phase.TURN, Phase.AIM, Phase.INVENTORY, Phase.SPY, Phase.HOVER, Phase.CONFIRM)
_AFTER_A_SHOT = (Phase.TURN, Phase.ROUND_END)
_MIRV = ITEMS_BY_NAME["MIRV"].number
_DOT_GAP = 5


class Trail(NamedTuple):
    path: list[Spot]
    impact: Spot | None


class Blow(NamedTuple):
    seat: int
    amount: int
    age: int = 0


class Witness:
    """It listens to the playback, and looks at the game only when that has caught up."""

    def __init__(self, live: LiveGame[ClassicGame]) -> None:
        self._live = live
        self.game = live.game
        self.tanks = self.game.tanks  # which are slow to read
        self.shots: dict[int, Trail] = {}  # each seat's last in this round
        self.blows: list[Blow] = []
        self.dying: set[int] = set()  # whose last words have begun, in the shot that is playing
        self.round_is_over = False
        self.own_seats = set(live.deciding_here)  # those seen to be played at this window
        self._moved: set[int] = set()
        live.playback.listeners.append(self)

    @property
    def in_round(self) -> bool:
        return self.game.phase in _IN_ROUND and not self.round_is_over

    @property
    def standing(self) -> list[int]:
        tanks = enumerate(self.tanks)
        return [seat for seat, tank in tanks if tank.energy and seat not in self.dying]

    @property
    def next_seat(self) -> int | None:
        """The first round's order is drawn by lot, and is a secret until it has been seen."""
        game, standing = self.game, self.standing
        order = game.turn_order
        place = order.index(game.mover)
        waiting = [seat for seat in order[place + 1 :] + order[:place] if seat in standing]
        unseen = [seat for seat in waiting if seat not in self._moved]
        if not waiting or (game.round == 1 and waiting[0] in unseen and len(unseen) > 1):
            return None
        return waiting[0]

    def tick(self) -> None:
        aged = (blow._replace(age=blow.age + 1) for blow in self.blows)
        self.blows = [blow for blow in aged if blow.age < FLOAT_FRAMES]

    def catch_up(self) -> None:
        """Call it before each command, so that no shot is missed."""
        before, after, playback = self.game, self._live.game, self._live.playback
        if playback.busy or after is before:
            return
        if before.phase in _IN_ROUND and after.phase in _IN_ROUND:
            self._moved.add(before.mover)
            self.blows += [blow for blow in self._blows() if blow.seat not in self.dying]
            if before.phase is Phase.AIM and after.phase in _AFTER_A_SHOT and playback.latest:
                self._note_shot(playback.latest)
        else:
            self.shots, self.blows = {}, []
        self.own_seats.update(self._live.deciding_here)
        self._see(after)

    def start_over(self) -> None:
        """The game has been taken back. The last shots stay, for whoever wants to better them."""
        self.blows = []
        self._see(self._live.game)

    def effect(self, number: int) -> None:
        """A tank's last words tell that it is dead. Of several, they do not tell which."""
        if number == Effect.DEATH and self.in_round:
            dead = [seat for seat in self.standing if not self._live.game.tanks[seat].energy]
            if len(dead) == 1:
                self.dying.update(dead)
                self.blows += [blow for blow in self._blows() if blow.seat in dead]

    def tune(self, song_line: int) -> None:
        self.round_is_over |= song_line == Tune.ROUND_OVER

    def _see(self, game: ClassicGame) -> None:
        self.game, self.tanks, self.dying, self.round_is_over = game, game.tanks, set(), False

    def _blows(self) -> list[Blow]:
        losses = enumerate(zip(self.game.losses, self._live.game.losses, strict=True))
        return [Blow(seat, after - before) for seat, (before, after) in losses if after > before]

    def _note_shot(self, timeline: Timeline) -> None:
        before = self.game
        path = _spaced(shell_path(before.screen, timeline))
        x, y = impact = self._live.game.impact
        is_seen = 0 <= x < WIDTH and 0 <= y < HEIGHT and before.moving_tank.weapon != _MIRV
        if path or impact != before.impact:  # a White Flag or a Nuclear Winter is no shot
            self.shots[before.mover] = Trail(path, impact if is_seen else None)


def _spaced(path: list[Spot]) -> list[Spot]:
    """Dots at an even distance, however slowly the shell went. The top row is above the screen."""
    kept: list[Spot] = []
    for x, y in path:
        if y and all(abs(x - a) + abs(y - b) >= _DOT_GAP for a, b in kept[-10:]):
            kept.append((x, y))
    return kept
