"""Giving each event of a command its frame of the film, by a pace."""

import numpy as np

from atari_port.core import Command, EventKind, Game, Screen, Timeline
from atari_port.errors import ScorchError
from atari_port.modes.classic.pictures.display import CELLS, LISTING, ClassicDisplay, is_write
from atari_port.modes.classic.pictures.exact import lists
from atari_port.modes.classic.pictures.exact.pace import Column, Detail, Pace
from atari_port.modes.classic.pictures.exact.pages import ScannedBattlePage, ScannedListPage
from atari_port.modes.classic.pictures.timing import ClassicProjection, changes_at
from atari_port.modes.classic.rules.simulation import LIST_PHASES, ClassicGame
from atari_port.replay import Replay
from atari_port.replay.projection import Events, Pictures
from atari_port.video import Page

_TEXT = LISTING[-1] + 1  # where a list's text starts, in a display


class _DetailedDisplay(ClassicDisplay):
    def __init__(self, game: Game, detail: Detail) -> None:
        super().__init__(game)
        self.screen = Screen(np.append(self.screen.data, lists.text_of(game)))
        self._detail = detail
        self._options = game.setup.options

    def flickers(self, frame: int) -> bool:
        scans = self._detail.scan_by_frame
        return bool(scans[frame] != scans[frame - 1])

    def page(self, tick: int = 0) -> Page:
        """The tick is the frame's number."""
        screen, scan, options = self.screen, self._detail.scan_of(tick), self._options
        if screen.data[LISTING[0]]:
            return ScannedListPage(screen, screen.data[_TEXT:], scan)
        return ScannedBattlePage(screen, options.teams, options.black_hole, tick, scan=scan)


class ByPace(ClassicProjection):
    """The port's writes and sounds at the emulator's frames, among the emulator's changes."""

    def __init__(self, pictures: Pictures[ClassicGame], replay: Replay, packed: bytes) -> None:
        super().__init__(pictures)
        self._source = replay.source
        pace = Pace.unpack(packed)
        if not pace or len(pace.frames_by_command) != replay.command_count:
            raise self._misfit(1)
        if (pace.cells >= len(CELLS)).any():
            raise self._misfit(1)
        self._pace = pace

    def measure(self, number: int, turn: int, game: Game, command: Command) -> int:
        pace = self._pace
        if is_write(game.record(command).events).sum() < pace.writes_by_command[number]:
            raise self._misfit(turn)
        return int(pace.frames_by_command[number])

    def display(self, game: Game, frame: int) -> ClassicDisplay:
        pace = self._pace
        display = _DetailedDisplay(game, pace.detail) if pace.detail else ClassicDisplay(game)
        earlier = slice(pace.first_change_of_frame[frame])
        display.screen.data.put(CELLS[pace.cells[earlier]], pace.values[earlier])
        return display

    def place(
        self,
        number: int,
        before: Game,
        command: Command,
        after: Game,
        timeline: Timeline,
        start: int,
    ) -> Events:
        pace = self._pace
        end = start + int(pace.frames_by_command[number])
        events = timeline.events
        events = events[(events["kind"] != EventKind.SCREEN) | ~np.isin(events["offset"], CELLS)]
        writes = np.flatnonzero(is_write(events))
        counted = np.arange(*pace.first_write_of_command[number : number + 2])
        # The first round's field is cleared in the dark, before the pace begins to count.
        unseen = np.full(len(writes) - len(counted), start)
        write_frames = np.concatenate([unseen, pace.frames_showing(counted)])

        # Whatever else happens keeps its distance from the last write, or else from the next.
        paced = np.concatenate([[start], write_frames, [end]])
        clocked = np.concatenate([[timeline.start], events["frame"][writes], [timeline.end]])
        last = writes.searchsorted(np.arange(len(events)), "right")
        anchor = np.maximum(last, 1)
        frames = paced[anchor] + events["frame"] - clocked[anchor]
        events["frame"] = np.maximum(np.minimum(frames, paced[last + 1]), paced[last])

        changes = slice(*pace.first_change_of_frame[[start, end]])
        change_frames = np.arange(start, end).repeat(pace.changes_by_frame[start:end])
        shown = changes_at(change_frames, CELLS[pace.cells[changes]], pace.values[changes])
        if not pace.detail or after.phase not in LIST_PHASES:
            return np.concatenate([events, shown])
        return np.concatenate(
            [events, shown, _lettering(before, after, start, pace.detail.delays_of(number))]
        )

    def _misfit(self, turn: int) -> ScorchError:
        return ScorchError(
            f"{self._source}: is damaged: from turn {turn} its pace does not fit; delete the line "
            "that begins with 'pace'"
        )


def _lettering(before: Game, after: Game, start: int, delays: Column) -> Events:
    """A letter to which a damaged pace gives no time is written at once."""
    # A display that has been played through still holds the last list that was open.
    text = lists.text_of(before)
    earlier = changes_at(start, _TEXT + np.arange(len(text)), text)
    places, codes = np.array(lists.rewriting(before, after), np.int64).reshape(-1, 2).T
    frames = np.full(len(places), start)
    frames[: len(delays)] += delays[: len(places)]
    return np.concatenate([earlier, changes_at(frames, _TEXT + places, codes)])
