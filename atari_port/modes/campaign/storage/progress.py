"""What the campaign remembers besides its squads, which have a file each."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from atari_port.files.records import Within
from atari_port.kit.progress import Progress
from atari_port.modes.campaign.rules.battle import Battle


@dataclass(frozen=True)
class CampaignProgress(Progress[Battle]):
    taught: bool = False
    arsenal: Annotated[str, Within(0, 300)] = ""  # its label, if it is not the built-in one

    @property
    def needs_lesson(self) -> bool:
        return not self.taught

    def after(self, game: Battle, seats: tuple[int, ...]) -> Self:
        return replace(self, taught=True)
