"""A match file in the making, and who sits where."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.net import limits
from atari_port.net.games import online_of
from atari_port.net.messages import Choose, Json, Key, Name, Place, Sit, Value
from atari_port.net.server.names import told_apart
from atari_port.net.shapes import added, write
from atari_port.session.online import HUMAN, Choice, Online
from atari_port.session.series import SeriesState

_LONGEST_LABEL = 64
_OWN_FILE = "custom"  # shown for a value that the lobby does not offer
_NO_PLAYERS = "the match must list its players, each with a level"


@dataclass
class Chair:
    player: Json  # as the owner has arranged it
    member: int | None = None
    label: Key = ""
    own: Json = field(default_factory=dict)  # what the person in it has brought and chosen
    person: Name = added(4, "")  # their name, before it is fitted to the game
    has_stand_in: bool = added(4, False)
    heir: int | None = added(4, None)

    @property
    def is_open(self) -> bool:
        return self.member is None and self.player["level"] == HUMAN

    @property
    def json(self) -> Json:
        return self.player | self.own

    @property
    def called(self) -> str:
        """An older journal has only the name in the game."""
        return self.person or str(self.own.get("name", ""))[: limits.NAME_LETTERS]

    def without(self, brought: Sequence[str]) -> Self:
        own = {name: value for name, value in self.own.items() if name not in brought}
        return replace(self, label="", own=own)

    def vacate(self) -> None:
        self.member, self.label, self.own, self.person = None, "", {}, ""
        self.has_stand_in, self.heir = False, None


@dataclass
class HeldSeries:
    state: SeriesState
    players: list[Key]  # by seat, the fingerprints of their tokens


@dataclass
class Lobby:
    match: Json  # all but its players
    chairs: list[Chair]
    edition: int = added(2, 1)  # of the next game, or of the one that is on
    other_matches: dict[Key, Json] = added(4, {})  # of the modes that were played before
    series: HeldSeries | None = added(4, None)

    @classmethod
    def of(cls, match: Json, edition: int | None = None) -> Self:
        players = match.get("players")
        if not (isinstance(players, list) and all(isinstance(each, dict) for each in players)):
            raise ScorchError(_NO_PLAYERS)
        chairs, edition = [Chair(each) for each in players], online_of(match, edition).mode.edition
        lobby = cls({"options": {}} | match | {"players": []}, chairs, edition)
        lobby.check()
        lobby.set_up()
        return lobby

    @property
    def online(self) -> Online[Any]:
        return online_of(self.match, self.edition)

    @property
    def running_series(self) -> HeldSeries | None:
        return self.series if self.series and not self.series.state.is_over else None

    def require_no_series(self) -> None:
        if self.running_series:
            raise ScorchError("a series is on; finish it, or give it up")

    def is_for(self, chair: Chair, token: str) -> bool:
        """A series keeps each seat for its player, however long they are out of the room."""
        held = self.running_series
        return not held or any(
            each is chair and player == token
            for each, player in zip(self.chairs, held.players, strict=True)
        )

    def check(self) -> None:
        """What the lobby itself reads. The rest may be wrong until the game is to begin."""
        levels = (HUMAN, *self.online.levels)
        if not isinstance(self.match.get("options"), dict):
            raise ScorchError("the match's options must be an object")
        if not self.chairs or any(each.player.get("level") not in levels for each in self.chairs):
            raise ScorchError(_NO_PLAYERS)
        held = self.running_series
        if held and not len(self.chairs) == len(held.players) == len(held.state.labels):
            raise ScorchError("the series does not fit the seats")

    def set_up(self) -> Any:
        """The game that would be played now."""
        players = [chair.json for chair in self.chairs]
        match = {"seed": secrets.randbits(32)} | self.match | {"players": players}
        return self.online.set_up(Field(match, ""))

    def seats_of(self, member: int) -> list[int]:
        return [seat for seat, chair in enumerate(self.chairs) if chair.member == member]

    def places(self) -> list[Place]:
        offered, held = self.online.player_options, self.running_series
        labels = held.state.labels if held else [chair.label for chair in self.chairs]
        return [
            Place(
                _shown(chair.json.get("name", "")),
                chair.player["level"],
                chair.member,
                label,
                {name: _value(chair.json, name, choice) for name, choice in offered.items()},
                chair.has_stand_in,
                chair.heir,
            )
            for chair, label in zip(self.chairs, labels, strict=True)
        ]

    def options(self) -> dict[str, Value]:
        chosen = self.match["options"]
        return {name: _value(chosen, name, choice) for name, choice in self.online.options.items()}

    def free_chair(self, token: str, *, may_grow: bool) -> Chair | None:
        """A match of computers alone stays one."""
        may_grow &= not self.running_series
        may_grow &= any(chair.player["level"] == HUMAN for chair in self.chairs)
        if may_grow and self.is_full and len(self.chairs) + 1 in self.online.seats:
            self.chairs.append(Chair({"level": HUMAN}))
        return next((one for one in self.chairs if one.is_open and self.is_for(one, token)), None)

    def sit(self, chair: Chair, member: int, person: str, request: Sit) -> None:
        offered = self.online.player_options
        chosen = {name: value for name, value in chair.own.items() if name in offered}
        if self.running_series:  # which alone says what a seat has
            request = replace(request, label="", brings={})
        chair.own = chosen | self.belongings(request)
        chair.member, chair.label, chair.person = member, request.label, person
        chair.own["name"] = self.name_in_game(person, member, chair)

    def name_in_game(self, person: str, member: int, chair: Chair | None = None) -> str:
        """A name with no letter that the game has is replaced."""
        taken = [str(each.json.get("name", "")) for each in self.chairs if each is not chair]
        fit = self.online.fit_name
        return told_apart(person if fit(person).strip() else f"Guest {member}", taken, fit)

    def belongings(self, request: Sit) -> Json:
        most = limits.MESSAGE_BYTES // 3
        if not request.brings.keys() <= set(self.online.brought) or len(write(request)) > most:
            raise ScorchError("that cannot be brought into this game")
        return dict(request.brings)

    def without_open_seats(self) -> Self:
        taken = [chair for chair in self.chairs if not chair.is_open]
        if self.running_series and not self.is_full:
            raise ScorchError("the series waits for all its players")
        if len(taken) not in self.online.seats:
            raise ScorchError("wait for a friend, or give an open seat to a computer")
        return replace(self, chairs=taken)

    def switched(self, mode: str, edition: int) -> Self:
        """People keep their seats as far as there are any, and then computers do."""
        self.require_no_series()
        matches = self.other_matches | {self.online.mode.name: self.match}
        match = matches.pop(mode, {"mode": mode, "options": {}, "players": []})
        lobby = type(self)(match, [], edition, matches)
        online = lobby.online
        for old in sorted(self.chairs, key=lambda chair: chair.member is None):
            level = old.player["level"]
            if len(lobby.chairs) < online.seats[-1] and level in (HUMAN, *online.levels):
                lobby.chairs.append(chair := Chair({"level": level}))
                if old.member is not None:
                    lobby.sit(chair, old.member, old.called, Sit(None, "", "", {}))
        lobby.chairs += [Chair({"level": HUMAN}) for _ in range(len(lobby.chairs), online.seats[0])]
        return lobby

    def move_to(self, edition: int) -> None:
        """An option that it lacks is dropped, and a level gives way to its best computer."""
        offered, self.edition = self.online.options, edition
        online, chosen = self.online, self.match["options"]
        lacking = offered.keys() - online.options.keys()
        self.match["options"] = {name: chosen[name] for name in chosen if name not in lacking}
        for chair in self.chairs:
            if chair.player["level"] not in (HUMAN, *online.levels):
                chair.player = chair.player | {"level": online.levels[-1]}

    def arrange(self, seat: int, level: str | None) -> None:
        self.require_no_series()
        online, is_new = self.online, seat == len(self.chairs)
        if not is_new and self.chair(seat).member is not None:
            raise ScorchError("somebody is sitting there")
        if len(self.chairs) + is_new - (level is None) not in online.seats:
            raise ScorchError(f"there must be {online.seats[0]} to {online.seats[-1]} seats")
        if level is None:
            del self.chairs[seat : seat + 1]
        elif level not in (HUMAN, *online.levels):
            raise ScorchError("there is no such level")
        elif is_new:
            self.chairs.append(Chair({"level": level}))
        else:
            self.chairs[seat].player = self.chairs[seat].player | {"level": level}

    def choose(self, request: Choose) -> None:
        online, value = self.online, request.value
        choice = (online.options if request.seat is None else online.player_options).get(
            request.name
        )
        if not choice or not choice.offers(value):
            raise ScorchError("the lobby does not offer that")
        if request.seat is None:
            self.match["options"][request.name] = value
        else:
            chair = self.chair(request.seat)
            (chair.player if chair.member is None else chair.own)[request.name] = value

    @property
    def is_full(self) -> bool:
        return not any(chair.is_open for chair in self.chairs)

    def chair(self, seat: int) -> Chair:
        if seat >= len(self.chairs):
            raise ScorchError("there is no such seat")
        return self.chairs[seat]


def _value(chosen: Json, name: str, choice: Choice) -> Value:
    value: Value = chosen.get(name, choice.default)
    return value if choice.offers(value) else _OWN_FILE


def _shown(name: object) -> str:
    return "".join(filter(str.isprintable, str(name)))[:_LONGEST_LABEL]
