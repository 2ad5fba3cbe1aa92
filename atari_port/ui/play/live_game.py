"""A session as the window plays it: shown as it goes, and saved."""

from collections.abc import Callable, Iterator, Mapping
from typing import Generic

from atari_port.replay.recent import RecentShots, Take
from atari_port.replay.saves import Save
from atari_port.session import AnyCommand, Person, Session
from atari_port.session.session import G
from atari_port.ui.host import Host
from atari_port.ui.play.playback import Playback
from atari_port.ui.play.saver import Saver


class LiveGame(Generic[G]):
    """`game` has already done what `playback` is still showing."""

    is_shared = False  # with other machines, so that nothing can be taken back

    def __init__(self, host: Host, save: Save) -> None:
        self.session: Session[G] = save.session
        self._saver = Saver(host, save)
        # A shot is seen only once it is on the disk, so a kill loses none that has been seen.
        self.playback = Playback(self.game.screen, host.sound, must_wait=self._saver.is_behind)
        self.ports: Callable[[G], Mapping[int, int]] = lambda _: {}  # as `Screens.ports`
        self._host = host
        self._save = save
        self._person = Person()  # all who share this window
        for seat in range(len(self.game.names)):
            self.session.seats.setdefault(seat, self._person)
        self._shots = RecentShots(self.session)

    @property
    def game(self) -> G:
        return self.session.game

    @property
    def saved_as(self) -> str:
        """The id of its replay, which changes if another window plays on in that."""
        return self._save.id

    @property
    def deciding_here(self) -> tuple[int, ...]:
        """The seats that may decide now, and that are played at this window."""
        seat = self.session.seat
        return tuple(number for number in self.game.deciders if seat(number) is self._person)

    @property
    def is_waiting(self) -> bool:
        """Whether something that was asked has yet to take effect, as only happens online."""
        return False

    def allows(self, command: AnyCommand) -> bool:
        """Whether the people at this window may give it now."""
        return self.game.allows(command)

    def shots_seen(self) -> Iterator[Take]:
        """The latest first."""
        return self._shots.seen(shown=self.game.frame - self.playback.frames_left)

    def ask(self, command: AnyCommand) -> None:
        """A person at this window has decided, and does not wait for a computer that thinks."""
        self.overrule(command)

    def step(self) -> bool:
        """Have the session give its next command. False if it has none, as while a seat thinks."""
        game, command = self.game, self.session.next_command(wait=False)
        while command is None and self.session.is_thinking and not self._host.budget.is_spent:
            command = self.session.next_command(wait=False)
        for seat in game.deciders:
            if reason := self.session.seats[seat].forfeit:
                self._host.warn(f"{game.names[seat]} forfeits in {reason}")
        if command is not None:
            self.overrule(command)
        return command is not None

    def overrule(self, command: AnyCommand) -> None:
        """Have the session give a command whoever's turn it is, such as one that ends the game."""
        before = self.session.copy()
        timeline = self.session.show(command)
        self._shots.note(before, command, self.session)
        self._saver.note_change()
        if self.session.mode.saves_after(before.game, self.game):
            self._saver.save_soon()
        self.playback.add(timeline)

    def rewind(self, earlier: Session[G]) -> None:
        """Go back to a copy of the session, in the picture and in the saved file too."""
        self.session.rewind(earlier)
        self._shots.forget_after(self.game.frame)
        self.playback.jump_to(self.game.screen)
        self._saver.note_change()
        self._saver.save_soon()

    def save(self) -> None:
        """All that has been given, before this returns."""
        self._saver.save_now()

    def follow_saving(self) -> None:
        self._saver.is_behind()
