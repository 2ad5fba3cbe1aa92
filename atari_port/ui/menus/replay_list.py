"""The list of recorded games, and what can be done with one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from atari_port.errors import ScorchError
from atari_port.export.orders import Part
from atari_port.files import storage
from atari_port.replay import Replay, names, read_replay, shelf
from atari_port.replay.film import Film, duration
from atari_port.replay.format import MAX_BYTES
from atari_port.replay.outcomes import Outcomes, ReplayResult
from atari_port.replay.rerun import content_for
from atari_port.replay.shelf import Summary
from atari_port.session import DEFAULT_MODE
from atari_port.ui.files.reports import hand_out
from atari_port.ui.flow import Flow
from atari_port.ui.host import Callback, Entry, Host
from atari_port.ui.input.controls import Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press
from atari_port.ui.stages.title import TitleStage
from atari_port.ui.thumbs import Thumb, Thumbs
from atari_port.ui.widgets.menu import ListDialog, Menu, Question
from atari_port.ui.widgets.text import TextPrompt
from atari_port.video import BOX_COLUMNS, BOX_ROWS, Box, Row
from atari_port.video.overlays import literal

_WORK_SECONDS = 0.008  # of each frame, for winners and lengths
_TITLE_COLUMNS, _RESULT_COLUMNS = 18, 13
_PAGES = {Control.LEFT: -BOX_ROWS, Control.RIGHT: BOX_ROWS}


class ReplayList(ListDialog):
    """There may be thousands, so only the lines in view are written and worked out."""

    def __init__(self, host: Host, flow: Flow, *, only_unfinished: bool = False) -> None:
        super().__init__(host, "Unfinished games" if only_unfinished else "Replays")
        self._flow = flow
        games = shelf.summaries()
        self._outcomes = Outcomes(games, host.content)
        self._games = [game for game in games if game.can_continue or not only_unfinished]
        choose = self._continue if only_unfinished else self._offer
        self._choices = [Entry("", choose)] * len(self._games) + [Entry("Back", host.close)]

    def tick(self) -> None:
        if self._outcomes.work(self._games[self._offset :][:BOX_ROWS], _WORK_SECONDS):
            self._outcomes.save()

    def press(self, press: Press) -> None:
        if press.control in _PAGES and press.typed:
            self._scroll(_PAGES[press.control])
        else:
            super().press(press)

    def point(self, mouse: Pointing) -> Control | None:
        if mouse.area and isinstance(row := mouse.target, Row):
            area = mouse.area._replace(target=Row(self._first_written + row.number))
            mouse = replace(mouse, area=area)
        return super().point(mouse)

    def box(self) -> Box:
        if not self._games:
            return Box(("Back",), f"No {self._title.lower()}", cursor=0)
        first, stop = self._first_written, self._offset + BOX_ROWS + 1
        lines = [_line(game, self._outcomes.of(game)) for game in self._games[first:stop]]
        lines += ["Back"] * (stop > len(self._games))
        title, footer = self._title, _two_lines("", "")
        if self._cursor < len(self._games):
            title += f", {self._cursor + 1} of {len(self._games)}"
            footer = _two_lines(_players(self._game), _particulars(self._game))
        return Box(tuple(lines), title, footer, self._cursor - first, self._offset - first)

    def thumbs(self) -> Thumbs:
        pages = [Thumb("Newer", Control.LEFT), Thumb("Older", Control.RIGHT)]
        return replace(super().thumbs(), keys=[pages] * (len(self._choices) > BOX_ROWS))

    @property
    def _first_written(self) -> int:
        """The box gets a line more at each end than it shows, by which it knows to draw arrows."""
        return max(self._offset - 1, 0)

    @property
    def _game(self) -> Summary:
        return self._games[self._cursor]

    def _entries(self) -> Sequence[Entry]:
        return self._choices

    def _move_to(self, row: int) -> None:
        self._cursor = row
        offset = min(max(self._offset, row - BOX_ROWS + 1), row)
        self._offset = max(min(offset, len(self._choices) - BOX_ROWS), 0)

    def _offer(self) -> None:
        game = self._game
        actions: dict[str, Callback] = {"Watch": self._watch}
        if game.can_continue:
            actions["Continue"] = self._continue
        if game.players:
            actions |= {"Name": self._ask_name, "Export": self._offer_exports}
        actions |= {"Save a copy of its file": self._hand_out, "Delete": self._ask_delete}
        self._open_menu(literal(game.name) or f"Game {game.id}", actions)

    def _hand_out(self) -> None:
        path = self._game.path
        hand_out(self._host, path.name, partial(storage.read_limited, path, MAX_BYTES))

    def _offer_exports(self) -> None:
        formats = {suffix: suffix[1:].upper() for suffix in self._host.platform.film_formats}
        parts: dict[Part, str] = {"highlights": "Highlights", "whole": "Whole game"}
        self._open_menu(
            "Export",
            {
                f"{what} as {how}": partial(self._export, part, suffix)
                for part, what in parts.items()
                for suffix, how in formats.items()
            },
        )

    def _open_menu(self, title: str, actions: dict[str, Callback]) -> None:
        entries = [Entry(label, partial(self._do, action)) for label, action in actions.items()]
        entries.append(Entry("Back", self._host.close))
        self._host.open(_GameMenu(self._host, title, entries, _players(self._game)))

    def _do(self, action: Callable[[], object]) -> None:
        """Close the box that asked, which leaves the list in front."""
        self._host.close()
        try:
            action()
        except ScorchError as error:
            self._host.tell(str(error))

    def _replay(self) -> Replay:
        return replace(read_replay(self._game.path), source=self._game.id)

    def _watch(self) -> None:
        replay = self._replay()
        self._flow.watch(Film.with_frames(replay, content_for(replay, self._host.content)), self)

    def _continue(self) -> None:
        self._flow.resume(self._game.id)

    def _export(self, part: Part, suffix: str) -> None:
        replay = self._replay()
        self._flow.exports.save_film(replay, content_for(replay, self._host.content), part, suffix)

    def _ask_name(self) -> None:
        host, name = self._host, self._game.name
        host.open(TextPrompt(host, "Name this game", self._rename, name, limit=names.MAX_LETTERS))

    def _rename(self, name: str) -> None:
        self._games[self._cursor] = shelf.rename(self._game, name)

    def _ask_delete(self) -> None:
        question = f"Delete {literal(self._game.name or f'game {self._game.id}'):.24} for good?"
        self._host.open(Question(self._host, question, partial(self._do, self._delete)))

    def _delete(self) -> None:
        shelf.delete(self._game)
        if self._game.can_continue and isinstance(self._host.stage, TitleStage):
            self._flow.show_title()  # whose menu may have offered this very game
            self._host.open(self)
        del self._games[self._cursor], self._choices[self._cursor]
        self._move_to(max(min(self._cursor, len(self._games) - 1), 0))


class _GameMenu(Menu):
    def __init__(self, host: Host, title: str, entries: Sequence[Entry], footer: str) -> None:
        super().__init__(host, title, entries)
        self._footer = footer

    def box(self) -> Box:
        return replace(super().box(), footer=self._footer)


def _line(game: Summary, outcome: ReplayResult | None) -> str:
    mode = "" if game.mode in ("", DEFAULT_MODE) else f"{game.mode.capitalize()}: "
    title = literal(game.name or mode + ", ".join(game.players) or game.id)
    length = duration(outcome.frames) if outcome and outcome.frames else ""
    result = f"{_result(game, outcome):.{_RESULT_COLUMNS}}"
    return f"{_cut(title, _TITLE_COLUMNS):{_TITLE_COLUMNS}} {result}\t{length}"


def _result(game: Summary, outcome: ReplayResult | None) -> str:
    if not game.players:
        return "unreadable"
    if outcome and outcome.problem:
        return outcome.problem
    if game.is_unfinished:
        return game.note
    if outcome is None:
        return "..."
    return f"{literal(outcome.winner)} won" if outcome.winner else outcome.points or "no winner"


def _players(game: Summary) -> str:
    players = literal(", ".join(game.players) or game.note)
    return f"{game.remark.capitalize()}: {players}" if game.remark else players


def _particulars(game: Summary) -> str:
    turns = f"  {game.turns} turn{'' if game.turns == 1 else 's'}" * game.has_turns
    return f"{literal(game.id):.8}  {game.when}{turns}" if game.players else ""


def _two_lines(*lines: str) -> str:
    """Each fills a line and cannot be broken, so the box stands still whatever they say."""
    filled = (_cut(line, BOX_COLUMNS).center(BOX_COLUMNS) for line in lines)
    return " ".join(line.replace(" ", "\N{NO-BREAK SPACE}") for line in filled)


def _cut(text: str, columns: int) -> str:
    return text if len(text) <= columns else f"{text[: columns - 2].rstrip(', ')}.."
