"""The part of Screens that is the same for every FieldGame."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, Generic

from atari_port.content import ContentPack
from atari_port.core.setup_json import fresh_seed
from atari_port.kit.mode import FieldMode
from atari_port.kit.rules.game import F
from atari_port.kit.rules.orders import STOP
from atari_port.replay.projection import Pictures, pictures_of
from atari_port.replay.saves import Save
from atari_port.replay.unsaved import Rematch
from atari_port.session import Session
from atari_port.session.mode import S
from atari_port.ui.flow import TO_THE_LOBBY, Flow, Screens
from atari_port.ui.host import Entry, Host, Stage
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.widgets.form_page import FormStage, Lines
from atari_port.ui.widgets.notice import Notice
from atari_port.video import Page, Place


class FieldScreens(Screens, Generic[S, F]):
    mode: FieldMode[S, F, Any]  # for new games; one that is being played has its own edition

    def __init__(self, host: Host, flow: Flow) -> None:
        super().__init__(host, flow)
        self.mode = self.mode.newest()

    @cached_property
    def pictures(self) -> Pictures[F]:
        return pictures_of(self.mode)

    @abstractmethod
    def stage(self, live: LiveGame[F]) -> Stage: ...

    @abstractmethod
    def game_over(self, live: LiveGame[F]) -> None:
        """Called once, when the last of the game has been shown. It may use `sum_up`."""

    def start(self, setup: S) -> None:
        self.flow.play(Save(Session(self.mode, setup, self.host.content)))

    def start_again(self, live: LiveGame[F], **options: object) -> None:
        """From the box that sums up that game: with a new seed, and these options changed."""
        last: Any = self.mode.renewed(live.session.setup, live.session.mode.edition)
        self.start_rematch(
            replace(last, seed=fresh_seed(), options=replace(last.options, **options))
        )

    def start_rematch(self, setup: S) -> None:
        """As `start`, but the game is saved only once it has really begun."""
        self.flow.play(Rematch(Session(self.mode, setup, self.host.content), _has_begun))

    def play(self, live: LiveGame[F]) -> None:
        self.host.show(self.stage(live))
        self.host.sound.tune(self.pictures.tune)

    def show_choices(
        self, title: str, lines: Lines, backdrop: Callable[[], Page], place: Place = Place.CENTRE
    ) -> None:
        """The form on which a game is chosen."""
        self.host.show(FormStage(self.host, title, lines, backdrop, self.flow.show_title, place))
        self.host.sound.tune(self.pictures.tune)

    def preview(self, setup: S) -> Page:
        """How that game would begin, as a backdrop. The set-up must be hashable."""
        return _preview(self.mode, setup, self.host.content)

    def sum_up(self, title: str, lines: Sequence[str], *choices: Entry) -> None:
        self.show_result(title, lines, [*choices, Entry("Menu", self.flow.leave)])

    def show_result(self, title: str, lines: Sequence[str], choices: Sequence[Entry]) -> None:
        """In a room the choices make way for the lobby, which offers the next game."""
        host, flow = self.host, self.flow
        assert flow.live
        choices = [Entry(TO_THE_LOBBY, flow.leave)] if flow.room else choices
        host.open(Notice(host, title, lines, choices, flow.looks_back(flow.live)))


def _has_begun(session: Session[F]) -> bool:
    """A person has given an order, or the game has run its course without one."""
    game, orders = session.game, session.commands_since()
    return any(order.seat in game.people for order in orders) or (game.over and STOP not in orders)


@lru_cache(maxsize=1)
def _preview(mode: FieldMode[Any, Any, Any], setup: Any, content: ContentPack) -> Page:
    game = mode.start(setup, content)
    return pictures_of(mode).page(game, game.screen, 0)
