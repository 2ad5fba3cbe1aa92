"""Which battle aids show, and what. They know only the witness's game and the screen in view."""

from collections.abc import Iterator, Mapping

from atari_port.core import Phase, Screen
from atari_port.modes.classic.pictures.pages.aids import (
    AidsPage,
    Damage,
    Energy,
    Next,
    Outline,
    Trace,
)
from atari_port.modes.classic.rules.simulation import ClassicGame
from atari_port.modes.classic.screens.help import sightings
from atari_port.modes.classic.screens.help.witness import Witness
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.settings.values import Settings
from atari_port.video.marks import Spot, seat_colour


class Aids:
    def __init__(self, settings: Settings, live: LiveGame[ClassicGame], witness: Witness) -> None:
        self._settings = settings
        self._live = live
        self._witness = witness
        self._names = live.game.names

    @property
    def plays_fast(self) -> bool:
        """Once the round has lost all its people. A game that never had any is there to watch."""
        witness = self._witness
        if not (self._settings.shown.aid_fast_play and witness.in_round and witness.game.people):
            return False
        return not any(witness.tanks[seat].energy for seat in witness.game.people)

    def page(self, screen: Screen) -> AidsPage:
        on = self._settings.shown
        if not (self._witness.in_round and screen.byte("lit")):
            return AidsPage()
        corners = dict(self._corners(screen)) if on.aid_outline or on.aid_energy else {}
        return AidsPage(
            self._trace() if on.aid_path else None,
            list(self._outlines(screen, corners)) if on.aid_outline else (),
            list(self._energies(corners)) if on.aid_energy else (),
            list(self._damages(screen)) if on.aid_damage else (),
            self._next() if on.aid_next else None,
            sightings.shells_above(screen) if on.aid_high_shell and self._is_playing else (),
            self.plays_fast,
        )

    @property
    def _game(self) -> ClassicGame:
        return self._witness.game

    @property
    def _is_playing(self) -> bool:
        return self._live.playback.busy

    def _colour(self, seat: int) -> int:
        return seat_colour(seat, self._game.setup.options.teams)

    def _trace(self) -> Trace | None:
        """It stays while the next shot flies, so that the two can be compared."""
        seat = self._game.mover
        shot = self._witness.shots.get(seat)
        if shot and self._game.phase is Phase.AIM and seat in self._witness.own_seats:
            return Trace(*shot, self._colour(seat))
        return None

    def _corners(self, screen: Screen) -> Iterator[tuple[int, Spot]]:
        for seat in self._witness.standing:
            if corner := sightings.corner_of(screen, seat):
                yield seat, corner

    def _outlines(self, screen: Screen, corners: Mapping[int, Spot]) -> Iterator[Outline]:
        """Only what is on the screen is outlined, so an outline goes when its shield does."""
        game = self._game
        tanks, lengths = self._witness.tanks, game.barrel_lengths
        for seat, corner in corners.items():
            tank = tanks[seat]
            if corner != (tank.x & ~1, tank.y):
                continue
            if seat == game.mover and self._is_playing and game.phase is not Phase.SPY:
                tank = sightings.as_in_status(tank, screen)
            fittings = sightings.fittings_of(tank, lengths[seat])
            shield, barrel = (each if sightings.is_drawn(screen, each) else () for each in fittings)
            yield Outline(shield, barrel, self._colour(seat))

    def _energies(self, corners: Mapping[int, Spot]) -> Iterator[Energy]:
        tanks = self._witness.tanks
        for seat, corner in corners.items():
            yield Energy(corner, tanks[seat].energy, self._colour(seat))

    def _damages(self, screen: Screen) -> Iterator[Damage]:
        for seat, amount, age in self._witness.blows:
            tank = self._witness.tanks[seat]
            yield Damage(sightings.corner_of(screen, seat) or (tank.x, tank.y), amount, age)

    def _next(self) -> Next | None:
        seat = self._witness.next_seat
        return None if seat is None else Next(self._names[seat], self._colour(seat))
