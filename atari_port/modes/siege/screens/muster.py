"""Hiring an army on a budget, with the village in view."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from atari_port.audio import Effect
from atari_port.kit.screens.main import FieldScreens
from atari_port.kit.screens.stage import FieldStage
from atari_port.modes.siege.pictures.dashboard import Part, icon
from atari_port.modes.siege.pictures.wording import WORDS
from atari_port.modes.siege.rules import game as orders
from atari_port.modes.siege.rules.army import WARES, Ware
from atari_port.modes.siege.rules.figures import Structure
from atari_port.modes.siege.rules.game import SiegeGame
from atari_port.modes.siege.rules.look import ARMY, COLOURS
from atari_port.modes.siege.rules.setup import ENTRIES, HEROES, Hero
from atari_port.modes.siege.screens.muster_page import MusterPage
from atari_port.ui.host import Entry, Guide, Topic
from atari_port.ui.input.controls import STEPS_DOWN, STEPS_RIGHT, Control
from atari_port.ui.input.mouse import Gesture, Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.play.lesson import with_keys
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.thumbs import Thumb, Thumbs
from atari_port.ui.widgets.menu import Menu
from atari_port.video import Button, Hint, Overlay
from atari_port.video.dashboard import Tile

_HERO, _ENTRY, _FIRST_WARE = range(3)  # the places of the tiles
_PLACES = _FIRST_WARE + len(WARES)
_COLOURS = {
    Ware.RAGE: 0x38,
    Ware.HEAL: 0xCA,
    Ware.MISSILE: 0x0A,
    Ware.DIGGER: 0x0A,
    Ware.DIRT: 0x18,
    Ware.NUKE: 0x2A,
}
_HINT = "<left><right> pick <up><down> hire <next> spy <fire> march"


class MusterStage(FieldStage[SiegeGame]):
    """It makes way for the siege itself once the army has marched."""

    def __init__(self, screens: FieldScreens[Any, SiegeGame], live: LiveGame[SiegeGame]) -> None:
        super().__init__(screens, live)
        assert live.game.raid
        self._raid = live.game.raid
        self._cursor = _FIRST_WARE
        self._refusal = ""
        self._spied: Structure | None = None
        standing = {site.kind for site in live.game.village.sites}
        self._sights = [kind for kind in (*COLOURS, Structure.RAMPART) if kind in standing]

    def tick(self) -> None:
        super().tick()
        if not self.game.is_mustering:
            self.screens.play(self.live)

    def press(self, press: Press) -> None:
        if press.typed and press.control in STEPS_RIGHT:
            self._select((self._cursor + STEPS_RIGHT[press.control]) % _PLACES)
        elif press.typed and press.control in STEPS_DOWN:
            self._turn(self._cursor, -STEPS_DOWN[press.control])
        elif press.stroke is not Stroke.DOWN:
            return
        elif press.control is Control.NEXT:
            sights = [None, *map(Structure, self._sights), None]
            self._spied = sights[sights.index(self._spied) + 1]
        elif press.control in (Control.FIRE, Control.PICK):
            self._offer_to_march()
        elif press.control is Control.BACK:
            self.screens.flow.leave()
        else:
            super().press(press)

    def point(self, mouse: Pointing) -> Control | None:
        match mouse.target, mouse.gesture:
            case Part("entry", entry), Gesture.CLICK:
                self._lead(self._hero, entry)
            case Part("tile", place), Gesture.HOVER if place != self._cursor:
                self._select(place)
            case Part("tile", place), Gesture.CLICK | Gesture.WHEEL_UP:
                self._turn(place, 1)
            case Part("tile", place), Gesture.RIGHT_CLICK | Gesture.WHEEL_DOWN:
                self._turn(place, -1)
        return None

    def page(self) -> MusterPage:
        tiles = [self._tile(place) for place in range(_PLACES)]
        heading, about = self._words(self._cursor)
        screen, refusal = self.live.playback.screen, self._refusal
        return MusterPage(screen, tiles, heading, refusal or about, bool(refusal), self._spied)

    def overlays(self) -> Sequence[Overlay]:
        is_shown = self.game.people and not self.host.mouse.in_use
        return (Hint(with_keys(self.host, _HINT)),) if is_shown else ()

    def buttons(self) -> Sequence[Button]:
        labels = {"March": Control.FIRE, "Fewer": Control.DOWN, "Back": Control.BACK}
        return [Button(*each) for each in labels.items()]

    def thumbs(self) -> Thumbs:
        if not self.game.people:
            return Thumbs().waiting()
        places = (place for place in range(_PLACES) if not self._is_locked(place))
        return Thumbs(
            Thumb("March", Control.FIRE),
            lines=[*map(self._line, places), Thumb("Read about the defences", Control.NEXT)],
            note=self._refusal or f"{self._left} left to spend",
            advice="Hire with the arrows beside each line. Touch a building to read about it.",
        )

    def topic(self) -> Topic:
        sights = (f"{kind.capitalize()}: {WORDS[kind].line}." for kind in self._sights)
        return Topic(self.game.village.name, " ".join((self._raid.objective.report, *sights)))

    def guide(self) -> Guide:
        return (
            ((Control.LEFT, Control.RIGHT), "pick a tile"),
            ((Control.UP, Control.DOWN), "hire one more, or one fewer"),
            ((Control.NEXT,), "read about the defences"),
            ((Control.FIRE, Control.PICK), "march"),
            ((Control.BACK,), "back to the war"),
        )

    @property
    def _hero(self) -> int:
        return HEROES.index(Hero(self.game.battle.hero.kind.value))

    @property
    def _left(self) -> int:
        return self._raid.budget - self._raid.war.cost(self.game.army)

    def _is_locked(self, place: int) -> bool:
        return place >= _FIRST_WARE and not self._raid.most(WARES[place - _FIRST_WARE])

    def _select(self, place: int) -> None:
        self._cursor, self._refusal, self._spied = place, "", None

    def _turn(self, place: int, step: int) -> None:
        self._select(place)
        if place == _HERO:
            self._lead((self._hero + step) % len(HEROES), self.game.entry)
        elif place == _ENTRY:
            self._lead(self._hero, (self.game.entry + step) % ENTRIES)
        else:
            self._hire(WARES[place - _FIRST_WARE], step)

    def _lead(self, hero: int, entry: int) -> None:
        if self.order(orders.LEAD, hero, entry):
            self.host.sound.effect(Effect.KEY_CLICK)

    def _hire(self, ware: Ware, step: int) -> None:
        count, most = self.game.army[ware] + step, self._raid.most(ware)
        if self.order(orders.HIRE, WARES.index(ware), count):
            self.host.sound.effect(Effect.PURCHASE if step > 0 else Effect.KEY_CLICK)
        elif step > 0 and most and self.game.people:
            self._refusal = f"Only {self._left} is left to spend"
            if count > most:
                self._refusal = f"An army can have no more than {most}"
            self.host.sound.effect(Effect.BUMP)

    def _offer_to_march(self) -> None:
        """The list is also a stick's way back."""
        host = self.host
        if not self.game.people:
            return

        def march() -> None:
            host.close()
            self.order(orders.MARCH)

        ways = [Entry("March", march), Entry("Change the army", host.close)]
        if not any(self.game.reserves):
            ways = [Entry("Hire troops first", host.close), Entry("March without any", march)]
        ways.append(Entry("Back to the war", self.screens.flow.leave))
        host.open(Menu(host, f"{self._left} left to spend" if self._left else "All is spent", ways))

    def _tile(self, place: int) -> Tile:
        tile = partial(Tile, target=Part("tile", place), is_chosen=place == self._cursor)
        if place == _HERO:
            kind = self.game.battle.hero.kind
            return tile(kind.capitalize(), icon(kind), 100, "")
        if place == _ENTRY:
            return tile("Entry", icon("flag"), 100, str(self.game.entry + 1))
        ware = WARES[place - _FIRST_WARE]
        if self._is_locked(place):
            return tile(ware.capitalize(), icon("lock", 0x06), 0, "")
        count, picture = self.game.army[ware], icon(ware, _COLOURS.get(ware, ARMY[-1]))
        return tile(ware.capitalize(), picture, 100 * count // self._raid.most(ware), f"x{count}")

    def _words(self, place: int) -> tuple[str, str]:
        if place == _HERO:
            kind = self.game.battle.hero.kind
            return f"Your hero is the {kind}", WORDS[kind].line
        if place == _ENTRY:
            return f"Your hero starts at entry {self.game.entry + 1}", "Troops can use all three"
        ware = WARES[place - _FIRST_WARE]
        offer = self._raid.war.offers[ware]
        terms = f"{offer.price} each, up to {offer.most}"
        if self._is_locked(place):
            terms = f"unlock in camp, {offer.unlocking} loot"
        return f"{ware.capitalize()}: {terms}", WORDS[ware].line

    def _line(self, place: int) -> Thumb:
        tile, about = self._tile(place), self._words(place)[1]
        label = f"{tile.name}\t{tile.figure}"
        if place == _HERO:
            label = f"Hero\t{tile.name}"
        elif place >= _FIRST_WARE:
            price = self._raid.war.offers[WARES[place - _FIRST_WARE]].price
            label = f"{tile.name} ({price})\t{tile.figure}"
        turn = partial(self._turn, place)
        return Thumb(label, tile.target, tile.is_chosen, about, turn)
