"""Trial battles: the modes that offer one, and the way back to the editor."""

from collections.abc import Sequence

from atari_port.errors import ScorchError
from atari_port.session.modes import MODES, mode_named
from atari_port.ui.flow import Flow
from atari_port.ui.host import Callback, Entry, Guide, Host, Service
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.trials import Fit, Trial, TrialScreens

TRIAL_KEY = "t"


def modes_for(flow: Flow, trial: Trial) -> list[str]:
    """The names of those that can play it, the likeliest first."""
    fits = {name: screens.fit_for(trial) for name, screens in _offering(flow).items()}
    return sorted((name for name in fits if fits[name] > Fit.NONE), key=lambda name: -fits[name])


def run_trial(host: Host, flow: Flow, mode: str, trial: Trial, come_back: Callback) -> None:
    """Nothing of it is saved, and every way out of it leads to `come_back`."""
    service = _WayBack(flow)

    def end() -> None:
        host.services.remove(service)
        host.tell("")
        come_back()

    flow.way_back = end
    try:
        _offering(flow)[mode].start_trial(trial)
    except ScorchError as error:
        flow.way_back = None
        host.tell(f"No {mode} trial yet: {error}")
    else:
        host.services.insert(0, service)
        host.tell(f"A trial. {TRIAL_KEY.upper()} goes back to the editor.")


def _offering(flow: Flow) -> dict[str, TrialScreens]:
    screens = {name: flow.screens_of(mode_named(name)) for name in MODES}
    return {name: each for name, each in screens.items() if isinstance(each, TrialScreens)}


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
