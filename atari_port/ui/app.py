"""The game without its window: readings of the devices go in, and frames come out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from atari_port.content import ContentPack
from atari_port.errors import ScorchError
from atari_port.ui.capture import Capture
from atari_port.ui.dialogs.help import HelpDialog
from atari_port.ui.dialogs.pause import PauseMenu
from atari_port.ui.dialogs.welcome import Welcome
from atari_port.ui.files.intake import Intake
from atari_port.ui.flow import Flow, Opener, Opening
from atari_port.ui.host import Dialog, Host
from atari_port.ui.input.controls import Control
from atari_port.ui.input.mouse import Gesture
from atari_port.ui.input.presses import MOUSE_KEYS, Press, Stroke
from atari_port.ui.input.reading import Reading, Switch
from atari_port.ui.menus.title import TitleMenu
from atari_port.ui.platform import Platform
from atari_port.ui.play.turns import TurnGuard
from atari_port.ui.settings.file import SettingsFile
from atari_port.ui.stages.title import TitleStage
from atari_port.ui.thumb_panel import Layout, ThumbPanel
from atari_port.ui.widgets.pasting import TakesText, paste_into
from atari_port.video import (
    Area,
    Arrow,
    Box,
    Button,
    ButtonBar,
    Frame,
    Hint,
    Overlay,
    Place,
    Point,
    literal,
)
from atari_port.video.banner import Banner
from atari_port.video.canvas import Canvas
from atari_port.video.colours import HUE, LUMINANCE

_SETTING_KEYS = {
    Control.MUSIC: ("music", 1),
    Control.EFFECTS: ("effects", 1),
    Control.QUIETER: ("volume", -1),
    Control.LOUDER: ("volume", 1),
    Control.COLOURS: ("colours", 1),
    Control.VIEW: ("view", 1),
    Control.FULLSCREEN: ("fullscreen", 1),
}
_BUTTONS = (Button("Help", Control.HELP), Button("Menu", Control.PAUSE))
_OUT_OF_SIGHT = Point(-1, -1)  # a finger points at nothing between its taps
_STANDING_CONTROLS = tuple(button.target for button in _BUTTONS)


@dataclass(frozen=True)
class _Cover:
    """Keeps the mouse from all that is under a dialog."""

    dims: bool

    def draw(self, canvas: Canvas) -> None:
        canvas.areas.clear()
        if self.dims:
            canvas.frame[:] = canvas.frame & HUE | (canvas.frame & LUMINANCE) // 6 * 2


class App:
    def __init__(
        self,
        platform: Platform,
        content: ContentPack,
        file: SettingsFile,
        editors: Opener,
        opening: Opening = None,
    ) -> None:
        self.host = Host(platform, content, file.settings)
        self.flow = Flow(
            self.host, lambda host, flow: TitleMenu(host, flow, editors, self._intake).show()
        )
        self._intake: Intake = Intake(self.host, self.flow, file)
        self.host.services += [Capture(self.host, self.flow), self.flow.exports]
        self._file = file
        self._turns = TurnGuard()
        self._panel = ThumbPanel(self.host, self._turns)
        self._areas: Sequence[Area] | None = None  # of the last picture, while that is up to date
        self._clicked: frozenset[Switch] = frozenset()  # what the mouse's button holds down
        self._pass_on_complaint()
        self.flow.open(opening)

    def update(self, reading: Reading) -> None:
        """Let one frame pass."""
        host, settings = self.host, self.host.settings
        host.budget.begin_frame()
        host.mouse.is_finger = reading.touch is not None
        self._follow_turns(reading)
        reading = self._with_mouse(self._panel.advance(reading))
        for press in host.presses.advance(reading, settings.all_keys, settings.all_buttons):
            self._route(press)
        if reading.asks_to_paste or reading.pasted:
            self._paste(reading.pasted)
        if host.is_shared:
            with host.behind_dialogs():
                host.stage.tick()
        elif not (host.dialogs and host.pauses):
            host.stage.tick()
        for dialog in host.dialogs[-1:]:
            dialog.tick()
        for service in list(host.services):
            service.tick()
        self.flow.tick()
        host.tick()
        self._areas = None
        # The menus under the pause menu have sound, so that a change of volume can be heard.
        paused = isinstance(host.front, PauseMenu) and host.pauses
        host.sound.advance(host.content, paused)
        try:
            self._file.save()
        except ScorchError as error:
            host.warn(f"Settings are not being saved. {error}")
        self._pass_on_complaint()

    def take_file(self, name: str, data: bytes) -> None:
        """Keep a file that the player has dropped in or chosen. A notice says what came of it."""
        self._intake.take_file(name, data)
        self._areas = None

    def open_link(self, url: str) -> None:
        """Open an invite or a moment. Nothing happens if the link has no fragment."""
        self._intake.open_link(url)
        self._areas = None

    def paint(self) -> Frame:
        host, mouse = self.host, self.host.mouse
        layers: list[Overlay] = [host.stage.page()]
        if host.dialogs:
            layers.append(_Cover(dims=host.stage.dims_under_dialogs))
        elif mouse.in_use and not mouse.is_finger:
            layers.append(ButtonBar(host.stage.buttons(), _BUTTONS))
        layers += (bar for service in host.services for bar in service.bars())
        layers += self.overlays()
        if mouse.is_finger:
            finger = mouse.place if mouse.is_down else None
            canvas = host.painter().draw(layers, _OUT_OF_SIGHT, finger)
        else:
            canvas = host.painter().draw((*layers, Arrow()), mouse.place if mouse.in_use else None)
        self._areas = canvas.areas
        return canvas.frame

    def thumbs(self) -> Layout | None:
        """The controls to be shown beside the picture, while fingers are in use."""
        return self._panel.layout() if self.host.mouse.is_finger else None

    def areas(self) -> Sequence[Area]:
        """What the mouse can point at, from back to front."""
        if self._areas is None:
            self.paint()
        return self._areas or ()

    def overlays(self) -> list[Overlay]:
        host = self.host
        overlays = list([] if host.dialogs else host.stage.overlays())
        overlays += (overlay for service in host.services for overlay in service.overlays())
        overlays += host.dialogs[-1].overlays() if host.dialogs else ()
        is_free = not any(isinstance(overlay, Box | Hint | Banner) for overlay in overlays)
        if message := host.notice or host.warning:
            overlays.append(Box((literal(message),), place=Place.BOTTOM))
        elif self._turns.is_refusing:
            overlays = [each for each in overlays if not isinstance(each, Hint)]
            overlays.append(Hint("A new turn: hands off for a moment"))
        elif is_free and (hint := self._other_yes() or self._help_hint()):
            overlays.append(hint)
        return overlays

    def _follow_turns(self, reading: Reading) -> None:
        host, is_mouse_held = self.host, bool(reading.mouse and reading.mouse.held)
        turn = None if host.dialogs else host.stage.open_turn
        if self._turns.advance(turn, host.presses.held, is_mouse_held):
            host.presses.drop()
            host.mouse.forget()

    def _with_mouse(self, reading: Reading) -> Reading:
        """Give the mouse's gestures to what is in front, and add the keys that they press."""
        host, mouse = self.host, self.host.mouse
        if reading.pressed:
            mouse.rest()
        pressed = []
        for pointing in mouse.advance(reading.mouse, host.settings.shown_view, self.areas):
            is_move = pointing.clicked and pointing.target not in _STANDING_CONTROLS
            if is_move and not self._turns.admits_click(pointing.place):
                mouse.forget()
                continue
            if pointing.clicked and mouse.is_finger and self._panel.takes_two_taps(pointing.target):
                control = host.front.point(replace(pointing, gesture=Gesture.HOVER))
            elif pointing.clicked and isinstance(pointing.target, Control):
                control = pointing.target
            elif self._clicked and pointing.gesture in (Gesture.DRAG, Gesture.DROP):
                continue
            else:
                control = host.front.point(pointing)
            keys = [MOUSE_KEYS[control]] if control else []
            pressed += keys
            if pointing.clicked:
                self._clicked = frozenset(keys)
            self._areas = None
        if not mouse.is_down:
            self._clicked = frozenset()
        held = reading.held | self._clicked | set(pressed)
        return reading._replace(pressed=(*reading.pressed, *pressed), held=held)

    def _help_hint(self) -> Hint | None:
        """A room's bars take the line that it would stand on."""
        host = self.host
        is_wanted = host.hinting and not (host.mouse.in_use or host.is_shared)
        key = is_wanted and host.key_for(Control.HELP)
        return Hint(f"{key} help") if key else None

    def _other_yes(self) -> Hint | None:
        """The original's are-you-sure box says Y/N, whatever the keys are."""
        host = self.host
        is_asking = any(Control.YES in controls for controls, _ in host.stage.guide())
        if not is_asking or host.mouse.is_finger or "Y" in host.keys_for(Control.YES):
            return None
        key = host.key_for(Control.YES)
        return Hint(f"{key} is yes" if key else "Yes has no key; use the pause menu")

    def _pass_on_complaint(self) -> None:
        if self._file.complaint:
            self.host.warn(self._file.complaint)

    def _paste(self, text: str) -> None:
        host = self.host
        front, is_title = host.front, isinstance(host.stage, TitleStage)
        taker = self._intake if is_title and isinstance(front, TitleStage | Welcome) else front
        if isinstance(taker, TakesText) and text:
            taker.paste(text)
        elif isinstance(taker, TakesText):
            paste_into(host, taker)

    def _route(self, press: Press) -> None:
        host = self.host
        front, host.last_port = host.front, press.port
        if not front.claims(press) and self._works_everywhere(press):
            return
        if not host.dialogs and host.stage.turns_away(press):
            return
        is_new_key = press.stroke is Stroke.DOWN and not press.from_mouse
        if is_new_key and not self._turns.admits_press(press):
            host.presses.forget()
        else:
            front.press(press)

    def _works_everywhere(self, press: Press) -> bool:
        host, is_new = self.host, press.stroke is Stroke.DOWN
        if press.control in _SETTING_KEYS:
            name, step = _SETTING_KEYS[press.control]
            if is_new or (press.typed and name == "volume"):
                host.settings.step(name, step)
        elif press.control is Control.HELP:
            if is_new:
                self._toggle(HelpDialog(host, press.port))
        elif press.control is Control.PAUSE:
            if is_new:
                self._toggle(PauseMenu(host))
        else:
            is_taken = any(service.press(press) for service in list(host.services))
            return is_taken or press.control is Control.START  # that is only ever held
        return True

    def _toggle(self, dialog: Dialog) -> None:
        kinds = [type(opened) for opened in self.host.dialogs]
        if type(dialog) in kinds:
            for _ in kinds[kinds.index(type(dialog)) :]:
                self.host.close()
        else:
            self.host.open(dialog)
