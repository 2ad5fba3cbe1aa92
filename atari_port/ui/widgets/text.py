"""Asks for a line of text."""

from collections.abc import Callable

from atari_port.errors import ScorchError
from atari_port.ui.host import Callback, Dialog, Host
from atari_port.ui.input.controls import DIRECTIONS, STEPS_RIGHT, Control
from atari_port.ui.input.letters import CHARACTERS, plain_letters
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.thumbs import TextField, Thumb, Thumbs
from atari_port.ui.widgets.pasting import paste_into
from atari_port.video import BOX_COLUMNS, Box, Button, literal
from atari_port.video.font import inverse

_LETTERS = ("abcdefghijklm", "nopqrstuvwxyz", "0123456789.", ",:-_/'!?@")
_COMMANDS = ("Space", "Shift", "Erase", "Paste", "Cancel", "OK")
_SPACE, _SHIFT, _ERASE, _PASTE, _CANCEL, _DONE = _COMMANDS
_SHOWN_LETTERS = 3 * BOX_COLUMNS
_MARKUP = "{}"
_TYPESET = str.maketrans(
    "\u2018\u2019\u201c\u201d\u2013\u2014\u00a0", "''\"\"-- "
)  # as phones make them


class TextPrompt(Dialog):
    """Keys type. A stick or the mouse picks from the keys that the box shows.

    The box is closed when `on_done` is called. If that raises a ScorchError, the box comes back
    with the text and the message. `letters` are the only characters allowed, in lower case.
    A phone's keyboard may correct the text only if it `is_prose`. `about` stands under the text
    whenever there is no `note` of something wrong.
    """

    def __init__(
        self,
        host: Host,
        title: str,
        on_done: Callable[[str], None],
        text: str = "",
        *,
        limit: int = BOX_COLUMNS - 1,
        letters: str | None = None,
        is_prose: bool = False,
        about: str = "",
        note: str = "",
        on_cancel: Callback | None = None,
    ) -> None:
        self._host = host
        self._title = title
        self._on_done = on_done
        self._limit = limit
        self._letters = letters
        self._is_prose = is_prose
        self._on_cancel = on_cancel
        self._text, self._caret = "", 0
        self._type(text)
        self._about, self._note = about, self._worded(note)
        self._shifted = False
        rows = (*_LETTERS, _COMMANDS)
        self._rows = [keys for row in rows if (keys := [key for key in row if self._offers(key)])]
        self._cursor: tuple[int, int] | None = None  # row and column, once a stick is used

    def claims(self, press: Press) -> bool:
        return not press.from_pad and bool(press.text or press.name in CHARACTERS)

    def press(self, press: Press) -> None:
        if not press.typed:
            return
        is_new = press.stroke is Stroke.DOWN
        if self.claims(press):
            self._cursor = None
            is_letter = len(press.name) == 1 and press.name.isalpha()  # its text may come late
            self._type(press.text or (press.name if is_letter else ""))
        elif press.control in STEPS_RIGHT and self._text and not (press.from_pad or self._cursor):
            self._caret = min(max(self._caret + STEPS_RIGHT[press.control], 0), len(self._text))
        elif press.control in DIRECTIONS:
            self._move(press.control)
        elif press.control in (Control.ERASE, Control.NEXT):
            self._strike(_ERASE)
        elif press.control is Control.BACK and is_new:
            self._strike(_CANCEL)
        elif press.control is Control.FIRE and is_new:
            row, column = self._cursor or (-1, -1)
            self._strike(self._rows[row][column])

    def paste(self, text: str) -> None:
        self._cursor = None
        self._insert(" ".join(text.split()))

    def answer(self, text: str) -> None:
        """As if that had been typed in place of all the rest, and then OK."""
        self._retype(text)
        self._finish()

    def point(self, mouse: Pointing) -> Control | None:
        """A click that misses the box does not throw the text away."""
        if mouse.clicked and isinstance(mouse.target, str):
            self._cursor = None
            self._strike(mouse.target)
        return Control.BACK if mouse.usual_control is Control.BACK else None

    def thumbs(self) -> Thumbs:
        is_number = self._letters is not None and self._letters.isdecimal()
        field = TextField(self._text, self._retype, is_number, self._is_prose)
        return Thumbs(Thumb(_DONE, _DONE), text=field, note=f"{self._title}\n{self._footer}")

    def box(self) -> Box:
        if self._host.mouse.is_finger:
            return Box(self._lines, self._title, self._footer)
        buttons = tuple(
            tuple(
                Button(self._cased(key), key, (row, column) == self._cursor)
                for column, key in enumerate(keys)
            )
            for row, keys in enumerate(self._rows)
        )
        return Box(self._lines, self._title, self._footer, buttons=buttons)

    @property
    def _footer(self) -> str:
        return self._note or self._about

    @property
    def _lines(self) -> tuple[str, ...]:
        """As much of the text as there is room for, with the caret in it."""
        text, caret, width = f"{self._text} ", self._caret, min(self._limit + 1, BOX_COLUMNS)
        text = text[:caret] + inverse(text[caret]) + text[caret + 1 :]
        first = max(0, min(caret, len(text) - _SHOWN_LETTERS))
        text = text[first : first + _SHOWN_LETTERS]
        return tuple(text[at : at + width].ljust(width) for at in range(0, len(text), width))

    def _worded(self, problem: str) -> str:
        return literal(self._host.worded(problem)).replace("It: ", "It ", 1)

    def _allows(self, letter: str) -> bool:
        is_wanted = self._letters is None or letter.lower() in self._letters
        return is_wanted and letter.isprintable() and letter not in _MARKUP

    def _offers(self, key: str) -> bool:
        return self._allows(" ") if key == _SPACE else key in _COMMANDS or self._allows(key)

    def _cased(self, key: str) -> str:
        return key.upper() if self._shifted and key not in _COMMANDS else key

    def _type(self, text: str) -> None:
        taken = "".join(filter(self._allows, text))[: self._limit - len(self._text)]
        self._text = self._text[: self._caret] + taken + self._text[self._caret :]
        self._caret += len(taken)

    def _retype(self, text: str) -> None:
        self._text, self._caret = "", 0
        self._insert(text)

    def _insert(self, text: str) -> None:
        """It has come all at once, so a note says what is not taken."""
        spelled = [
            each if self._allows(each) else plain_letters(each) or each
            for each in text.translate(_TYPESET)
        ]
        typed = "".join(spelled)
        self._note, room = "", self._limit - len(self._text)
        self._type(typed)
        if refused := next((each for each in typed.strip() if not self._allows(each)), None):
            self._note = f"{literal(refused).strip() or 'A space'} is left out"
        elif len(typed.rstrip()) > room:
            self._note = f"Only the first {self._limit} letters are kept"

    def _move(self, direction: Control) -> None:
        if self._cursor is None:
            self._cursor = (0, 0)
            return
        row, column = self._cursor
        step = 1 if direction in (Control.DOWN, Control.RIGHT) else -1
        if direction in (Control.LEFT, Control.RIGHT):
            self._cursor = row, (column + step) % len(self._rows[row])
        else:
            new = (row + step) % len(self._rows)
            self._cursor = (
                new,
                (2 * column + 1) * len(self._rows[new]) // (2 * len(self._rows[row])),
            )

    def _strike(self, key: str) -> None:
        if key == _DONE:
            self._finish()
        elif key == _CANCEL:
            self._host.close()
            if self._on_cancel:
                self._on_cancel()
        elif key == _PASTE:
            paste_into(self._host, self)
        elif key == _ERASE:
            kept = max(self._caret - 1, 0)
            self._text, self._caret = self._text[:kept] + self._text[self._caret :], kept
        elif key == _SHIFT:
            self._shifted = not self._shifted
        else:
            self._type(" " if key == _SPACE else self._cased(key))
            self._shifted = False

    def _finish(self) -> None:
        self._host.close()
        try:
            self._on_done(self._text.strip())
        except ScorchError as error:
            self._note = self._worded(str(error))
            self._host.open(self)
