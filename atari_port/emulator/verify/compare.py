"""The comparison itself."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile

from atari_port.content import ContentPack
from atari_port.core import Action, Command, Game, Phase
from atari_port.emulator import Machine
from atari_port.emulator.verify.camera import Camera, Exposure
from atari_port.emulator.verify.pace_taker import PaceTaker
from atari_port.emulator.verify.sprites import PortTints
from atari_port.emulator.verify.walk import Walk, digest
from atari_port.modes.classic.pictures.display import LISTING
from atari_port.modes.classic.pictures.timing import hesitation
from atari_port.replay import Replay, rerun
from atari_port.replay.film import Film
from atari_port.replay.rerun import start_game
from atari_port.video import Frame, Painter


@dataclass(frozen=True, eq=False)
class Difference:
    frame: int
    turn: int
    what: str
    emulator: Frame
    port: Frame


@dataclass
class Report:
    """The comparison ends with the turn in which a playfield first differs."""

    digests: list[int] = field(default_factory=list)  # of the emulator's picture on each frame
    still: list[bool] = field(default_factory=list)
    playfields: int = 0  # compared: all but those before the first round's field is shown
    wrong_playfields: int = 0
    wrong_pictures: int = 0
    strays: int = 0  # frames that show memory which the port does not have, so the pace holds it
    first_difference: Difference | None = None
    paced: Replay | None = None  # with the emulator's pace, if nothing differed
    unlike: list[int] = field(default_factory=list)  # its frames that are not the emulator's


def verify(
    machine: Machine, replay: Replay, content: ContentPack, on_turn: Callable[[], object] = tuple
) -> Report:
    game = start_game(replay, content)
    comparison = _Comparison(Camera(machine, replay, content), game, content)
    report = comparison.report
    for command in rerun(replay, game):
        comparison.give(command)
        if report.wrong_playfields:
            return report
        if game.phase is Phase.TURN:
            on_turn()
    if not report.first_difference:
        report.paced = replace(replay, pace=comparison.taker.pace().pack())
        shown = film_digests(Film(report.paced, content))
        pairs = enumerate(zip(report.digests, shown, strict=True))
        report.unlike = [frame for frame, (emulator, port) in pairs if emulator != port]
    return report


def film_digests(film: Film) -> Iterator[int]:
    painter, last = Painter(film.content), 0
    for moment in film.play():
        last = digest(painter.paint(moment.page)) if moment.changed else last
        yield last


class _Comparison:
    def __init__(self, camera: Camera, game: Game, content: ContentPack) -> None:
        self.report = Report()
        self._game = game
        self._painter = Painter(content)
        self._camera = camera
        self.taker = PaceTaker()
        self._tints = PortTints()
        self._turn = 0
        self._given = self._filmed = 0  # the emulator's writes, by commands and by frames

    def give(self, command: Command) -> None:
        game = self._game
        self._turn += game.phase is Phase.TURN
        self.taker.open_command(game)
        if command.action is Action.END_GAME and game.phase is not Phase.CONFIRM:
            game.apply(command)  # the original has to ask first, which is another picture
            self.taker.close_command(0)
            return
        writes, frames = self._camera.film(command, hesitation(game, command))
        walk = Walk(game, command, self._painter)
        self._tints.add(*walk.tints)
        if game.phase is Phase.GAME_OVER:
            frames, writes = takewhile(lambda frame: frame.before.in_battle, frames), walk.writes
        first_counted, self._given = self._given, self._given + writes
        # Counting back from the end skips the clearing of the options screen's landscape.
        origin = first_counted if self.report.playfields else self._given - walk.writes
        for frame in frames:
            self._filmed += len(frame.writes)
            counted = bool(self.report.playfields) or frame.before.in_battle
            if not counted:
                first_counted = self._filmed
            is_filmed = counted or frame.before.in_list or bool(self.report.digests)
            self.taker.note_letters(frame, is_filmed)
            if is_filmed:
                walk.pass_writes(self._filmed - origin)
                self._check(frame, walk, counted)
                self.taker.add(frame, counted)
                self._tints.forget_earlier()
        self.taker.close_command(self._given - first_counted if self.report.playfields else 0)

    def _check(self, frame: Exposure, walk: Walk, counted: bool) -> None:
        report, shown, what = self.report, digest(frame.picture), None
        report.playfields += counted
        if counted and walk.playfield != frame.after.playfield:
            report.wrong_playfields += 1
            what = "the playfield"
        elif frame.still and not walk.find(shown, frame.after.cells[-len(LISTING) :]):
            report.wrong_pictures += 1
            what = "the picture"
        elif not all(map(self._tints.explain, frame.seen.scan.strips or ())):
            report.wrong_pictures += 1
            what = "a tank's colour"
        if what and not report.first_difference:
            pictures = frame.picture.copy(), walk.picture()
            report.first_difference = Difference(len(report.digests), self._turn, what, *pictures)
        report.strays += bool(frame.seen.scan.strays)
        report.digests.append(shown)
        report.still.append(frame.still)
