"""The boxes in which a map or an arsenal is chosen."""

from collections.abc import Callable, Sequence
from functools import partial

from atari_port.kit.arsenals import ArsenalPlan
from atari_port.kit.cabinets import ARSENALS, MAPS, Filed, P
from atari_port.kit.maps import MapPlan
from atari_port.ui.dialogs.menu import Menu
from atari_port.ui.host import Callback, Entry, Host
from atari_port.video import literal


def choose_map(
    host: Host,
    on_chosen: Callable[[MapPlan], None],
    *,
    suits: Callable[[MapPlan], bool] = lambda plan: True,
    first: Sequence[Entry] = (),
    title: str = "Choose a map",
) -> None:
    """`first` are lines that are no map, such as "Any". The box is closed before any call."""
    listed = [filed for filed in MAPS.listed(host.warn) if suits(filed.plan)]
    choose_among(host, title, listed, lambda filed: on_chosen(filed.plan), first)


def choose_arsenal(
    host: Host, on_chosen: Callable[[ArsenalPlan], None], *, first: Sequence[Entry] = ()
) -> None:
    listed = ARSENALS.listed(host.warn)
    choose_among(host, "Choose an arsenal", listed, lambda filed: on_chosen(filed.plan), first)


def choose_among(
    host: Host,
    title: str,
    listed: Sequence[Filed[P]],
    on_chosen: Callable[[Filed[P]], None],
    first: Sequence[Entry] = (),
) -> None:
    def close_and(then: Callback) -> None:
        host.close()
        then()

    entries = [*first, *(Entry(literal(f.label), partial(on_chosen, f), _about(f)) for f in listed)]
    closing = [entry._replace(choose=partial(close_and, entry.choose)) for entry in entries]
    host.open(Menu(host, title, (*closing, Entry("Back", host.close))))


def _about(filed: Filed[P]) -> str:
    plan, whose = filed.plan, "Yours" if filed.path else "Built in"
    if isinstance(plan, MapPlan):
        return f"{whose}, {plan.width} wide, {len(plan.pieces)} pieces"
    return f"{whose}, {len(plan.wares)} wares"
