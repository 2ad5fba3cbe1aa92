"""The lines of Siege's menu that choose a level, a hero and a village of the player's own."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from atari_port.kit.rules.contenders import Skill
from atari_port.modes.siege.pictures.wording import WORDS
from atari_port.modes.siege.rules.edition import SiegeEdition
from atari_port.modes.siege.rules.setup import Hero, SiegeOptions, village_fault
from atari_port.modes.siege.storage.progress import SiegeProgress
from atari_port.ui.dialogs.plans import choose_map
from atari_port.ui.host import Entry, Host
from atari_port.ui.widgets.form_page import Dial
from atari_port.video import literal

_OWN_VILLAGE = "The level's own"


class LevelChoices:
    def __init__(
        self, host: Host, edition: SiegeEdition, bests: SiegeProgress, last: SiegeOptions
    ) -> None:
        """It begins at the first level that is not won, with the last game's hero and map."""
        self._host, self._edition, self._bests = host, edition, bests
        unwon = (level for level in edition.levels if not bests.of(level))
        self.options = SiegeOptions(next(unwon, edition.levels[-1]), last.hero, last.map)

    def lines(self, start: Callable[[SiegeOptions, Skill], None]) -> Sequence[Entry | Dial]:
        options, levels = self.options, {n: str(n) for n in self._edition.levels}
        count = self._edition.figures.defences_by_level[options.level - 1]
        best = 0 if options.map else self._bests.of(options.level)
        about = f"{count} cannons and {count} towers" + (f"; best {best}" if best else "")
        heroes = {hero: hero.value.capitalize() for hero in Hero}
        village = literal(options.map.name) if options.map else _OWN_VILLAGE
        return (
            Entry(
                "Play a level", partial(start, options, Skill.HUMAN), "With an army that is given"
            ),
            Dial("Level", levels, options.level, self._chooser("level"), about),
            Dial(
                "Hero", heroes, options.hero, self._chooser("hero"), WORDS[options.hero.value].line
            ),
            Entry(f"Village \t{village}", self._choose_village, "Make more in the map editor"),
            Entry("Watch the computer", partial(start, options, Skill.CYBORG)),
        )

    def _choose_village(self) -> None:
        take = self._chooser("map")
        own = Entry(_OWN_VILLAGE, partial(take, None), "Yours need a town hall and 3 entries")
        choose_map(
            self._host,
            take,
            suits=lambda plan: not village_fault(plan),
            first=(own,),
            title="Village",
        )

    def _chooser(self, name: str) -> Callable[[Any], None]:
        def choose(value: Any) -> None:
            self.options = replace(self.options, **{name: value})

        return choose
