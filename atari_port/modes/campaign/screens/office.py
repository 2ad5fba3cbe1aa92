"""The stage between battles, and the squad that is being looked after on it."""

from collections.abc import Callable

from atari_port.audio import Effect
from atari_port.errors import ScorchError
from atari_port.kit.screens.progress import ProgressScreens
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.edition import newest_edition
from atari_port.modes.campaign.rules.setup import Setup
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.screens.ledger import LedgerStage
from atari_port.modes.campaign.storage.progress import CampaignProgress
from atari_port.modes.campaign.storage.store import SquadStore
from atari_port.plans.arsenals import ArsenalPlan
from atari_port.ui.host import Callback
from atari_port.ui.widgets.menu import Question
from atari_port.ui.widgets.text import TextPrompt


class OfficeStage(LedgerStage):
    squad: Squad  # once one has been chosen

    def __init__(
        self,
        screens: ProgressScreens[Setup, Battle, CampaignProgress],
        arsenal: ArsenalPlan,
        start_afresh: Callable[[Squad | None], None],
        on_leave: Callback | None = None,
    ) -> None:
        super().__init__(screens.host, on_leave or screens.flow.show_title)
        self.screens = screens
        self.start_afresh = start_afresh  # at that squad's menu, or else at the list of squads
        self.store = SquadStore(self.host.warn)
        self.edition = newest_edition()
        self.arsenal = arsenal

    def title(self, subject: str) -> str:
        return f"{subject}\t${self.squad.money:,}"

    def keep(self, squad: Squad) -> None:
        """Every change is written at once. If another window was quicker, its squad stands."""
        try:
            self.store.change(self.squad, squad)
        except ScorchError:
            self._catch_up()
            raise
        if squad.money != self.squad.money:
            self.host.sound.effect(Effect.PURCHASE)
        self.squad = squad
        self.ledger.refresh()

    def doing(self, change: Callable[[Squad], Squad], *, then_back: bool = False) -> Callback:
        def do() -> None:
            self.keep(change(self.squad))
            if then_back:
                self.back()

        return do

    def asking(self, question: str, on_yes: Callback) -> Callback:
        def yes() -> None:
            self.host.close()
            try:
                on_yes()
            except ScorchError as error:
                self.host.tell(str(error))
            self.ledger.refresh()

        return lambda: self.host.open(Question(self.host, question, yes))

    def typing(self, title: str, text: str, limit: int, on_done: Callable[[str], None]) -> Callback:
        return lambda: self.host.open(TextPrompt(self.host, title, on_done, text, limit=limit))

    def _catch_up(self) -> None:
        stored = self.store.named(self.squad.name)
        if stored != self.squad:
            self.start_afresh(stored)
            self.host.tell(f"{self.squad.name} was changed elsewhere, so that was not done.")
