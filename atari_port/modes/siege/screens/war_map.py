"""The road of the war, on which a village is looked at and chosen."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from atari_port.audio import Effect
from atari_port.content import ContentPack
from atari_port.core import Screen
from atari_port.files.memory import Memory
from atari_port.kit.rules.contenders import Contender, Skill
from atari_port.kit.rules.look import write_status
from atari_port.modes.siege.mode import Siege
from atari_port.modes.siege.pictures.dashboard import Part
from atari_port.modes.siege.rules.look import clock
from atari_port.modes.siege.rules.objective import Objective
from atari_port.modes.siege.rules.setup import SiegeOptions, SiegeSetup
from atari_port.modes.siege.screens.camp import CampForm
from atari_port.modes.siege.screens.war_page import STOPS, Stop, WarPage
from atari_port.modes.siege.storage.war_record import WarRecord
from atari_port.ui.host import Callback, Entry, Guide, Host, Stage, Topic
from atari_port.ui.input.controls import STEPS_RIGHT, Control
from atari_port.ui.input.mouse import Gesture, Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.play.lesson import with_keys
from atari_port.ui.thumbs import Thumb, Thumbs, across
from atari_port.ui.widgets.menu import Menu
from atari_port.video import Button, Hint, Overlay
from atari_port.video.font import LINE_LETTERS

_HINT = "<left><right> village <fire> attack <down> camp, more"
_CAMP, _WATCH = Part("camp"), Part("watch")
_WHEEL = {Gesture.WHEEL_UP: Control.LEFT, Gesture.WHEEL_DOWN: Control.RIGHT}
_RULES = Topic(
    "The war",
    "A village has three stars: for its town hall, for taking it, and for doing that in time. "
    "Your best loot from each is yours to spend in the camp.",
)


class WarMap(Stage):
    is_play = False

    def __init__(
        self,
        host: Host,
        mode: Siege,
        memory: Memory[WarRecord],
        attack: Callable[[int, Skill], None],
        on_back: Callback,
    ) -> None:
        self._host, self._mode, self._war, self._memory = host, mode, mode.rules.war, memory
        self._attack, self._on_back = attack, on_back
        self._record = memory.read()
        self.choose(self._record.next_village)

    def choose(self, number: int) -> None:
        """All that were designed can be looked at, and those that are generated once they open."""
        last = max(len(self._war.villages), self._record.last_open(self._war))
        self._number = min(max(number, 1), last)
        self._objective: Objective = self._war.objective(self._number)

    def press(self, press: Press) -> None:
        if press.typed and press.control in STEPS_RIGHT:
            self.choose(self._number + STEPS_RIGHT[press.control])
        elif press.stroke is not Stroke.DOWN:
            return
        elif press.control in (Control.FIRE, Control.PICK):
            self._begin(Skill.HUMAN)
        elif press.control in (Control.UP, Control.DOWN):
            self._open_menu()
        elif press.control is Control.BACK:
            self._on_back()

    def point(self, mouse: Pointing) -> Control | None:
        match mouse.target if mouse.clicked else None:
            case Part("village", number) if number == self._number:
                self._begin(Skill.HUMAN)
            case Part("village", number):
                self.choose(number)
            case Part("camp"):
                self._open_camp()
            case Part("watch"):
                self._begin(Skill.CYBORG)
        return _WHEEL.get(mouse.gesture, mouse.usual_control)

    def page(self) -> WarPage:
        record, first = self._record, (self._number - 1) // STOPS * STOPS + 1
        last_open = record.last_open(self._war)
        stops = [
            Stop(n, record.of(n).stars, record.of(n).is_taken, n <= last_open)
            for n in range(first, first + STOPS)
        ]
        screen = _view(self._mode, self._host.content, self._number)
        write_status(screen, self._status())
        return WarPage(screen, stops, self._number, self._objective.report)

    def overlays(self) -> Sequence[Overlay]:
        return () if self._host.mouse.in_use else (Hint(with_keys(self._host, _HINT)),)

    def buttons(self) -> Sequence[Button]:
        targets = {"←": Control.LEFT, "→": Control.RIGHT, "Attack": Control.FIRE, "Camp": _CAMP}
        return [
            Button(*each) for each in (targets | {"Watch": _WATCH, "Back": Control.BACK}).items()
        ]

    def thumbs(self) -> Thumbs:
        keys = [[Thumb("Camp", _CAMP), Thumb("Watch", _WATCH)]]
        note = self._objective.report
        return Thumbs(Thumb("Attack", Control.FIRE), across("Village"), keys, note=note)

    def topic(self) -> Topic:
        return _RULES

    def guide(self) -> Guide:
        return (
            ((Control.LEFT, Control.RIGHT), "look at a village"),
            ((Control.FIRE,), "attack it"),
            ((Control.DOWN,), "the camp, and more"),
            ((Control.BACK,), "go back"),
        )

    def _status(self) -> tuple[str, ...]:
        record, objective, best = self._record, self._objective, self._record.of(self._number)
        time = f"Third star within {clock(objective.par)}"
        if best.is_taken:
            time = f"Best {clock(best.seconds)}, star {clock(objective.par)}"
        rows = (
            (f"Stars: {record.stars}", f"Loot to spend: {record.unspent(self._war)}"),
            (objective.name, f"Budget: {self._war.budget(objective, record.camp)}"),
            (f"Loot: {best.loot}/{objective.loot}", time),
        )
        return tuple(left + right.rjust(LINE_LETTERS - len(left)) for left, right in rows)

    def _begin(self, skill: Skill) -> None:
        if self._number <= self._record.last_open(self._war):
            self._attack(self._number, skill)
        else:
            self._host.sound.effect(Effect.BUMP)
            self._host.tell(f"Take village {self._record.next_village} first")

    def _open_camp(self) -> None:
        self._host.dialogs.clear()
        self._host.open(CampForm(self._host, self._war, self._memory, self._take))

    def _take(self, record: WarRecord) -> None:
        self._record = record

    def _open_menu(self) -> None:
        entries = (
            Entry("Camp", self._open_camp, "Spend loot on new troops and weapons"),
            Entry("Watch the computer", partial(self._begin, Skill.CYBORG), "See one way to win"),
            Entry("Leave the war", self._on_back),
            Entry("Back", self._host.close),
        )
        self._host.open(Menu(self._host, "The war", entries))


@lru_cache(maxsize=1)
def _view(mode: Siege, content: ContentPack, number: int) -> Screen:
    setup = SiegeSetup((Contender(Skill.HUMAN),), 0, SiegeOptions(village=number))
    return mode.start(setup, content).screen
