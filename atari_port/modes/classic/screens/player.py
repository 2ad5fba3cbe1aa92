"""A player's level, name, port and shape (`EnterPlayerName`, `EnterNameByJoy`)."""

from collections.abc import Sequence
from dataclasses import replace

from atari_port.audio import Effect
from atari_port.core import Level
from atari_port.core.setup import NAME_LENGTH, NAME_LETTERS, PORTS, SHAPES
from atari_port.modes.classic.pictures.pages.player import Detail, PlayerPage
from atari_port.modes.classic.screens.help.explanations import explain_level
from atari_port.ui.host import BACK_BUTTON, Callback, Entry, Guide, Host, Stage, Topic
from atari_port.ui.input.controls import COMMON_KEYS, DIRECTIONS, Control
from atari_port.ui.input.letters import CHARACTERS, name_letters
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.thumbs import Thumb, Thumbs, sideways
from atari_port.ui.widgets.text import TextPrompt
from atari_port.video import Box, Button, Overlay, Place

_LAST = NAME_LENGTH - 1
_LEVEL_STEPS = {Control.LEFT: -1, Control.RIGHT: 1, Control.UP: -3, Control.DOWN: 3}
_NEEDED = (*DIRECTIONS, Control.FIRE, Control.BACK)


class PlayerStage(Stage):
    is_play = False
    _name: list[str]
    _cursor: int

    def __init__(self, host: Host, seat: int, on_done: Callback, on_back: Callback) -> None:
        self._host = host
        self._seat = seat
        self._on_done = on_done
        self._on_back = on_back
        player = host.settings.players[seat]
        self._level = player.level
        self._port = player.port
        self._shape = player.shape or seat % SHAPES + 1
        self._rename(player.name)
        self._spelling = False  # by stick, for as long as its button is held

    def claims(self, press: Press) -> bool:
        """A key that types is text, unless it is the Atari's INVERSE or cannot be done without."""
        if press.from_pad or not (press.text or press.name in CHARACTERS):
            return False
        if press.name == "backquote" and press.control is Control.INVERSE:
            return bool(name_letters(press.name, press.text))
        return press.control not in _NEEDED or any(
            control is press.control and name in COMMON_KEYS and name not in CHARACTERS
            for name, control in self._host.settings.all_keys.items()
        )

    def press(self, press: Press) -> None:
        if press.typed and not (press.control is Control.FIRE and press.stroke is Stroke.REPEAT):
            self._host.sound.effect(Effect.KEY_CLICK)
        if self.claims(press):
            self._type(name_letters(press.name, press.text) if press.typed else "")
        elif press.control is Control.FIRE:
            if press.stroke is (Stroke.TAP if press.from_pad else Stroke.DOWN):
                self._accept()
            self._spelling = press.from_pad
        elif press.typed and self._spelling:
            self._spell(press.control)
        elif press.typed:
            self._choose(press.control)

    def paste(self, text: str) -> None:
        letters = "".join(name_letters("", each) for each in " ".join(text.split()))
        self._type(letters[: NAME_LENGTH - self._cursor])

    def point(self, mouse: Pointing) -> Control | None:
        if mouse.clicked and isinstance(mouse.target, Level):
            self._level = mouse.target
            self._host.sound.effect(Effect.KEY_CLICK)
        elif mouse.clicked and mouse.target is Detail.NAME:
            self._ask_for_name()
        elif mouse.clicked and isinstance(mouse.target, Detail):
            return Control.NEXT if mouse.target is Detail.PORT else Control.OPTION
        return super().point(mouse)

    def buttons(self) -> Sequence[Button]:
        return (BACK_BUTTON, Button("Go on", Control.FIRE), Button("Name", Detail.NAME))

    def thumbs(self) -> Thumbs:
        name, driver = "".join(self._name).strip().capitalize(), self._level.name.capitalize()
        lines = (
            Thumb(f"Driver\t{driver}", Control.RIGHT, turn=sideways),
            Thumb(f"Name\t{name}", Detail.NAME),
            Thumb(f"Shape\t{self._shape}", Control.OPTION),
            Thumb(f"Joystick port\t{self._port}", Control.NEXT),
        )
        note = f"Tank {self._seat + 1} of {self._host.settings.player_count}"
        return Thumbs(Thumb("Go on", Control.FIRE), lines=lines, note=note)

    def overlays(self) -> Sequence[Overlay]:
        host, (name, text) = self._host, self.topic()
        return (Box((text,), name, place=Place.BOTTOM),) if host.mouse.in_use else ()

    def topic(self) -> Topic:
        return explain_level(self._level)

    def entries(self) -> Sequence[Entry]:
        return (Entry("Back to the options", self._on_back),)

    def tick(self) -> None:
        self._spelling &= self._host.presses.is_held(Control.FIRE)

    def page(self) -> PlayerPage:
        return PlayerPage(
            self._seat,
            "".join(self._name).capitalize(),
            self._cursor,
            self._level,
            self._port,
            self._shape,
            self._host.settings.options.teams,
        )

    def guide(self) -> Guide:
        return (
            (DIRECTIONS, "human or computer"),
            ((), "Type a name, or hold the stick's button and spell it with the stick."),
            ((Control.NEXT,), "joystick port"),
            ((Control.OPTION,), "tank shape"),
            ((Control.FIRE,), "go on"),
            ((Control.BACK,), "back to the options"),
        )

    def _ask_for_name(self) -> None:
        host, name = self._host, "".join(self._name).strip().capitalize()
        title = f"Name of tank {self._seat + 1}"
        host.open(
            TextPrompt(host, title, self._rename, name, limit=NAME_LENGTH, letters=NAME_LETTERS)
        )

    def _type(self, letters: str) -> None:
        for letter in letters:
            self._name[self._cursor] = letter
            self._cursor = min(self._cursor + 1, _LAST)

    def _rename(self, name: str) -> None:
        self._name = list(name.lower().ljust(NAME_LENGTH))
        self._cursor = min(len(name), _LAST)

    def _choose(self, control: Control) -> None:
        match control:
            case Control.NEXT | Control.PREVIOUS:
                self._port = self._port % PORTS + 1
            case Control.INVERSE | Control.OPTION:
                self._shape = self._shape % SHAPES + 1
            case Control.ERASE:
                if self._cursor > 0 and (self._cursor < _LAST or self._name[_LAST] == " "):
                    self._cursor -= 1
                self._name[self._cursor] = " "
            case Control.BACK:
                self._on_back()
            case _:
                self._level = Level((self._level + _LEVEL_STEPS.get(control, 0)) % len(Level))

    def _spell(self, control: Control) -> None:
        match control:
            case Control.RIGHT:
                self._cursor = min(self._cursor + 1, _LAST)
            case Control.LEFT:
                self._name[self._cursor] = " "
                self._cursor = max(self._cursor - 1, 0)
            case Control.UP | Control.DOWN:
                index = NAME_LETTERS.index(self._name[self._cursor])
                index += 1 if control is Control.UP else -1
                self._name[self._cursor] = NAME_LETTERS[index % len(NAME_LETTERS)]

    def _accept(self) -> None:
        settings = self._host.settings
        players = list(settings.players)
        players[self._seat] = replace(
            players[self._seat],
            level=self._level,
            name="".join(self._name).strip().capitalize(),
            shape=self._shape,
            port=self._port,
        )
        settings.players = tuple(players)
        self._host.sound.effect(Effect.NEXT_PLAYER)
        self._on_done()
