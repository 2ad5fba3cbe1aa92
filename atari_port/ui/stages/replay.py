"""The replay player."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from atari_port.audio import Tune
from atari_port.errors import ScorchError
from atari_port.replay.film import Film, FilmedShot, duration
from atari_port.replay.moments import moment_link
from atari_port.replay.recent import Take
from atari_port.session import AnyCommand, Session
from atari_port.ui.dialogs.pause import PauseMenu
from atari_port.ui.host import FRAME_RATE, Callback, Entry, Guide, Host, Stage
from atari_port.ui.input.controls import Control
from atari_port.ui.input.mouse import Gesture, Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.platform import LOCAL_SITE
from atari_port.ui.play.playback import START_SPEED
from atari_port.ui.thumbs import Thumb, Thumbs, across, along, keys_of
from atari_port.video import Button, Overlay, Page
from atari_port.video.areas import Rect
from atari_port.video.overlays import literal
from atari_port.video.panels import BarPart, Pin, PlayerBar, frame_at

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
_PANEL_FRAMES = 3 * FRAME_RATE
_SKIP_SECONDS = 5  # in a game that has no turns


class ReplayStage(Stage):
    def __init__(
        self,
        host: Host,
        film: Film,
        on_take_over: Callable[[Session[Any]], None],
        on_leave: Callback,
    ) -> None:
        self._host = host
        self._film = film
        self._mode, self._kill = film.replay.mode, film.projection.kill_name
        self._on_take_over = on_take_over
        self._on_leave = on_leave
        self._speed = _SPEEDS.index(1)
        self._paused = False
        self._owed = 0.0  # frames of the film
        self._panel_left = _PANEL_FRAMES
        self._dragged: Rect | None = None  # the bar's track, while the mouse holds it
        self._pins = {Pin(shot.span.start, False): shot for shot in film.kills}
        if film.best_shot:
            self._pins[Pin(film.best_shot.span.start, True)] = film.best_shot
        self._pointed_at = ""
        self._shared_frame: int | None = None  # at which a link opened it
        self._go_to(0)
        self._caption: str | None = None  # until something happens, it names the keys
        host.hinting = False  # the bar names the help key
        if film.shortfall:
            host.warn(film.shortfall)

    @property
    def frame(self) -> int:
        return self._moment.number

    @property
    def turn(self) -> int:
        return self._film.turn_at(self.frame)

    def shots_seen(self) -> Iterator[Take]:
        """From the one in view, or else the one before, back to the first."""
        film = self._film
        number = bisect_right(film.shots, self.frame, key=lambda shot: shot.span.start) - 1
        if number >= 0 and self.frame < film.frames_of(film.shots[number]).start:
            number -= 1
        return (Take(film, earlier) for earlier in range(number, -1, -1))

    def show(self, shot: FilmedShot) -> None:
        self._paused = False
        self._go_to(self._film.frames_of(shot).start)
        self._caption, self._panel_left = self._about(shot), _PANEL_FRAMES

    def pause_at(self, turn: int) -> None:
        """Playing again after the end then starts there too."""
        self._paused, self._shared_frame = True, self._film.start_of(turn)
        self._go_to(self._shared_frame)

    def press(self, press: Press) -> None:
        self._panel_left = _PANEL_FRAMES
        match press.control, press.stroke:
            case (Control.BACK, Stroke.DOWN) | (Control.FIRE, Stroke.LONG):
                self._host.open(PauseMenu(self._host))
            case (Control.PICK, Stroke.DOWN) | (Control.FIRE, Stroke.TAP):
                self._paused = not self._paused
                starts_again = self._is_over and not self._paused
                self._go_to((self._shared_frame or 0) if starts_again else self.frame)
            case Control.LEFT | Control.RIGHT, _ if press.typed:
                self._skip(1 if press.control is Control.RIGHT else -1)
            case Control.UP | Control.DOWN, _ if press.typed:
                self._step(1 if press.control is Control.UP else -1)
            case Control.NEXT_KILL | Control.NEXT, Stroke.DOWN:
                self._show_next_kill()
            case Control.BEST_SHOT | Control.INVENTORY, Stroke.DOWN:
                self._show_best_shot()

    def point(self, mouse: Pointing) -> Control | None:
        self._panel_left, target = _PANEL_FRAMES, mouse.target
        shot = self._pins.get(target) if isinstance(target, Pin) else None
        self._pointed_at = self._about(shot) if shot and mouse.gesture is Gesture.HOVER else ""
        if mouse.clicked and shot:
            self.show(shot)
        elif mouse.clicked and mouse.area and target is BarPart.TRACK:
            self._dragged = mouse.area.rect
        elif mouse.clicked and not target:
            return Control.PICK
        if self._dragged:
            frame = frame_at(mouse.place.x, self._dragged, self._film.frames)
            if mouse.gesture is Gesture.DROP:
                self._dragged = None
            if frame != self.frame or not self._dragged:
                self._go_to(frame)
        return super().point(mouse)

    def tick(self) -> None:
        self._panel_left = max(self._panel_left - 1, 0)
        if not self._panel_left:
            self._caption = self._pointed_at = ""
        if not self._host.mouse.is_down:  # a menu that opens ends a drag with no drop
            self._dragged = None
        if self._paused or self._dragged:
            return
        hurried = self._host.presses.is_held(Control.START)
        self._owed += START_SPEED if hurried else _SPEEDS[self._speed]
        while self._owed >= 1 and not self._is_over:
            self._owed -= 1
            self._moment = next(self._moments)
            self._host.sound.cue(self._moment.sounds)
        if self._is_over:
            self._paused = True
            self._host.sound.tune(Tune.SILENCE)

    def page(self) -> Page:
        return self._moment.page

    def overlays(self) -> Sequence[Overlay]:
        film, notches = self._film, tuple(self._film.round_starts[1:])
        status = self._status() if self._paused or self._panel_left else None
        caption = self._pointed_at or (
            self._key_hints() if self._caption is None else self._caption
        )
        is_offering = self._shared_frame is not None and (
            self._is_over or self.frame == self._shared_frame
        )
        if self._paused and is_offering and not caption:
            caption = self._hints({Control.PICK: "watch", Control.BACK: "take over"})
        if self._paused and not caption:
            caption = f"{'The end' if self._is_over else 'Paused'}, at frame {self.frame}"
        pins = tuple(self._pins)
        return (PlayerBar(self.frame, film.frames, notches, pins, self._paused, status, caption),)

    def buttons(self) -> Sequence[Button]:
        return (
            Button("Play " if self._paused else "Pause", Control.PICK),
            Button("←", Control.LEFT),
            Button("→", Control.RIGHT),
            Button("-", Control.DOWN),
            Button("+", Control.UP),
            Button(self._kill.capitalize(), Control.NEXT_KILL),
            Button("Best", Control.BEST_SHOT),
            Button("Clip", Control.CLIP),
        )

    def thumbs(self) -> Thumbs:
        skip = f"{_SKIP_SECONDS} s" if self._mode.is_real_time else "Turn"
        steps = along("Frame") if self._paused else {Control.UP: "Faster", Control.DOWN: "Slower"}
        keys = (
            Thumb(f"Next {self._kill}", Control.NEXT_KILL),
            Thumb("Best shot", Control.BEST_SHOT),
            Thumb("Clip", Control.CLIP),
            Thumb("Copy link", self._share),
            Thumb("Leave", self._on_leave),
            Thumb("Take over", self._take_over_or_ask),
        )
        return Thumbs(
            Thumb("Play" if self._paused else "Pause", Control.PICK),
            across(skip) | steps,
            keys_of(keys),
            advice="Drag along the bar to go anywhere in the game.",
        )

    def guide(self) -> Guide:
        skip = f"{_SKIP_SECONDS} seconds back or on" if self._mode.is_real_time else ""
        return (
            ((Control.PICK, Control.FIRE), "play or pause"),
            ((Control.LEFT, Control.RIGHT), skip or "previous or next turn"),
            ((Control.UP, Control.DOWN), "a frame on or back" if self._paused else "speed"),
            ((Control.NEXT_KILL, Control.NEXT), f"next {self._kill}"),
            ((Control.BEST_SHOT, Control.INVENTORY), "best shot"),
            ((Control.START,), "hold to speed up"),
            ((Control.BACK,), "take over, or leave"),
        )

    def entries(self) -> Sequence[Entry]:
        game, entries = self._film.game_at(self.turn), []
        if self._film.kills:
            show = partial(self._from_menu, self._show_next_kill)
            entries.append(Entry(f"Next {self._kill}", show))
        if self._film.best_shot:
            entries.append(Entry("Best shot", partial(self._from_menu, self._show_best_shot)))
        place = duration(game.frame) if self._mode.is_real_time else f"turn {self.turn}"
        entries.append(Entry(f"Copy a link to {place}", partial(self._from_menu, self._share)))
        if game.people:
            entries.append(Entry(f"Take over from {place}", self._take_over))
        for label, command in self._mode.ways_in(game):
            entries.append(Entry(label, partial(self._take_over, command)))
        return (*entries, Entry("Leave the replay", self._on_leave))

    @property
    def _is_over(self) -> bool:
        return self.frame == self._film.frames - 1

    def _status(self) -> tuple[str, str]:
        film, speed = self._film, _SPEEDS[self._speed]
        time = f"{duration(self.frame)}/{duration(film.frames)}" + f" x{speed}" * (speed != 1)
        if self._mode.is_real_time:
            return time, self._mode.name.capitalize()
        if len(film.round_starts) == 1:
            return time, f"Turn {self.turn}/{film.turns}"
        return time, f"Round {film.round_at(self.frame)} Turn {self.turn}"

    def _key_hints(self) -> str:
        hints = {
            Control.NEXT_KILL: f"next {self._kill}" if self._film.kills else "",
            Control.BEST_SHOT: "best shot" if self._film.best_shot else "",
            Control.HELP: "help",
        }
        return self._hints(hints)

    def _hints(self, hints: dict[Control, str]) -> str:
        keys = {text: self._host.key_for(control) for control, text in hints.items()}
        return "  ".join(f"{key} {text}" for text, key in keys.items() if key and text)

    def _about(self, shot: FilmedShot) -> str:
        is_best = shot is self._film.best_shot
        return literal(f"Best: {shot.feat.caption}" if is_best else self._film.caption_of(shot))

    def _from_menu(self, action: Callback) -> None:
        self._host.close()
        action()

    def _show_next_kill(self) -> None:
        """After the last comes the first."""
        film = self._film
        ahead = (shot for shot in film.kills if shot.span.stop > self.frame)
        shot = next((shot for shot in ahead if film.frames_of(shot).start > self.frame), None)
        if film.kills:
            self.show(shot or film.kills[0])
        else:
            self._caption = f"There is no {self._kill} in this game"

    def _show_best_shot(self) -> None:
        if self._film.best_shot:
            self.show(self._film.best_shot)
        else:
            self._caption = "No shot does any harm in this game"

    def _skip(self, direction: int) -> None:
        if self._mode.is_real_time:
            self._go_to(self.frame + direction * _SKIP_SECONDS * FRAME_RATE)
        else:
            self._go_to(self._film.start_of(max(self.turn + direction, 1)))

    def _step(self, direction: int) -> None:
        if self._paused:
            self._go_to(self.frame + direction)
        else:
            self._speed = min(max(self._speed + direction, 0), len(_SPEEDS) - 1)

    def _go_to(self, frame: int) -> None:
        """Starting a tune also ends any effect, whose own end may have been skipped."""
        self._moments = self._film.play(min(max(frame, 0), self._film.frames - 1))
        self._moment, self._owed = next(self._moments), 0
        self._caption = ""
        is_still = self._paused or self._dragged
        self._host.sound.tune(Tune.SILENCE if is_still else self._moment.tune)

    def _share(self) -> None:
        host, site = self._host, self._host.platform.site
        try:
            host.platform.copy(link := moment_link(site, self._film, self.turn))
        except ScorchError as error:
            host.tell(f"Not copied. {error}")
            return
        news = [f"Copied a link of {len(link):,} characters."]
        if site == LOCAL_SITE:
            news.append("The part after # works on any Scorch page.")
        if self._film.content.name == "original":
            news.append("Your friend needs scorch.xex too.")
        host.tell(" ".join(news))

    def _take_over_or_ask(self) -> None:
        """Where only computers play, the menu has whatever ways in there are."""
        if self._film.game_at(self.turn).people:
            self._take_over()
        else:
            self._host.open(PauseMenu(self._host))

    def _take_over(self, *first: AnyCommand) -> None:
        session = self._film.session_at(self.turn)
        session.give(*first)
        self._on_take_over(session)
