"""What stages and dialogs are, and what the window offers them.

To add a screen, subclass Stage and have its mode's Screens show it. To add a box, subclass Dialog.
"""

import re
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from atari_port import audio
from atari_port.content import ContentPack
from atari_port.files.storage import config_folder, data_folder
from atari_port.terminal import warn
from atari_port.ui.budget import FrameBudget
from atari_port.ui.input.controls import DIRECTIONS, Control, key_cap, labels
from atari_port.ui.input.mouse import Mouse, Pointing
from atari_port.ui.input.presses import Press, Presses, Stroke
from atari_port.ui.platform import Platform
from atari_port.ui.settings.values import Settings
from atari_port.ui.sound import Sound
from atari_port.ui.thumbs import Thumb, Thumbs, keys_of
from atari_port.video import Box, Button, Legend, Overlay, Page, Painter

FRAME_RATE = audio.FRAME_RATE
_WARNING_FRAMES = 8 * FRAME_RATE
_NOTICE_FRAMES = 4 * FRAME_RATE
_TERMINAL_ADVICE = re.compile(r" \(or (use --|run `scorch )[^)]*\)")
_painter = lru_cache(maxsize=8)(Painter)

Callback = Callable[[], None]
Guide = Sequence[tuple[Sequence[Control], str]]  # lines of the help: which controls do what


class Entry(NamedTuple):
    """A line of a menu."""

    label: str
    choose: Callback
    about: str = ""  # what a menu says of it while it is selected


class Topic(NamedTuple):
    """Something on the screen that the help can explain, such as the selected weapon."""

    name: str
    text: str

    @classmethod
    def of_line(cls, label: str, about: str) -> "Topic | None":
        """What follows a tab in a label is the line's value, and no part of its name."""
        return cls(label.partition("\t")[0], about) if about else None


BACK_BUTTON = Button("Back", Control.BACK)
_OK = Thumb("OK", Control.FIRE)


class Stage(ABC):
    """A whole screen of the game."""

    pauses = True  # while a dialog is open, unless others share the game
    is_play = True  # and not a screen of menus, where there is nothing to pause

    @property
    def dims_under_dialogs(self) -> bool:
        """A screen of menus does, so that its text does not compete with the dialog's."""
        return not self.is_play

    @property
    def open_turn(self) -> Hashable:
        """What tells the turn that takes presses now from the last, or else `turns.WAITING`.

        It is None on a stage that has no turns.
        """
        return None

    @abstractmethod
    def press(self, press: Press) -> None: ...

    @abstractmethod
    def page(self) -> Page: ...

    @abstractmethod
    def guide(self) -> Guide: ...

    def tick(self) -> None:  # noqa: B027 - most stages only wait for presses
        """Let one frame pass."""

    def point(self, mouse: Pointing) -> Control | None:
        """Answer the mouse. The control that this returns is pressed, as if it were a key.

        A click on an area whose target is a Control presses that, and does not come here.
        """
        return mouse.usual_control

    def buttons(self) -> Sequence[Button]:
        """For the foot of the picture while the mouse is in use. There is room for 30 letters."""
        return (BACK_BUTTON,)

    def thumbs(self) -> Thumbs:
        """For a touch screen. By default, the guide's directions and the mouse's buttons."""
        arrows = {way: text for ways, text in self.guide() for way in ways if way in DIRECTIONS}
        buttons = (button for button in self.buttons() if button != BACK_BUTTON)
        return Thumbs(_OK, arrows, keys_of(buttons))

    def overlays(self) -> Sequence[Overlay]:
        return ()

    def topic(self) -> Topic | None:
        return None

    def entries(self) -> Sequence[Entry]:
        """What the pause menu offers here."""
        return ()

    def turns_away(self, press: Press) -> bool:
        """Whether it comes from the pad of a player whose turn this is not."""
        return False

    def claims(self, press: Press) -> bool:
        """Whether a key is text here, whatever it does elsewhere."""
        return False


class Dialog(ABC):
    """A box over the stage, which takes all presses."""

    @abstractmethod
    def press(self, press: Press) -> None: ...

    def box(self) -> Box | None:
        return None

    def overlays(self) -> Sequence[Overlay]:
        """What it shows, which for most dialogs is their box."""
        box = self.box()
        return (box,) if box else ()

    def thumbs(self) -> Thumbs:
        """For a touch screen."""
        return Thumbs(_OK)

    def tick(self) -> None:  # noqa: B027 - most dialogs only wait for presses
        """Let one frame pass, while it is in front."""

    def claims(self, press: Press) -> bool:
        """Whether it wants even a press that works everywhere, such as the help key's."""
        return False

    def point(self, mouse: Pointing) -> Control | None:
        """As for a stage. A click beside the box goes back."""
        return Control.BACK if mouse.clicked and not mouse.area else mouse.usual_control


