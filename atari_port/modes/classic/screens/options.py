"""The options screen (`Options`, `SelectNextGradient`)."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from atari_port.audio import Effect, Tune
from atari_port.core.option_words import OPTION_WORDS, in_words
from atari_port.core.setup import SHORT_ROUNDS, TEAM_PLAYERS, TEAM_ROUNDS
from atari_port.modes.classic.pictures.pages.options import (
    OPTION_ROWS,
    VARIANT_LINE,
    OptionsPage,
    OptionValue,
    values_of,
)
from atari_port.modes.classic.rules.variant import Variant
from atari_port.modes.classic.screens.help.explanations import explain_option
from atari_port.modes.classic.screens.variant_menu import TITLE, VariantMenu
from atari_port.ui.host import BACK_BUTTON, Callback, Entry, Guide, Host, Stage, Topic
from atari_port.ui.input.controls import Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.stages.title import new_landscape
from atari_port.ui.thumbs import Thumb, Thumbs, sideways
from atari_port.video import Button

# What Tab switches on each row, and what the help calls it. On other rows it changes the colours.
_TOGGLES = {
    "players": ("teams", "teams for 4 or 6"),
    "gravity": ("fast_soil", "fast soil"),
    "wind": ("wind_each_turn", "changing wind"),
    "mountain": ("random_mountains", "random mountains"),
    "walls": ("black_hole", "Black Hole"),
}


class OptionsStage(Stage):
    is_play = False

    def __init__(
        self, host: Host, variant: Variant, on_done: Callable[[Variant], None], on_back: Callback
    ) -> None:
        self._variant = variant
        self._host = host
        self._settings = host.settings
        self._on_done: Callback = lambda: on_done(self._variant)
        self._on_back = on_back
        self._landscape = new_landscape(host.content)
        self._team_colours = host.settings.options.teams
        self._row = 0
        host.sound.tune(Tune.MENU)

    def press(self, press: Press) -> None:
        if press.from_mouse and press.control is Control.FIRE:
            self._on_done()
        elif press.typed:
            self._host.sound.effect(Effect.KEY_CLICK)
            self._type(press.control)
        elif press.control is Control.FIRE:
            (self._on_done if press.stroke is Stroke.TAP else self._toggle)()

    def point(self, mouse: Pointing) -> Control | None:
        """Only a click moves the cursor, as the buttons and the help are about its row."""
        if mouse.clicked and mouse.target == VARIANT_LINE:
            return Control.INVENTORY
        if mouse.clicked and isinstance(mouse.target, OptionValue):
            row, value = mouse.target
            self._row = OPTION_ROWS.index(row)
            self._host.sound.effect(Effect.KEY_CLICK)
            if value not in (None, self._value):
                self._set(row, value)
        return super().point(mouse)

    def buttons(self) -> Sequence[Button]:
        buttons = [BACK_BUTTON, Button("Go on", Control.FIRE)]
        row = OPTION_ROWS[self._row]
        if row in _TOGGLES:
            name, label = _TOGGLES[row]
            is_on = getattr(self._settings.options, name)
            buttons.append(Button(label[0].upper() + label[1:], Control.NEXT, is_on))
        return buttons

    def thumbs(self) -> Thumbs:
        return Thumbs(Thumb("Go on", Control.FIRE), lines=list(self._lines()))

    def topic(self) -> Topic:
        settings = self._settings
        return explain_option(OPTION_ROWS[self._row], settings.options, settings.player_count)

    def page(self) -> OptionsPage:
        settings = self._settings
        return OptionsPage(
            self._landscape,
            settings.options,
            settings.player_count,
            self._row,
            self._team_colours,
            "" if self._variant.is_original else self._variant.names,
        )

    def guide(self) -> Guide:
        _, toggle = _TOGGLES.get(OPTION_ROWS[self._row], ("", "colours"))
        return (
            ((Control.UP, Control.DOWN), "choose a row"),
            ((Control.LEFT, Control.RIGHT), "change it"),
            ((Control.NEXT,), f"switch {toggle}"),
            ((Control.INVENTORY,), TITLE.lower()),
            ((Control.FIRE,), "go on"),
            ((Control.BACK,), "title screen"),
            ((), "A long press of fire switches too."),
        )

    def entries(self) -> Sequence[Entry]:
        return (Entry(TITLE, self._choose_variant), Entry("Title screen", self._on_back))

    def _lines(self) -> Iterator[Thumb]:
        settings = self._settings
        for number, row in enumerate(OPTION_ROWS):
            label = f"{row.capitalize()}\t{in_words(row, self._value_of(row))}"
            about = OPTION_WORDS[row].about if row in OPTION_WORDS else ""
            turn = partial(self._turn, number)
            yield Thumb(label, OptionValue(row), number == self._row, about, turn)
        for row, (name, label) in _TOGGLES.items():
            state = "on" if getattr(settings.options, name) else "off"
            switch, about = partial(self._switch, OPTION_ROWS.index(row)), OPTION_WORDS[name].about
            yield Thumb(f"{label[0].upper()}{label[1:]}\t{state}", switch, about=about)
        yield Thumb(TITLE, Control.INVENTORY)

    def _turn(self, row: int, step: int) -> Control:
        self._row = row
        return sideways(step)

    def _switch(self, row: int) -> Control:
        self._row = row
        return Control.NEXT

    def _choose_variant(self) -> None:
        def change(variant: Variant) -> None:
            self._variant = variant

        self._host.open(VariantMenu(self._host, self._variant, change))

    def _type(self, control: Control) -> None:
        match control:
            case Control.UP:
                self._row = max(self._row - 1, 0)
            case Control.DOWN:
                self._row = min(self._row + 1, len(OPTION_ROWS) - 1)
            case Control.LEFT:
                self._move(-1)
            case Control.RIGHT:
                self._move(1)
            case Control.NEXT | Control.PREVIOUS:
                self._toggle()
            case Control.INVENTORY:
                self._choose_variant()
            case Control.BACK if self._host.presses.is_held(Control.START):
                self._settings.reset_match()
                self._row, self._variant = 0, Variant()
            case Control.BACK:
                self._on_back()

    @property
    def _value(self) -> Any:
        return self._value_of(OPTION_ROWS[self._row])

    def _value_of(self, row: str) -> Any:
        settings = self._settings
        return settings.player_count if row == "players" else getattr(settings.options, row)

    def _move(self, step: int) -> None:
        row = OPTION_ROWS[self._row]
        values = values_of(row)
        column = values.index(self._value) + step
        self._set(row, values[min(max(column, 0), len(values) - 1)])

    def _set(self, row: str, value: Any) -> None:
        if row == "players":
            self._settings.player_count = value
            self._change(teams=False)
        else:
            self._change(**{row: value})

    def _toggle(self) -> None:
        settings, row = self._settings, OPTION_ROWS[self._row]
        if row not in _TOGGLES:
            settings.step("colours", 1)
        elif row != "players" or settings.player_count in TEAM_PLAYERS:
            name, _ = _TOGGLES[row]
            self._change(**{name: not getattr(settings.options, name)})

    def _change(self, **changes: Any) -> None:
        options = replace(self._settings.options, **changes)
        if options.teams and options.rounds not in SHORT_ROUNDS:
            column = options.column("rounds") % len(TEAM_ROUNDS)
            options = replace(options, rounds=TEAM_ROUNDS[column])
        self._settings.options = options
