"""Trial battles. A mode offers them by giving its Screens a method `trial`."""

from collections.abc import Callable, Sequence
from typing import Any

from atari_port.errors import ScorchError
from atari_port.session.modes import MODES, mode_named
from atari_port.ui.flow import Flow
from atari_port.ui.host import Callback, Entry, Guide, Host, Service
from atari_port.ui.input.presses import Press, Stroke

TRIAL_KEY = "t"
# (plan, arsenal, on_done), and for a mode that has an arsenal also `ware`, the id of one to issue.
# It raises a ScorchError if the map does not suit the mode.
Trial = Callable[..., None]


def trials(host: Host, flow: Flow) -> dict[str, Trial]:
    """By the mode's name."""
    screens = {name: flow.screens_of(mode_named(name)) for name in MODES}
    return {name: each.trial for name, each in screens.items() if hasattr(each, "trial")}


def run_trial(
    host: Host, flow: Flow, mode: str, plans: dict[str, Any], come_back: Callback
) -> None:
    """Nothing of it is saved, and every way out of it leads to `come_back`."""
    service = _WayBack(flow)

    def end() -> None:
        host.services.remove(service)
        host.tell("")
        come_back()

    flow.way_back = end
    try:
        trials(host, flow)[mode](on_done=flow.show_title, **plans)
    except ScorchError as error:
        flow.way_back = None
        host.tell(f"No {mode} trial yet: {error}")
    else:
        host.services.insert(0, service)
        host.tell(f"A trial. {TRIAL_KEY.upper()} goes back to the editor.")


class _WayBack(Service):
    def __init__(self, flow: Flow) -> None:
        self._leave = flow.show_title

    def press(self, press: Press) -> bool:
        is_mine = press.name == TRIAL_KEY and not press.from_pad
        if is_mine and press.stroke is Stroke.DOWN:
            self._leave()
        return is_mine

    def guide(self) -> Guide:
        return (((), f"{{{TRIAL_KEY.upper()}}}            back to the editor"),)

    def entries(self) -> Sequence[Entry]:
        return (Entry("Back to the editor", self._leave),)
