"""The box in which a map's scenery is chosen. It keeps low, so that the map shows each one."""

from collections.abc import Sequence
from dataclasses import replace

from atari_port.editors.work import Work
from atari_port.plans.maps import MapPlan
from atari_port.ui.host import Entry, Host
from atari_port.ui.widgets.form import Dial, Form
from atari_port.video import Box, Place, Scheme
from atari_port.video.scenery.designs import NAMES, scenery_named

_LABELS = {name: name.capitalize() for name in NAMES}


class SceneryChooser(Form):
    def __init__(self, host: Host, work: Work[MapPlan]) -> None:
        super().__init__(host, "", self._choices)
        self._work = work

    def box(self) -> Box:
        return replace(super().box(), place=Place.BOTTOM)

    def _choices(self) -> Sequence[Entry | Dial]:
        name = self._work.plan.shown_scenery
        is_hidden = self._host.settings.shown.colours is Scheme.PLAIN
        about = "Hidden while your colours are plain" if is_hidden else scenery_named(name).about
        return Dial("Scenery", _LABELS, name, self._choose, about), Entry("Done", self._host.close)

    def _choose(self, name: str) -> None:
        self._work.change(replace(self._work.plan, scenery=name))
