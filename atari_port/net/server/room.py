"""One room: its members, its lobby and its game. It knows no socket, and is told the time."""

import logging
import secrets
from collections.abc import Callable, Sequence
from typing import Any

from atari_port.content import ContentPack
from atari_port.errors import ScorchError
from atari_port.net import games, limits
from atari_port.net.abilities import shared_editions
from atari_port.net.messages import Begin, Refused, Rekey, Roster, Said, Told, reason_of
from atari_port.net.server.adjourned import adjournment
from atari_port.net.server.journal import Contents, Journal
from atari_port.net.server.lobby import Chair, Lobby
from atari_port.net.server.members import Member
from atari_port.net.server.referee import Referee
from atari_port.net.shapes import write
from atari_port.session import Session
from atari_port.session.evening import with_game
from atari_port.session.match_file import match_to_json
from atari_port.session.report import report_of
from atari_port.session.series import series_rules

log = logging.getLogger("scorch")


class Room:
    """Changes are gathered, and `publish` writes them to the journal before anybody is told."""

    def __init__(
        self,
        journal: Journal,
        contents: Contents,
        packs: Sequence[ContentPack],
        on_game_over: Callable[[Session[Any]], None],
        now: float,
    ) -> None:
        """`packs` are the server's, the one to prefer first."""
        self.key, self.name = journal.path.stem, journal.path.stem[:8]
        self.state, begin, moves = contents
        self.online = self.lobby.online  # in its edition
        self.packs = packs
        self.members = {record.number: Member(record, now) for record in self.state.members}
        self.referee = Referee(begin, games.start(begin, packs), moves, now) if begin else None
        self.playing = bool(self.referee and not self.referee.session.game.over)
        self.last_active = now
        self.changed = self.is_adjourning = False
        self.new_secret: Rekey | None = None  # for members who were away; it is never stored
        self.journal, self._on_game_over = journal, on_game_over
        self._written = ""
        self._begun: Begin | None = None  # until it is published
        self._gone: set[int] = set()
        if self.referee and not self.playing:  # the server may have been killed just as it ended
            self._count_in_series(self.referee)

    @property
    def lobby(self) -> Lobby:
        return self.state.lobby

    def owner(self, now: float) -> Member | None:
        """Whoever opened the room, and while they are gone the player who came next."""
        present = [each for each in self.members.values() if each.presence(now) != "gone"]
        entitled = (each for each in present if each.number == 1 or self.seats_of(each))
        return next(entitled, None if self.playing else next(iter(present), None))

    def seats_of(self, member: Member) -> list[int]:
        return self.lobby.seats_of(member.number)

    def names_besides(self, member: Member | None, chair: Chair | None = None) -> list[str]:
        """Of the members, and of those who share a machine with one."""
        names = [each.name for each in self.members.values() if each is not member]
        return names + [each.called for each in self.lobby.chairs if each is not chair]

    def name_in_game(self, seat: int) -> str:
        assert self.referee
        name: str = self.referee.session.game.names[seat]
        return name

    def is_staked(self, chair: Chair) -> bool:
        """Whether its player has brought something of their own, which the game can cost them."""
        has_brought = any(name in chair.own for name in self.online.brought)
        return has_brought or bool(self.lobby.running_series)

    def is_at_seat(self, chair: Chair) -> bool:
        member = self.members.get(chair.member or 0)
        return bool(member and member.peer and not chair.has_stand_in)

    def dismiss_stand_ins(self, member: Member) -> None:
        for seat in self.seats_of(member):
            if (chair := self.lobby.chairs[seat]).has_stand_in:
                chair.has_stand_in, self.changed = False, True
                self.announce(f"{chair.called} is playing again")

    def require_lobby(self) -> None:
        if self.playing:
            raise ScorchError("the game has begun")

    def require_game(self) -> Referee:
        if not (self.playing and self.referee):
            raise ScorchError("no game is on")
        return self.referee

    def use(self, lobby: Lobby) -> None:
        self.state.lobby, self.online, self.changed = lobby, lobby.online, True

    def adjourn(self, until: int) -> None:
        self.state.adjourned_until, self.state.is_paused = until, self.playing
        self.is_adjourning = True

    def go_on(self, now: float) -> None:
        """After a pause or an adjournment, everybody has their whole time again."""
        self.state.is_paused, self.state.adjourned_until, self.changed = False, 0, True
        if self.referee:
            self.referee.start_clocks_afresh(now)

    @property
    def keeps_edition(self) -> bool:
        return self.playing or bool(self.lobby.running_series)

    def agree_on_edition(self) -> None:
        """Between games, it is the newest that the server and every member have."""
        records = (member.record for member in self.members.values())
        shared = shared_editions(self.online.mode, [record.editions for record in records])
        if shared and not self.keeps_edition and shared[-1] != self.lobby.edition:
            self.lobby.move_to(shared[-1])
            self.changed = True
            self.online = self.lobby.online

    def start(self, now: float) -> None:
        mode, lobby = self.online.mode, self.lobby.without_open_seats()
        setup, held = lobby.set_up(), lobby.running_series
        if held and (rules := series_rules(self.online)):
            setup = rules.set_up(held.state, lobby.match, setup)
        lobby.series = held
        present = [each.record.content for each in self.members.values()]
        shared = (pack for pack in self.packs if all(pack.identity in has for has in present))
        content = next(shared, self.packs[-1])
        begin = Begin(
            secrets.token_hex(8), mode.edition, content.identity, match_to_json(mode, setup)
        )
        if len(write(begin)) > limits.MESSAGE_BYTES:
            raise ScorchError(f"the match is past the limit of {limits.MESSAGE_BYTES:,} bytes")
        self.referee = Referee(begin, Session(mode, setup, content), [], now)
        self.use(lobby)
        self.playing, self._begun = True, begin
        self.state.games += 1
        self.state.adjourned_until = 0
        self.state.starts_when_full = False
        self.lobby.match.pop("seed", None)  # so that a rematch is another game
        for member in self.members.values():
            member.record.game, member.ready = begin.game, False
        log.info(
            "room %s: game %d begins, with %s content", self.name, self.state.games, content.name
        )

    @property
    def running(self) -> Referee | None:
        """The game, if it may move on."""
        is_running = self.playing and not self.state.is_paused and self.has_audience()
        return self.referee if is_running else None

    def step(self, now: float) -> bool:
        """Do one thing that needs no client. False if there is none."""
        if self.playing and self.referee and self.referee.session.game.over:
            self._finish(self.referee)
        if not (referee := self.running):
            return False
        chairs = enumerate(self.lobby.chairs)
        kept = self.members.keys() - self._gone
        gone = [seat for seat, chair in chairs if chair.member not in kept or chair.has_stand_in]
        return referee.step(now, gone, self.state.turn_limit)

    def call_the_roll(self, now: float) -> None:
        """Notice who has gone. In a game their seats wait for them; in the lobby they do not."""
        gone = {number for number, each in self.members.items() if each.presence(now) == "gone"}
        self.changed |= gone != self._gone
        for member in (self.members[number] for number in gone - self._gone):
            if not (member.record.has_left or self.state.adjourned_until):
                self.mention(f"{member.name} has not come back")
        self._gone = gone
        if self.state.adjourned_until:
            self._go_on_if_gathered(now)
        anybody = any(each.peer for each in self.members.values())
        for member in [self.members[number] for number in gone]:
            needed = self.playing and self.seats_of(member)
            if not needed and (anybody or member.record.has_left):
                (self._unseat if self.owes_result(member) else self.remove)(member)

    def owes_result(self, member: Member) -> bool:
        """What players bring depends on how the game ends, so the end waits for one who left."""
        referee = self.referee
        was_there = referee and member.record.game == referee.begin.game
        return bool(referee and referee.online.brought and was_there and not self.playing)

    def remove(self, member: Member) -> None:
        self._unseat(member)
        del self.members[member.number]
        self.state.members.remove(member.record)
        self.changed = True
        self.agree_on_edition()

    def dismiss(self, member: Member, reason: str, **fate: Any) -> None:
        if peer := member.peer:
            member.peer, self.changed = None, True
            peer.send(write(Refused(reason_of(reason), **fate), member.revision))
            peer.close()

    def announce(self, text: str, name: str = "") -> None:
        self._tell_all([Said(name, text)])

    def mention(self, text: str, besides: Member | None = None) -> None:
        for member in self.members.values():
            if member is not besides:
                member.tell(Told(text))

    def publish(self, now: float) -> None:
        news: list[object] = [self._begun] if self._begun else []
        if self.referee:
            news += self.referee.news(now, self.state.turn_limit)
        state = write(self.state) if self.changed else self._written
        if lines := ([state] if state != self._written else []) + [*map(write, news)]:
            if self.journal.needs_rewriting:
                self.rewrite_journal(now)
            else:
                self.journal.add(lines)
        roster: list[object] = [self.roster(now)] if self.changed else []
        self._written, self._begun, self.changed = state, None, False
        self._tell_all(roster + news)

    def rewrite_journal(self, now: float) -> None:
        game = [self.referee.begin, *self.referee.since(0, now, 0)] if self.referee else []
        self.journal.rewrite([self.state, *game])

    def close(self, reason: str) -> None:
        self.journal.remove()
        for member in self.members.values():
            self.dismiss(member, f"the room has closed: {reason}", room_is_gone=True)
        log.info("room %s: closed: %s", self.name, reason)

    def put_away(self, now: float) -> None:
        """Only its journal is left, until somebody comes back."""
        self.rewrite_journal(now)
        until = self.state.adjourned_until
        for member in self.members.values():
            self.dismiss(member, adjournment(until), adjourned_until=until)
        log.info("room %s: adjourned", self.name)

    def roster(self, now: float) -> Roster:
        owner, state, held = self.owner(now), self.state, self.lobby.series
        numbers = {record.token: record.number for record in state.members}
        # One who has left, and is only kept for the result, would be taken for a spectator.
        listed = (
            member
            for member in self.members.values()
            if not (member.record.has_left and self.owes_result(member))
        )
        return Roster(
            self.online.mode.name,
            owner.number if owner else 0,
            [member.who(now, is_seated=bool(self.seats_of(member))) for member in listed],
            self.lobby.places(),
            self.lobby.options(),
            state.turn_limit,
            state.games,
            self.playing,
            self.lobby.edition,
            state.is_paused,
            bool(state.adjourned_until),
            state.is_locked,
            state.evening,
            held.state if held else None,
            [numbers.get(token, 0) for token in held.players] if held else [],
        )

    def _unseat(self, member: Member) -> None:
        for seat in self.seats_of(member):
            self.lobby.chairs[seat].vacate()
            self.changed = True

    def _tell_all(self, messages: Sequence[object]) -> None:
        for member in self.members.values():
            for message in messages:
                member.tell(message)

    def has_audience(self) -> bool:
        """Stand-ins do not play a game away while all its players are cut off."""
        seated = [self.members.get(chair.member or 0) for chair in self.lobby.chairs]
        return not any(seated) or any(member and member.peer for member in seated)

    def _go_on_if_gathered(self, now: float) -> None:
        """An adjourned game needs all its players, and an evening any two people."""
        if not self.playing:
            if sum(bool(member.peer) for member in self.members.values()) > 1:
                self.state.adjourned_until, self.changed = 0, True
            return
        chairs = (chair for chair in self.lobby.chairs if not chair.has_stand_in)
        players = filter(None, (self.members.get(chair.member or 0) for chair in chairs))
        if all(player.peer or player.record.has_left for player in players):
            self.go_on(now)
            self.announce("Everybody is back, so the game goes on")

    def _count_in_series(self, referee: Referee) -> None:
        held, rules = self.lobby.running_series, series_rules(self.online)
        if held and rules and referee.session.mode_name == self.online.mode.name:
            held.state = rules.after(held.state, referee.session.game)

    def _finish(self, referee: Referee) -> None:
        self.playing, self.changed, game = False, True, referee.session.game
        chairs = self.lobby.chairs
        names = [chair.called or name for chair, name in zip(chairs, game.names, strict=True)]
        placings = report_of(referee.session.mode).placings(game)
        self.state.evening = with_game(self.state.evening, names, placings)
        self._count_in_series(referee)
        for chair in chairs:
            chair.has_stand_in, chair.heir = False, None
        log.info("room %s: game %d is over", self.name, self.state.games)
        self._on_game_over(referee.session)
        self.agree_on_edition()
