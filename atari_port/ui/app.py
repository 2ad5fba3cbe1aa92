"""The game without its window: readings of the devices go in, and frames come out."""

from functools import lru_cache

from atari_port.content import ContentPack
from atari_port.errors import ScorchError
from atari_port.ui.controls import Control
from atari_port.ui.dialogs.help import HelpDialog
from atari_port.ui.dialogs.pause import PauseMenu
from atari_port.ui.flow import Flow, Opening
from atari_port.ui.host import Dialog, Host
from atari_port.ui.presses import Press, Stroke
from atari_port.ui.reading import Reading
from atari_port.ui.settings_file import SettingsFile
from atari_port.ui.sound import Output
from atari_port.video import Box, Frame, Hint, Overlay, Painter, Place

_SETTING_KEYS = {
    Control.MUSIC: ("music", 1),
    Control.EFFECTS: ("effects", 1),
    Control.QUIETER: ("volume", -1),
    Control.LOUDER: ("volume", 1),
    Control.COLOURS: ("colours", 1),
    Control.VIEW: ("view", 1),
    Control.FULLSCREEN: ("fullscreen", 1),
}
_painter = lru_cache(maxsize=8)(Painter)


class App:
    def __init__(
        self,
        content: ContentPack,
        file: SettingsFile,
        speaker: Output,
        opening: Opening = None,
    ) -> None:
        self.host = Host(content, file.settings, speaker)
        self.flow = Flow(self.host)
        self._file = file
        self._pass_on_complaint()
        self.flow.open(opening)

    def update(self, reading: Reading) -> None:
        """Let one frame pass."""
        host, settings = self.host, self.host.settings
        for press in host.presses.advance(reading, settings.all_keys, settings.all_buttons):
            self._route(press)
        if not (host.dialogs and host.stage.pauses):
            host.stage.tick()
        host.tick()
        # The menus under the pause menu have sound, so that a change of volume can be heard.
        paused = any(isinstance(top, PauseMenu) for top in host.dialogs[-1:])
        host.sound.advance(host.content, paused)
        try:
            self._file.save()
        except ScorchError as error:
            host.warn(f"Settings are not being saved. {error}")
        self._pass_on_complaint()

    def paint(self) -> Frame:
        settings = self.host.settings
        style = (
            self.host.content,
            settings.shown_view,
            settings.palette,
            settings.reduced_flashing,
            settings.colours,
            self.host.legend(),
        )
        return _painter(*style).paint(self.host.stage.page(), *self.overlays())

    def overlays(self) -> list[Overlay]:
        host = self.host
        overlays = list([host.dialogs[-1].box()] if host.dialogs else host.stage.overlays())
        if host.warning:
            overlays.append(Box((host.warning,), place=Place.BOTTOM))
        elif not overlays and (hint := self._other_yes()):
            overlays.append(hint)
        elif host.hinting and not overlays and (key := host.key_for(Control.HELP)):
            overlays.append(Hint(f"{key} help"))
        return overlays

    def _other_yes(self) -> Hint | None:
        """The original's are-you-sure box says Y/N, whatever the keys are."""
        host = self.host
        is_asking = any(Control.YES in controls for controls, _ in host.stage.guide())
        if not is_asking or host.bindings().get("y") is Control.YES:
            return None
        key = host.key_for(Control.YES)
        return Hint(f"{key} is yes" if key else "Yes has no key; use the pause menu")

    def _pass_on_complaint(self) -> None:
        if self._file.complaint:
            self.host.warn(self._file.complaint)

    def _route(self, press: Press) -> None:
        host = self.host
        front = host.dialogs[-1] if host.dialogs else host.stage
        if not front.claims(press) and self._works_everywhere(press):
            return
        if host.dialogs or not host.stage.turns_away(press):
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
            return press.control is Control.START  # it is only ever held
        return True

    def _toggle(self, dialog: Dialog) -> None:
        kinds = [type(opened) for opened in self.host.dialogs]
        if type(dialog) in kinds:
            for _ in kinds[kinds.index(type(dialog)) :]:
                self.host.close()
        else:
            self.host.open(dialog)