class Service:
    """Something that works whatever the stage is, such as screenshots or a chat."""

    ends_with_game = False  # as a lesson does

    def press(self, press: Press) -> bool:
        """Whether it takes the press, which then goes no further."""
        return False

    def tick(self) -> None:
        """Let one frame pass, also while the game is paused."""

    def bars(self) -> Sequence[Overlay]:
        """For the foot of the picture. They lower `canvas.foot`, so that hints make room."""
        return ()

    def overlays(self) -> Sequence[Overlay]:
        return ()

    def guide(self) -> Guide:
        return ()

    def entries(self) -> Sequence[Entry]:
        """What it adds to the pause menu, for those who play with a stick or the mouse."""
        return ()


class Host:
    stage: Stage

    def __init__(self, platform: Platform, content: ContentPack, settings: Settings) -> None:
        self.platform = platform
        self.content = content
        self.settings = settings
        self.sound = Sound(settings, platform.speaker)
        self.presses = Presses()
        self.mouse = Mouse()
        self.services: list[Service] = []
        self.dialogs: list[Dialog] = []  # the last is shown
        self.last_port: int | None = None  # of the latest press; None is the keyboard
        self.frame = 0
        self.budget = FrameBudget(platform.clock)
        self.running = True
        self.is_shared = False  # with other machines, for which no dialog here may stop the game
        self.hinting = settings.hint
        self._warned: set[str] = set()
        self._warnings: deque[str] = deque()
        self._warning_age = 0
        self._notice, self._notice_end = "", 0

    @property
    def front(self) -> Stage | Dialog:
        return self.dialogs[-1] if self.dialogs else self.stage

    @property
    def pauses(self) -> bool:
        """Whether a dialog stops the stage."""
        return self.stage.pauses and not self.is_shared

    @property
    def notice(self) -> str:
        return self._notice if self.frame < self._notice_end else ""

    @property
    def warning(self) -> str | None:
        return self._warnings[0] if self._warnings else None

    def show(self, stage: Stage) -> None:
        self.stage = stage
        self.dialogs.clear()
        self._forget()

    def open(self, dialog: Dialog) -> None:
        self.dialogs.append(dialog)
        self._forget()

    def close(self) -> None:
        self.dialogs.pop()
        self._forget()

    @contextmanager
    def behind_dialogs(self) -> Iterator[None]:
        """What runs on under the dialogs feels none of their keys, and does not close them."""
        if not self.dialogs:
            yield
            return
        dialogs, presses = self.dialogs, self.presses
        self.dialogs, self.presses = [], Presses()
        try:
            yield
        finally:
            self.dialogs, self.presses = dialogs + self.dialogs, presses

    def quit(self) -> None:
        self.running = False

    def warn(self, message: str) -> None:
        """Say it once, in the terminal and for a while in the picture. Play goes on."""
        if message not in self._warned:
            self._warned.add(message)
            self._warnings.append(self.worded(message))
            warn(message)

    def tell(self, message: str) -> None:
        """Show a piece of news for a moment, in place of the last."""
        self._notice, self._notice_end = self.worded(message), self.frame + _NOTICE_FRAMES

    def worded(self, message: str) -> str:
        """Where there are no folders, it loses paths, and bracketed advice for a terminal."""
        if self.platform.has_folders:
            return message
        homes = "|".join(re.escape(str(each)) for each in (data_folder(), config_folder()))
        return _TERMINAL_ADVICE.sub("", re.sub(rf"({homes})[/\\](\w+[/\\])*", "", message))

    def painter(self) -> Painter:
        """For the view and the colours that are on the screen."""
        settings = self.settings
        return _painter(
            self.content,
            settings.shown_view,
            settings.palette,
            settings.reduced_flashing,
            settings.shown.colours,
            self.legend(),
            lights_tanks=True,
        )

    def keys_for(self, control: Control, port: int | None = None) -> list[str]:
        """The labels of the keys, or of the buttons of the pad in a port, on this stage."""
        bound = self.settings.all_buttons if port else self.settings.all_keys
        free = {
            name: control
            for name, each in bound.items()
            if each is control and not self.stage.claims(Press(control, Stroke.DOWN, name, port))
        }
        return labels(control, free)

    def key_for(self, control: Control) -> str:
        """The control's first key, marked up for an overlay. It is empty if there is none."""
        if self.mouse.is_finger:
            return ""
        return "".join(map(key_cap, self.keys_for(control)[:1]))

    @property
    def click(self) -> str:
        """What a hint calls it."""
        return "Tap" if self.mouse.is_finger else "Click"

    def legend(self) -> Legend:
        if self.mouse.is_finger:
            return Legend(by_touch=True)

        def first(*controls: Control) -> str:
            return next((key for control in controls for key in self.keys_for(control)), "")

        return Legend(
            left=first(Control.LEFT),
            up=first(Control.UP),
            down=first(Control.DOWN),
            right=first(Control.RIGHT),
            fire=first(Control.FIRE),
            pick=first(Control.PICK),
            next=first(Control.NEXT, Control.PREVIOUS),
            shape=first(Control.OPTION, Control.INVERSE),
        )

    def tick(self) -> None:
        self.frame += 1
        if self._warnings:
            self._warning_age = (self._warning_age + 1) % _WARNING_FRAMES
            if self._warning_age == 0:
                self._warnings.popleft()

    def _forget(self) -> None:
        self.presses.forget()
        self.mouse.forget()
