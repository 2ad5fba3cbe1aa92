"""A player's level, name, port and shape (`EnterPlayerName`, `EnterNameByJoy`)."""

from dataclasses import replace

from atari_port.audio import Effect
from atari_port.core import Level
from atari_port.core.setup import NAME_LENGTH, NAME_LETTERS, PORTS, SHAPES
from atari_port.modes.classic.pages.player import PlayerPage
from atari_port.ui.controls import COMMON_KEYS, DIRECTIONS, Control
from atari_port.ui.host import Callback, Guide, Host, Stage
from atari_port.ui.letters import CHARACTERS, name_letters
from atari_port.ui.presses import Press, Stroke

_LAST = NAME_LENGTH - 1
_LEVEL_STEPS = {Control.LEFT: -1, Control.RIGHT: 1, Control.UP: -3, Control.DOWN: 3}
_NEEDED = (*DIRECTIONS, Control.FIRE, Control.BACK)


class PlayerStage(Stage):
    def __init__(self, host: Host, seat: int, on_done: Callback, on_back: Callback) -> None:
        self._host = host
        self._seat = seat
        self._on_done = on_done
        self._on_back = on_back
        player = host.settings.players[seat]
        self._level = player.level
        self._port = player.port
        self._shape = player.shape or seat % SHAPES + 1
        self._name = list(player.name.lower().ljust(NAME_LENGTH))
        self._cursor = min(len(player.name), _LAST)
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
            for letter in name_letters(press.name, press.text) if press.typed else "":
                self._name[self._cursor] = letter
                self._cursor = min(self._cursor + 1, _LAST)
        elif press.control is Control.FIRE:
            if press.stroke is (Stroke.TAP if press.from_pad else Stroke.DOWN):
                self._accept()
            self._spelling = press.from_pad
        elif press.typed and self._spelling:
            self._spell(press.control)
        elif press.typed:
            self._choose(press.control)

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
            ((Control.OPTION, Control.INVERSE), "tank shape"),
            ((Control.FIRE,), "go on"),
            ((Control.BACK,), "back to the options"),
        )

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
