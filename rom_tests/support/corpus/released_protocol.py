"""How far a message may differ from a recorded one, and still serve the release that recorded it.

The first release ends the connection at any unknown message or member. It is open only in the keys
of three tables, so this shares no code with today's reader, which is more lenient. Later releases
are held to the same, since nothing newer than an end's revision may be sent to it.
"""

from typing import Any, TypeAlias

from rom_tests.support.corpus.differences import DifferenceError, require_equal, require_json

Message: TypeAlias = dict[str, Any]

_KEY_LETTERS, _REASON_LETTERS, _NUMBERS = 64, 400, range(2**32)

# A game's id is random, a wait depends on the length of animations, and a deadline on the date.
_FREE = {
    "begin": ("game", "name"),
    "hello": ("rules",),
    "moves": ("seconds",),
    "refused": ("adjourned_until",),
    "roster": ("options", "choices"),
    "welcome": ("revision",),
}


def require_like(recorded: Message, today: Message | None) -> None:
    kind = recorded["type"]
    require_equal(kind, today and today.get("type"), "the type of message")
    assert today
    unread = (*_FREE.get(kind, ()), "reason")  # which is words
    require_json(recorded, today, kind, may_grow=False, unread=unread)
    match kind:
        case "hello":
            _require_abilities(recorded["rules"], today["rules"])
        case "welcome" if "revision" in recorded:
            _require_no_lower(recorded["revision"], today["revision"], "welcome.revision")
        case "roster":
            _require_table(recorded["options"], today["options"], "roster.options")
            for old, new in zip(recorded["seats"], today["seats"], strict=True):
                _require_table(old["choices"], new["choices"], "a seat's choices")
        case "begin":
            _require(_is_text(today["game"], _KEY_LETTERS), "begin.game")
        case "moves":
            is_timed = recorded["seconds"] is not None
            seconds = today["seconds"]
            _require(_is_number(seconds) if is_timed else seconds is None, "moves.seconds")
        case "denied" | "undone" | "refused":
            _require(_is_text(today["reason"], _REASON_LETTERS), f"{kind}.reason")
            _require(_is_number(today.get("adjourned_until", 0)), f"{kind}.adjourned_until")


class Listener:
    """One old client. It is the same to it whether or not an unchanged roster is sent again."""

    def __init__(self) -> None:
        self._recorded_roster: list[Message] = []
        self._todays_roster: list[Message] = []

    def require_alike(self, recorded: list[Message], today: list[Message], name: str) -> None:
        recorded = _news(recorded, self._recorded_roster)
        today = _news(today, self._todays_roster)
        old_types, new_types = ([each["type"] for each in news] for news in (recorded, today))
        require_equal(old_types, new_types, f"what {name} gets")
        for old, new in zip(recorded, today, strict=True):
            require_like(old, new)


def _news(messages: list[Message], last_roster: list[Message]) -> list[Message]:
    """A client that has just connected needs the roster before its welcome, changed or not."""
    if any(message["type"] == "welcome" for message in messages):
        last_roster.clear()
    news = []
    for message in messages:
        if message not in last_roster:
            news.append(message)
        if message["type"] == "roster":
            last_roster[:] = [message]
    return news


def _require_abilities(recorded: Message, today: Message) -> None:
    """A later Scorch has newer editions and a newer revision, and still has the oldest."""
    rising = [key for key in recorded if key.endswith(".newest") or key == "protocol.revision"]
    _require_table(recorded, today, "hello.rules", *rising)
    _require(all(map(_is_number, today.values())), "hello.rules")
    for key in rising:
        _require_no_lower(recorded[key], today[key], f"hello.rules.{key}")


def _require_no_lower(recorded: int, today: int, what: str) -> None:
    _require(_is_number(today) and today >= recorded, what)


def _require_table(recorded: Message, today: Message, what: str, *free: str) -> None:
    require_json(recorded, today, what, may_grow=True, unread=free)
    for key, value in today.items():
        is_plain = isinstance(value, bool) or _is_number(value) or _is_text(value, _KEY_LETTERS)
        _require(_is_text(key, _KEY_LETTERS) and is_plain, f"{what}.{key}")


def _is_text(value: object, longest: int) -> bool:
    return isinstance(value, str) and len(value) <= longest and value.isprintable()


def _is_number(value: object) -> bool:
    return type(value) is int and value in _NUMBERS


def _require(holds: bool, what: str) -> None:
    if not holds:
        raise DifferenceError(f"{what} is not as the release needs it")
