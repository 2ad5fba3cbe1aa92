"""The title screen."""

from collections.abc import Sequence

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


class TitleStage(Stage):
    is_play = dims_under_dialogs = False

    def __init__(self, host: Host, entries: Sequence[Entry], cursor: int) -> None:
        self._host = host
        self._menu = Chooser(entries, menu_rows(len(entries)), cursor)
        self._landscape = new_landscape(host.content)
        host.sound.tune(Tune.MENU)

    def press(self, press: Press) -> None:
        if (press.control, press.stroke) == (Control.BACK, Stroke.DOWN):
            self._host.open(PauseMenu(self._host))
        else:
            self._menu.press(press)

    def point(self, mouse: Pointing) -> Control | None:
        return self._menu.point(mouse)

    def page(self) -> TitlePage:
        menu = self._menu
        if self._host.dialogs:  # its menu makes way
            return TitlePage(self._landscape, self._host.frame, ("",) * len(menu.labels), None)
        return TitlePage(
            self._landscape, self._host.frame, menu.labels, menu.cursor, menu.selected.about
        )

    def buttons(self) -> Sequence[Button]:
        return ()

    def thumbs(self) -> Thumbs:
        return self._menu.thumbs()

    def guide(self) -> Guide:
        return (
            (DIRECTIONS, "choose"),
            ((Control.FIRE,), "go there"),
            ((), "The mouse works everywhere. Its right button goes back."),
        )
