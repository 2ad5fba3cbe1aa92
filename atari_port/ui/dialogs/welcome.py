"""The first start's choices: the colours and the aids."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from atari_port.core import (
    CONTINUE,
    Action,
    Art,
    Command,
    Game,
    Level,
    Options,
    Phase,
    Player,
    Screen,
    Setup,
)
from atari_port.ui.host import Callback, Entry, Host
from atari_port.ui.input.controls import STEPS_RIGHT, Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.settings.values import AIDS, LIVELY_COLOURS, Settings
from atari_port.ui.widgets.form import Dial, Form
from atari_port.video import Box, Overlay, Place, Scheme
from atari_port.video.schemes import SchemeSamples

_SAMPLE = Setup(3, Options(), (Player(Level.HUMAN),) * 6)
_SCHEMES = {scheme: scheme.name.lower() for scheme in Scheme}


class Welcome(Form):
    """Going back changes nothing, and counts as an answer, so that it is asked only once."""

    def __init__(self, host: Host, then: Callback) -> None:
        super().__init__(host, "Welcome to Scorch!", self._choices)
        settings = host.settings
        self._then = then
        self._colours = settings.colours if settings.was_stored else LIVELY_COLOURS
        self._aids = True
        self._battlefield = _battlefield(host.content)

    def claims(self, press: Press) -> bool:
        return press.control is Control.COLOURS

    def press(self, press: Press) -> None:
        if press.control in (Control.BACK, Control.NEXT) and press.stroke is Stroke.DOWN:
            self._go_on()
        elif press.control is Control.COLOURS and press.stroke is Stroke.DOWN:
            self._colour_dial().turn(1)
        elif press.control in STEPS_RIGHT and press.typed and isinstance(self.selected, Entry):
            self._colour_dial().turn(STEPS_RIGHT[press.control])
        else:
            super().press(press)

    def point(self, mouse: Pointing) -> Control | None:
        """A click beside it all may only be meant to bring the window to the front."""
        if mouse.clicked and isinstance(mouse.target, Scheme):
            self._colours = mouse.target
            return None
        return super().point(mouse) if mouse.area else None

    def box(self) -> Box:
        return replace(super().box(), place=Place.BOTTOM)

    def overlays(self) -> Sequence[Overlay]:
        return SchemeSamples(self._battlefield, self._colours), self.box()

    def _choices(self) -> Sequence[Entry | Dial]:
        aids = {True: "on", False: "off"}
        set_aids = partial(setattr, self, "_aids")
        return (
            Entry("Start", self._accept, "Settings can change all this later"),
            self._colour_dial(),
            Dial("Aids", aids, self._aids, set_aids, "Show your last shot, energy and damage"),
            Entry("Just as on the Atari", self._as_original, "Start with grey hills and no aids"),
        )

    def _colour_dial(self) -> Dial:
        choose = partial(setattr, self, "_colours")
        return Dial("Colours", _SCHEMES, self._colours, choose, "Of the hills, as in the pictures")

    def _as_original(self) -> None:
        self._colours, self._aids = Settings.colours, False
        self._accept()

    def _accept(self) -> None:
        settings = self._host.settings
        settings.colours = self._colours
        if self._aids != any(getattr(settings, aid) for aid in AIDS):  # a stored few stay so
            settings.switch_aids(self._aids)
        self._go_on()

    def _go_on(self) -> None:
        self._host.settings.aids_offered = True
        self._host.close()
        self._then()


def _battlefield(art: Art) -> Screen:
    game = Game(_SAMPLE, art)
    while game.phase is not Phase.AIM:
        game.apply(CONTINUE if game.allows(CONTINUE) else Command(Action.LEAVE))
    return game.screen
