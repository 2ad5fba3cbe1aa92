"""The controls for thumbs on the playfield."""

from collections.abc import Mapping

from atari_port.core import Phase
from atari_port.ui.input.controls import Control
from atari_port.ui.thumbs import AIMING, AIMING_ADVICE, Thumb, Thumbs, across

_AIMING = Thumbs(
    Thumb("Fire", Control.PICK),
    AIMING,
    [
        [Thumb("Weapon", Control.NEXT)],
        [Thumb("Items", Control.INVENTORY), Thumb("Defences", Control.DEFENCES)],
    ],
    advice=AIMING_ADVICE,
)
# The phase is None while nobody at this window has anything to decide.
THUMBS: Mapping[Phase | None, Thumbs] = {
    None: _AIMING.waiting(),
    Phase.AIM: _AIMING,
    Phase.HOVER: Thumbs(Thumb("Land", Control.PICK), across("Fly")),
    Phase.SPY: Thumbs(Thumb("Done", Control.PICK), across("Rival")),
    Phase.CONFIRM: Thumbs(Thumb("No", Control.BACK), keys=[[Thumb("Yes", Control.YES)]]),
    Phase.RESULTS: Thumbs(Thumb("Go on", Control.PICK)),
}
