"""The server's own copy of a game: who may move, and what happens if they do not."""

import math
from collections.abc import Collection, Iterator
from typing import Any

from atari_port.errors import IllegalCommandError, ScorchError
from atari_port.net import limits
from atari_port.net.games import give_all, online_of, read_words
from atari_port.net.messages import Begin, Moves
from atari_port.session import AnyCommand, Seat, Session

_FRAME_RATE = 50
_WORDS_IN_A_MESSAGE = limits.MESSAGE_BYTES // (2 * limits.WORD_LETTERS)


class Referee:
    """It runs flat out, while windows take their time to show what it has done.

    So a clock starts only when a window that plays at the usual speed would have caught up.
    """

    def __init__(self, begin: Begin, session: Session[Any], past: list[Moves], now: float) -> None:
        self.begin, self.session = begin, session
        self.online = online_of(begin.match, begin.rules)
        self.words: list[str] = []
        self._turn = 0
        for moves in past:
            self._repeat(moves)
        self._size = sum(map(len, self.words)) + len(self.words)
        self._relayed = len(self.words)
        self._caught_up: dict[int, float] = {}  # by seat
        self._asked: dict[int, float] = {}  # since when each person has been deciding
        self._countdown = math.inf
        self._stand_ins: dict[int, Seat] = {}
        self._skipped: set[int] = set()
        self._has_new_clocks = False
        self._wind_clocks(now)

    def take(self, turn: int, words: list[str], givers: Collection[int], now: float) -> None:
        """From a client that speaks for these seats. Those before a refused one stand."""
        commands = read_words(self.session.mode, words)
        if turn != self._turn and not self.is_ending(words):
            raise IllegalCommandError("that turn is over")
        for command in commands:
            game, name = self.session.game, self.session.mode.name_command
            if not game.allows(command):
                raise IllegalCommandError(f"{name(command)} is not allowed now")
            giver = self.online.giver(game, command)
            if giver is None or giver not in givers:
                raise IllegalCommandError(f"{name(command)} is not yours to give")
            self._caught_up |= dict.fromkeys(givers, now)
            self._stand_ins.pop(giver, None)
            self.give(command, now)

    def is_ending(self, words: list[str]) -> bool:
        return read_words(self.session.mode, words) == [self.online.ending(self.session.game)]

    def skip(self, seat: int) -> None:
        if seat not in self._asked:
            raise ScorchError("the game is not waiting for that player")
        self._skipped.add(seat)

    def give(self, command: AnyCommand, now: float) -> None:
        word, start = self.session.mode.write_command(command), self.session.game.frame
        self._size += len(word) + 1
        if self._size > limits.GAME_BYTES:
            raise GameTooLongError(f"the game is past the limit of {limits.GAME_BYTES:,} bytes")
        self.session.give(command)
        self.words.append(word)
        game = self.session.game
        for seat in game.people:
            shown_from = max(now, self._caught_up.get(seat, now))
            self._caught_up[seat] = shown_from + (game.frame - start) / _FRAME_RATE
        if game.at_checkpoint:
            self._turn += 1
            self._asked.clear()
            self._stand_ins.clear()
            self._skipped.clear()
        self._wind_clocks(now)

    def step(self, now: float, gone: Collection[int], turn_limit: int) -> bool:
        """Give a command that needs no client, or let a computer think a little. False if neither
        is due. `gone` are seats.
        """
        self._caught_up |= dict.fromkeys(gone, now)
        for seat in self._due_seats(now, gone, turn_limit):
            command = seat.decide(self.session, False)
            if command is not None or seat.is_thinking:
                break
        else:
            if (command := self._unprompted(now)) is None:
                return False
        if command is not None:
            self.give(command, now)
        return True

    def came_back(self, seats: Collection[int], now: float) -> None:
        """Their windows have gone straight to the present."""
        self._caught_up |= dict.fromkeys(seats, now)

    def restart_clocks(self, now: float) -> None:
        self._asked.clear()
        self._countdown = math.inf
        self._wind_clocks(now)

    def start_clocks_afresh(self, now: float) -> None:
        """And tell everybody, though no command has been given."""
        self.restart_clocks(now)
        self._has_new_clocks = True

    def news(self, now: float, turn_limit: int) -> list[Moves]:
        """What has been given since this was last called."""
        at, self._relayed = self._relayed, len(self.words)
        is_news, self._has_new_clocks = at < len(self.words) or self._has_new_clocks, False
        return self.since(at, now, turn_limit) if is_news else []

    def since(self, at: int, now: float, turn_limit: int) -> list[Moves]:
        starts = range(at, len(self.words), _WORDS_IN_A_MESSAGE) or [at]
        moves = [
            Moves(start, " ".join(self.words[start : start + _WORDS_IN_A_MESSAGE]), None, None)
            for start in starts
        ]
        ends = [asked + turn_limit for asked in self._asked.values() if turn_limit]
        if (end := min([self._countdown, *ends])) < math.inf:
            moves[-1].seconds = max(0, math.ceil(end - now))
        moves[-1].digest = self.online.digest(self.session.game)
        return moves

    def _repeat(self, moves: Moves) -> None:
        words = moves.words.split()
        self._turn += give_all(self.session, read_words(self.session.mode, words))
        self.words += words
        if moves.digest is not None and moves.digest != self.online.digest(self.session.game):
            raise ScorchError(f"the game differs from its digest after {len(self.words)} commands")

    def _due_seats(self, now: float, gone: Collection[int], turn_limit: int) -> Iterator[Seat]:
        session, game = self.session, self.session.game
        for seat in game.deciders:
            if seat not in self._asked:
                if computer := session.seat(seat):
                    yield computer
            elif seat in (*gone, *self._skipped) or 0 < turn_limit <= now - self._asked[seat]:
                if seat not in self._stand_ins:
                    self._stand_ins[seat] = self.online.stand_in(game, seat)
                yield self._stand_ins[seat]

    def _unprompted(self, now: float) -> AnyCommand | None:
        game = self.session.game
        if not (countdown := self.online.countdown(game)):
            return game.unprompted
        if now < self._countdown:
            return None
        self._countdown = math.inf
        return countdown.command

    def _wind_clocks(self, now: float) -> None:
        game = self.session.game
        caught_up = {seat: max(now, self._caught_up.get(seat, now)) for seat in game.people}
        countdown = self.online.countdown(game)
        self._asked = {
            seat: math.inf if countdown else min(self._asked.get(seat, math.inf), caught_up[seat])
            for seat in game.deciders
            if seat in caught_up
        }
        self._skipped &= self._asked.keys()
        if countdown:
            end = max(caught_up.values(), default=now) + countdown.seconds
            self._countdown = min(self._countdown, end)
        else:
            self._countdown = math.inf


class GameTooLongError(ScorchError):
    """The room cannot go on."""
