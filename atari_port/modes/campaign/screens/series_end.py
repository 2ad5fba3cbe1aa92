"""The end of a series' battle: counting it, and telling what follows."""

from functools import partial
from typing import Any

from atari_port.errors import ScorchError
from atari_port.kit.screens.progress import ProgressScreens
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.series import Series, series_of
from atari_port.modes.campaign.screens import series_words
from atari_port.modes.campaign.screens.series_home import show_series
from atari_port.modes.campaign.screens.series_room import RoomTable
from atari_port.modes.campaign.storage.series_store import SeriesStore
from atari_port.ui.host import Entry
from atari_port.ui.play.live_game import LiveGame

Screens = ProgressScreens[Any, Battle, Any]


def sum_up_series(screens: Screens, live: LiveGame[Battle], title: str) -> bool:
    """False if the battle counts in no series, as a copy of one does not."""
    if series_of(live.game.setup) is None:
        return False
    if not (series := (_in_room if live.is_shared else _at_home)(screens, live)):
        return False
    if series.is_over:
        lines = series_words.result_lines(series, SeriesStore(screens.host.warn).record())
        screens.sum_up(series_words.verdict(series), lines)
    else:
        shop = Entry("To the shop", partial(_go_on, screens, series))
        screens.show_result(title, [*series_words.battle_lines(series, live.game)], [shop])
    return True


def _at_home(screens: Screens, live: LiveGame[Battle]) -> Series | None:
    live.save()  # which finds out whether another window has played on
    store = SeriesStore(screens.host.warn)
    series = store.find(series_of(live.game.setup))
    if not series or series.game != live.saved_as:
        return None
    try:
        store.change(series, counted := series.after(live.game))
    except ScorchError as error:
        screens.host.warn(f"The battle is not counted yet; go back to it from its series. {error}")
        return None
    return counted


def _in_room(screens: Screens, live: LiveGame[Battle]) -> Series | None:
    table = RoomTable.of(screens, screens.flow.room.client) if screens.flow.room else None
    if not table or table.series.id != series_of(live.game.setup):
        return None
    series = table.series.after(live.game)  # in case the server has not said so yet
    table.note_result(series)
    return series


def _go_on(screens: Screens, series: Series) -> None:
    screens.flow.end_game()
    show_series(screens, series)
