"""In a room's lobby: choosing the squad that a seat brings, and looking after it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from atari_port.audio import Tune
from atari_port.kit.screens.progress import ProgressScreens
from atari_port.modes.campaign.online import STANDARD_SQUAD
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.setup import Setup
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.screens.headquarters import open_upkeep
from atari_port.modes.campaign.screens.office import OfficeStage
from atari_port.modes.campaign.screens.series_room import series_entries
from atari_port.modes.campaign.screens.wording import plural
from atari_port.modes.campaign.storage.progress import CampaignProgress
from atari_port.modes.campaign.storage.store import SquadStore
from atari_port.net.client.client import Client
from atari_port.net.messages import Place, Ready
from atari_port.ui.host import Callback, Entry, Host, Service
from atari_port.ui.input.controls import Control
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.widgets.menu import Menu
from atari_port.ui.widgets.notice import Notice
from atari_port.video import literal

Bring = Callable[[str], None]  # is given a stored squad's name, or none for the standard one

_STAKES = (
    "A tank that is destroyed is dead for good, with its rank and all it carries.",
    "",
    "Damage stays until you pay for repairs, and what you fire is spent.",
    "",
    "Giving up loses what they carry and wear. If you leave, a computer fights on.",
    "",
    "The squad keeps its pay, experience and loot.",
)


class SquadDesk:
    def __init__(
        self, screens: ProgressScreens[Setup, Battle, CampaignProgress], client: Client
    ) -> None:
        self._screens, self._host, self._client = screens, screens.host, client

    def entries(self, back: Callback) -> Iterator[Entry]:
        """They are asked for on every frame, so they read no file."""
        yield from series_entries(self._screens, self._client, back)
        own = {} if self._has_series else self._own_places()
        for seat, place in own.items():
            whose = f" {seat + 1}" * (len(own) > 1)
            choose = partial(self._choose_for, seat, place, back)
            if place.label not in ("", STANDARD_SQUAD):
                shop = partial(self._look_after, place.label, back)
                yield Entry(
                    f"Repair, shop{whose}", shop, f"Get {literal(place.label)} fit to fight"
                )
                yield Entry(f"Change squad{whose}", choose, f"{literal(place.label)} is at stake")
            else:
                yield Entry(f"Bring a squad{whose}", choose, "One of yours, not the standard one")

    def ask_newcomer(self, sit: Bring) -> None:
        """Before they sit down, as some rooms begin the moment that they are full."""
        squads = [squad for squad in self._at_home() if squad.fighters]
        if not squads or self._has_series:
            sit("")
        elif not any(isinstance(each, _SquadMenu) for each in self._host.dialogs):
            offers = [self._offer(squad, sit) for squad in squads]
            self._host.open(_SquadMenu(self._host, offers, sit, is_needed=True))

    @property
    def _has_series(self) -> bool:
        return bool(self._client.roster and self._client.roster.running_series)

    def _own_places(self) -> dict[int, Place]:
        roster = self._client.roster
        return {seat: roster.seats[seat] for seat in self._client.seats} if roster else {}

    def _at_home(self) -> list[Squad]:
        return [squad for squad in SquadStore(self._host.warn).squads() if not squad.away]

    def _choose_for(self, seat: int, place: Place, back: Callback) -> None:
        def offer(squad: Squad) -> Entry:
            if squad.fighters:
                return self._offer(squad, bring)
            hire = partial(self._look_after, squad.name, back)
            return Entry(f"{literal(squad.name)} \tno tanks", hire, "Hire some before it can fight")

        bring = partial(self._client.sit, seat, place.name)
        taken = {each.label for other, each in self._own_places().items() if other != seat}
        if offers := [offer(squad) for squad in self._at_home() if squad.name not in taken]:
            self._host.open(_SquadMenu(self._host, offers, bring))
        else:
            self._host.tell("You have no squad at home. Start one in Campaign, from the title.")

    def _offer(self, squad: Squad, bring: Bring) -> Entry:
        host, name = self._host, literal(squad.name)

        def agree() -> None:
            host.close()
            host.close()
            bring(squad.name)

        choices = (Entry("Bring it", agree), Entry("No", host.close))
        return Entry(
            f"{name} \t{plural(len(squad.fighters), 'tank')}",
            lambda: host.open(Notice(host, f"Put {name} at stake?", _STAKES, choices)),
            "It can win pay, and lose tanks",
        )

    def _look_after(self, name: str, back: Callback) -> None:
        def done() -> None:
            self._host.services.append(
                _Errand(self._host, self._client, partial(self._renew, name))
            )
            back()

        def show(squad: Squad | None) -> None:
            if not squad or squad.away:
                done()
                return
            arsenal = self._screens.mode.rules.plans.arsenal
            office = OfficeStage(self._screens, arsenal, show, on_leave=done)
            open_upkeep(office, squad)
            self._host.show(office)
            self._host.sound.tune(Tune.SHOP)

        self._client.request(Ready(False))
        show(SquadStore(self._host.warn).named(name))

    def _renew(self, name: str) -> None:
        """Have its seat bring the squad as it is now."""
        client = self._client
        for seat, place in self._own_places().items():
            if place.label == name and client.roster and not client.roster.playing:
                client.sit(seat, place.name, name)
                if name not in client.online.belongings():
                    self._host.tell(f"{name} cannot fight now, so you have the standard squad.")


class _SquadMenu(Menu):
    """If an answer `is_needed`, going back takes the standard squad."""

    def __init__(
        self, host: Host, offers: Sequence[Entry], bring: Bring, *, is_needed: bool = False
    ) -> None:
        standard = Entry(STANDARD_SQUAD, self._take_standard, "Nothing to lose, and no pay")
        close = [] if is_needed else [Entry("Close", host.close)]
        super().__init__(host, "Which squad do you bring?", [standard, *offers, *close])
        self._bring, self._is_needed = bring, is_needed

    def press(self, press: Press) -> None:
        is_back = press.stroke is Stroke.DOWN and press.control in (Control.BACK, Control.NEXT)
        if is_back and self._is_needed:
            self._take_standard()
        else:
            super().press(press)

    def _take_standard(self) -> None:
        self._host.close()
        self._bring("")


class _Errand(Service):
    """Waits for the connection, without which a request is dropped."""

    def __init__(self, host: Host, client: Client, run: Callback) -> None:
        self._host, self._client, self._run = host, client, run

    def tick(self) -> None:
        if self._client.connected:
            self._run()
        if self._client.connected or self._client.ended:
            self._host.services.remove(self)
