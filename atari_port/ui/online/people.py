"""Who is in the room."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from atari_port.net.membership import Membership
from atari_port.net.messages import Kick, Who
from atari_port.ui.host import Entry, Host
from atari_port.ui.online.asking import closing
from atari_port.ui.online.invites import show_code
from atari_port.ui.widgets.form import Form
from atari_port.ui.widgets.menu import Question
from atari_port.video import Box, literal


class PeopleMenu(Form):
    def __init__(self, host: Host, membership: Membership) -> None:
        super().__init__(host, "People", self._people)
        self._client, self._membership = membership.client, membership
        self._invites = [membership.invite, *membership.other_invites]

    def box(self) -> Box:
        invites = " or ".join(map(self._membership.spelled, self._invites))
        return replace(super().box(), footer=f"Invite: {invites}")

    def _people(self) -> Sequence[Entry]:
        members = self._client.roster.members if self._client.roster else []
        people = [
            Entry(f"{literal(who.name)} \t{self._role(who)}", partial(self._offer_kick, who))
            for who in members
        ]
        codes = [
            Entry(
                f"QR code \t{invite.url.partition('//')[2]}", partial(show_code, self._host, invite)
            )
            for invite in self._invites
            if self._client.has_site
        ]
        return [*people, *codes, Entry("Close", self._host.close)]

    def _role(self, who: Who) -> str:
        roster = self._client.roster
        plays = roster and any(place.member == who.number for place in roster.seats)
        role = "owner" if roster and roster.owner == who.number else "plays" if plays else "watches"
        return role + {"here": "", "away": ", cut off", "gone": ", gone"}[who.presence]

    def _offer_kick(self, who: Who) -> None:
        client, host = self._client, self._host
        if client.is_owner and who.number != client.member:
            kick = closing(host, client, Kick(who.number))
            host.open(Question(host, f"Send {literal(who.name)} out?", kick))
