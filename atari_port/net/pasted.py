"""Finding an invite in whatever a chat has put round it."""

import re
import unicodedata
from contextlib import suppress

from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.net.invite import Invite

LONGEST_TEXT = 10_000

_DASHES = dict.fromkeys(range(0x2010, 0x2016), "-")
_NAME = r"(?:\[[0-9a-f:.]{2,45}\]|[a-z0-9][\w.-]{0,200})"
_LIKE_AN_INVITE = re.compile(
    rf"""
    (?: (?:wss?|https?)://{_NAME}(?::\d+)?
        # With no scheme it needs a port or a dot, or any "and/or" in a sentence would do.
      | (?<![a-z0-9./@-]) (?![\d.]{{1,6}}:) {_NAME}:\d+
      | (?<![a-z0-9./@:-]) (?![\d.]{{1,6}}/) [a-z0-9][\w-]{{0,62}}\.[\w.-]{{1,200}} )
    (?:/[\w./~%-]{{0,200}})? (?:(?:\?[^\s\#]{{0,400}})?\#/?|/)
    (?:(?:[a-z0-9]{{4}}(?:[ ]|-\s{{0,4}})){{3}}[a-z0-9]{{4}}|[a-z0-9-]{{9,24}}[a-z0-9]) (?![a-z0-9])
    """,
    re.ASCII | re.IGNORECASE | re.VERBOSE,
)


def find_invite(typed: Field) -> Invite:
    """Of several ways to one room, the first is taken. Two rooms are refused."""
    if len(typed.text()) > LONGEST_TEXT:
        typed.fail(f"is longer than the limit of {LONGEST_TEXT:,} letters")
    with suppress(ScorchError):
        return Invite.read(typed)
    candidates = [
        Field(each, typed.source) for each in _LIKE_AN_INVITE.findall(_plain(typed.text()))
    ]
    by_secret: dict[str, Invite] = {}
    for candidate in candidates:
        with suppress(ScorchError):
            invite = Invite.read(candidate)
            by_secret.setdefault(invite.secret, invite)
    if len(by_secret) > 1:
        typed.fail(f"holds the invites of {len(by_secret)} rooms; give only one")
    if by_secret:
        return next(iter(by_secret.values()))
    return Invite.read(candidates[-1] if candidates else typed)  # which says what is wrong


def _plain(text: str) -> str:
    """Without invisible marks, Markdown's escapes, typeset dashes and ellipses."""
    text = unicodedata.normalize("NFKC", text).translate(_DASHES).replace("%23", "#")
    text = "".join(each for each in text if unicodedata.category(each) != "Cf")
    return re.sub(r"\.{2,}", " ", re.sub(r"\\(?=[^\w\s]|_)", "", text))
