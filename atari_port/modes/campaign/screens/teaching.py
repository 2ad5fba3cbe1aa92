"""The lesson of a first battle. It teaches each thing when a tank is first able to do it."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass

from atari_port.modes.campaign.rules.driving import GO
from atari_port.modes.campaign.rules.terrain import middle
from atari_port.modes.campaign.screens.squad_stage import SquadStage
from atari_port.modes.campaign.screens.tips import Tip, Tips, Topic
from atari_port.session import AnyCommand
from atari_port.ui.host import Service
from atari_port.ui.play.lesson import with_keys
from atari_port.video import Overlay
from atari_port.video.banner import Banner
from atari_port.video.canvas import Canvas
from atari_port.video.colours import WHITE
from atari_port.video.marks import Marks

_PATIENCE = 2  # turns in which a tip may be ignored before it is dropped
# For the banner: in the soil, under the dashboard, or over that. Each with the rows that it hides.
_TOPS = {165: 0, 58: 0, 0: 30}
_ROWS = 35  # that it may take
_HEADROOM, _FOOTROOM = 26, 24  # of a tank with its marks
_FRAME = [(x, y) for x in range(-4, 4) for y in range(-14, 2) if x in (-4, 3) or y in (-14, 1)]


@dataclass(frozen=True)
class SquareMark:
    x: int
    floor: int

    def draw(self, canvas: Canvas) -> None:
        Marks(canvas).outlined([(self.x + x, self.floor + y) for x, y in _FRAME], WHITE)


class Coach(Service):
    ends_with_game = True

    def __init__(self, stage: SquadStage) -> None:
        self._stage, self._session = stage, stage.live.session
        self._mark, self._game = self._session.history, stage.game
        self.learned: set[Topic] = set()
        self._shown_in: defaultdict[Topic, set[int]] = defaultdict(set)  # turns
        self._known: tuple[Hashable, Tip | None] = (None, None)

    def tick(self) -> None:
        stage = self._stage
        if stage.game is not self._game:
            verbs = self._learn(self._session.commands_since(self._mark))
            self._mark, self._game = self._session.history, stage.game
            if (tip := self._known[1]) and tip.square is not None and GO in verbs:
                self._shown_in[tip.topic].discard(stage.game.turn)  # it is being followed

    def catch_up(self) -> None:
        """With what was done before the battle was left for later."""
        self._learn(self._session.commands_since())

    def overlays(self) -> Sequence[Overlay]:
        stage, host = self._stage, self._stage.host
        is_seen = host.stage is stage and not (host.dialogs or stage.live.playback.busy)
        if not (is_seen and stage.is_listening and (tip := self._tip())):
            return ()
        text, share = with_keys(host, f"{tip.why} {tip.deed}"), len(self.learned) / len(Topic)
        banner = Banner(text, self._top(tip), share, is_done=False)
        if tip.square is None:
            return (banner,)
        return (banner, SquareMark(middle(tip.square), stage.game.terrain.floor[tip.square]))

    def _learn(self, orders: Iterable[AnyCommand]) -> set[str]:
        """Return the pupil's verbs among them."""
        sides = [side for side in self._stage.game.people if side in self._session.seats]
        verbs = {order.verb for order in orders if order.seat in sides}
        self.learned |= {topic for topic in Topic if topic.value in verbs}
        return verbs

    def _top(self, tip: Tip) -> int:
        """Where the banner hides least of the tanks and the marked square."""
        battle = self._stage.game
        squares = {tip.square, *(unit.square for unit in battle.fighting())}
        floors = [battle.terrain.floor[square] for square in squares if square is not None]

        def hidden(top: int) -> int:
            overlaps = (min(y + _FOOTROOM, top + _ROWS) - max(y - _HEADROOM, top) for y in floors)
            return _TOPS[top] + sum(rows for rows in overlaps if rows > 0)

        return min(_TOPS, key=hidden)

    def _tip(self) -> Tip | None:
        stage, host = self._stage, self._stage.host
        if stage.sight:
            tip = Tips(stage).aiming(stage.sight)
            return tip if tip and self._is_due(tip.topic) else None
        device = host.mouse.is_finger, host.mouse.in_use, host.last_port
        occasion = stage.game, stage.unit, stage.target, device
        if self._known[0] != occasion:
            self._known = occasion, self._next_tip()
        if tip := self._known[1]:
            self._shown_in[tip.topic].add(stage.game.turn)
        return tip

    def _next_tip(self) -> Tip | None:
        stage, tips = self._stage, Tips(self._stage)
        for unit in sorted(stage.squad, key=lambda one: one is not stage.unit):
            for tip in tips.of(unit):
                if self._is_due(tip.topic):
                    return tip if unit is stage.unit else tips.choosing(unit, tip.topic)
        return tips.ending() if self._is_due(Topic.ENDING) else None

    def _is_due(self, topic: Topic) -> bool:
        ignored_in = self._shown_in[topic] - {self._stage.game.turn}
        return topic not in self.learned and len(ignored_in) < _PATIENCE
