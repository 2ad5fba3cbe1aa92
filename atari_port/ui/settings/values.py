"""All that is remembered from one run to the next, apart from the match."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from atari_port.core import Level, Options, Player
from atari_port.core.setup import MAX_PLAYERS
from atari_port.ui.input.controls import (
    DEFAULT_BUTTONS,
    DEFAULT_KEYS,
    Bindings,
    lost_on_keys,
    lost_on_pads,
    usable,
)
from atari_port.video import Scheme, Standard, View

MAX_VOLUME = 10
PLAYER_COUNTS = range(2, MAX_PLAYERS + 1)
# The original seats six humans. A newcomer is more likely to be alone.
FIRST_PLAYERS = (Player(Level.HUMAN), *[Player(Level.SHOOTER)] * (MAX_PLAYERS - 1))

AIDS = (
    "aid_path",
    "aid_energy",
    "aid_damage",
    "aid_next",
    "aid_outline",
    "aid_high_shell",
    "aid_fast_play",
    "aid_shop",
)

LIVELY_COLOURS = Scheme.RAINBOW

_SWITCH = (False, True)
VALUES: Mapping[str, Sequence[object]] = {
    "view": tuple(View),
    "fullscreen": _SWITCH,
    "whole_number_scaling": _SWITCH,
    "square_pixels": _SWITCH,
    "palette": tuple(Standard),
    "colours": tuple(Scheme),
    "reduced_flashing": _SWITCH,
    "music": _SWITCH,
    "effects": _SWITCH,
    "volume": range(MAX_VOLUME + 1),
    "hint": _SWITCH,
    **dict.fromkeys(AIDS, _SWITCH),
    "aids_offered": _SWITCH,
    "player_count": PLAYER_COUNTS,
}


@dataclass
class Settings:
    """No field is changed in place, so a shallow copy is a snapshot."""

    view: View = View.NATIVE
    fullscreen: bool = False
    whole_number_scaling: bool = True
    square_pixels: bool = False  # in the small view, whose pixels are otherwise twice as wide
    palette: Standard = Standard.PAL
    colours: Scheme = Scheme.GREYS
    reduced_flashing: bool = False
    music: bool = True
    effects: bool = True
    volume: int = 7
    hint: bool = True
    aid_path: bool = False
    aid_energy: bool = False
    aid_damage: bool = False
    aid_next: bool = False
    aid_outline: bool = False
    aid_high_shell: bool = False
    aid_fast_play: bool = False
    aid_shop: bool = False
    aids_offered: bool = False
    player_count: int = PLAYER_COUNTS[0]
    options: Options = field(default_factory=Options)
    players: tuple[Player, ...] = FIRST_PLAYERS  # every seat, taken or not
    keys: Bindings = field(default_factory=dict)  # where they differ from the defaults
    buttons: Bindings = field(default_factory=dict)
    sdl_mappings: tuple[str, ...] = ()
    view_for_this_run: View | None = field(default=None, compare=False)
    lent: Mapping[str, Any] = field(default_factory=dict, compare=False)  # for one game, by name
    was_stored: bool = field(default=False, compare=False)

    @property
    def shown(self) -> "Settings":
        """To be read only: with what is lent in place of the player's own."""
        return replace(self, **self.lent) if self.lent else self

    def lend_colour_and_aids(self) -> None:
        """They are not stored, and each lasts until the game ends or the player changes it."""
        self.lent = {"colours": LIVELY_COLOURS, **dict.fromkeys(AIDS, True)}

    @property
    def shown_view(self) -> View:
        return self.view_for_this_run or self.view

    @property
    def all_keys(self) -> Bindings:
        return usable(DEFAULT_KEYS, self.keys, lost_on_keys)

    @property
    def all_buttons(self) -> Bindings:
        return usable(DEFAULT_BUTTONS, self.buttons, lost_on_pads)

    def step(self, name: str, step: int) -> None:
        """Move a setting along its VALUES. Numbers stop at their ends, and the rest go round."""
        if name == "view":
            self.view, self.view_for_this_run = self.shown_view, None
        values = VALUES[name]
        index = values.index(getattr(self.shown, name)) + step
        if isinstance(values, range):
            index = min(max(index, 0), len(values) - 1)
        self._choose(name, values[index % len(values)])

    def switch_aids(self, on: bool) -> None:
        for name in AIDS:
            self._choose(name, on)

    def reset_match(self) -> None:
        self.options, self.player_count, self.players = Options(), PLAYER_COUNTS[0], FIRST_PLAYERS

    def _choose(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.lent = {other: lent for other, lent in self.lent.items() if other != name}


def spelling(value: object) -> object:
    """One of the VALUES as the settings file and the menu write it."""
    if isinstance(value, Scheme) or value is View.NATIVE:
        return value.name.lower()
    return value.value if isinstance(value, View | Standard) else value
