"""The title screen."""

from collections.abc import Sequence

from atari_port.audio import Tune
from atari_port.core import Art, Game, Level, Options, Player, Scene, Screen, Setup
from atari_port.core.setup import MAX_PLAYERS
from atari_port.core.setup_json import fresh_seed
from atari_port.ui.controls import Control
from atari_port.ui.dialogs.pause import PauseMenu
from atari_port.ui.host import Callback, Entry, Guide, Host, Stage
from atari_port.ui.presses import Press, Stroke
from atari_port.video import TitlePage


def new_landscape(art: Art) -> Screen:
    game = Game(Setup(fresh_seed(), Options(), (Player(Level.HUMAN),) * MAX_PLAYERS), art)
    game.draw_scene(Scene.TITLE)
    return game.screen


class TitleStage(Stage):
    def __init__(self, host: Host, entries: Sequence[Entry], on_done: Callback) -> None:
        self._host = host
        self._entries = entries
        self._on_done = on_done
        self._landscape = new_landscape(host.content)
        host.sound.tune(Tune.MENU)

    def press(self, press: Press) -> None:
        if press.stroke is not Stroke.DOWN:
            return
        if press.control is Control.BACK:
            self._host.open(PauseMenu(self._host))
        else:
            self._on_done()

    def page(self) -> TitlePage:
        return TitlePage(self._landscape, self._host.frame)

    def guide(self) -> Guide:
        return (((Control.FIRE,), "set up a game"), ((Control.BACK,), "replays, a demo"))

    def entries(self) -> Sequence[Entry]:
        return self._entries
