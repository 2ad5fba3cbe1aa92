"""The title screen."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from atari_port.audio import Tune
from atari_port.core import Art, Game, Level, Options, Player, Scene, Screen, Setup
from atari_port.core.setup import MAX_PLAYERS
from atari_port.core.setup_json import fresh_seed
from atari_port.ui.dialogs.pause import PauseMenu
from atari_port.ui.host import Entry, Guide, Host, Stage
from atari_port.ui.input.controls import DIRECTIONS, Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.thumbs import Thumbs
from atari_port.ui.widgets.chooser import Chooser
from atari_port.video import Button, TitlePage
from atari_port.video.title import menu_rows


def new_landscape(art: Art) -> Screen:
    game = Game(Setup(fresh_seed(), Options(), (Player(Level.HUMAN),) * MAX_PLAYERS), art)
    game.draw_scene(Scene.TITLE)
    return game.screen


class Group(NamedTuple):
    """A line that leads to further ones, which are asked for only when it is opened."""

    name: str
    entries: Callable[[], Iterable[Entry]]
    about: str


class TitleStage(Stage):
    is_play = dims_under_dialogs = False

    def __init__(self, host: Host, lines: Iterable[Entry | Group]) -> None:
        self._host = host
        self._first_page = self._menu = _chooser([self._entry(line) for line in lines])
        self._heading = ""  # of the open group
        self._landscape = new_landscape(host.content)
        host.sound.tune(Tune.MENU)

    def press(self, press: Press) -> None:
        if (press.control, press.stroke) != (Control.BACK, Stroke.DOWN):
            self._menu.press(press)
        elif self._heading:
            self._close_group()
        else:
            self._host.open(PauseMenu(self._host))

    def point(self, mouse: Pointing) -> Control | None:
        return self._menu.point(mouse)

    def page(self) -> TitlePage:
        menu, frame = self._menu, self._host.frame
        if self._host.dialogs:  # its menu makes way
            return TitlePage(self._landscape, frame, cursor=None)
        about = menu.selected.about
        return TitlePage(self._landscape, frame, menu.labels, menu.cursor, about, self._heading)

    def buttons(self) -> Sequence[Button]:
        return ()

    def thumbs(self) -> Thumbs:
        return replace(self._menu.thumbs(), note=self._heading)

    def guide(self) -> Guide:
        return (
            (DIRECTIONS, "choose"),
            ((Control.FIRE,), "go there"),
            ((), "The mouse works everywhere. Its right button goes back."),
        )

    def _entry(self, line: Entry | Group) -> Entry:
        if isinstance(line, Entry):
            return line
        return Entry(f"{line.name}...", partial(self._open_group, line), line.about)

    def _open_group(self, group: Group) -> None:
        self._menu = _chooser([*group.entries(), Entry("Back", self._close_group)])
        self._heading = group.name

    def _close_group(self) -> None:
        self._menu, self._heading = self._first_page, ""


def _chooser(entries: Sequence[Entry]) -> Chooser:
    return Chooser(entries, menu_rows(len(entries)))
