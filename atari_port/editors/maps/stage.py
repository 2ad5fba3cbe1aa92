"""The map editor."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from atari_port.core import HEIGHT, WIDTH, Battlefield
from atari_port.core.map import MAP_TOP
from atari_port.core.setup_json import fresh_seed
from atari_port.editors.filing import attempt
from atari_port.editors.maps import layout, soil, things
from atari_port.editors.maps.page import BAR_HEIGHT, ICON_WIDTH, ICONS, Icon, MapPage
from atari_port.editors.maps.scenery import SceneryChooser
from atari_port.editors.maps.tools import ERASE, TOOLS, Tool
from atari_port.editors.stage import EditorAction, EditorStage
from atari_port.editors.work import Work
from atari_port.errors import ScorchError
from atari_port.plans.maps import Facing, MapPlan, Piece, Place
from atari_port.ui.dialogs.plans import open_menu
from atari_port.ui.flow import Flow
from atari_port.ui.host import Callback, Entry, Guide, Host, Topic
from atari_port.ui.input.controls import DIRECTIONS, Control
from atari_port.ui.input.mouse import Gesture, Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.thumbs import Thumb, Thumbs, across, along, keys_of
from atari_port.ui.trials import Trial
from atari_port.video import Point
from atari_port.video.font import LINE_LETTERS

_STEPS = dict(zip(DIRECTIONS, ((0, -1), (0, 1), (-1, 0), (1, 0)), strict=True))
_USE = (Control.PICK, Control.FIRE)
_TOOL_STEPS = {Control.NEXT: 1, Control.PREVIOUS: -1}
_WHEEL = {Gesture.WHEEL_DOWN: 1, Gesture.WHEEL_UP: -1}
_ICON_ACTIONS = {"undo": EditorAction.UNDO, "menu": EditorAction.MORE}
_GLIDE_AFTER, _FASTER_EVERY, _TOP_SPEED = 10, 15, 4  # frames, frames, and pixels a frame
_ROUGHNESSES = ("Nearly flat", "Gentle", "Hilly", "Steep", "Mountains")
_FIRST_PLACES = (
    *(Place(1, x) for x in (16, 40, 64)),
    *(Place(2, x, Facing.LEFT) for x in (296, 272, 248)),
)


class MapEditor(EditorStage[MapPlan]):
    new_plan_is = "It starts from generated hills"

    def __init__(self, host: Host, flow: Flow, work: Work[MapPlan]) -> None:
        super().__init__(host, flow, work)
        self.tool = TOOLS[0]
        self.cursor = Point(work.plan.width // 2, HEIGHT // 2)
        self._stroke: soil.Stroke | None = None
        self._is_continuous = False  # the tool stays down, with no button held
        self._held_frames = 0

    @classmethod
    def new_plan(cls, host: Host) -> MapPlan:
        return MapPlan("New map", _hills(host, 1, _FIRST_PLACES), places=_FIRST_PLACES)

    def own_keys(self) -> Mapping[str, Callback]:
        return {
            "b": self._offer_sceneries,
            "c": self._switch_continuous,
            "n": self._offer_hills,
            "delete": self._erase,
        }

    def own_entries(self) -> Sequence[Entry]:
        mirror = partial(attempt, self.host, lambda: self.work.change(things.mirrored(self._plan)))
        return (
            Entry(
                f"Continuous drawing\t{'on' if self._is_continuous else 'off'}",
                self._switch_continuous,
                "The tool stays down until next used",
            ),
            Entry("New hills", self._offer_hills, "Pieces and places stay"),
            Entry("Scenery", self._offer_sceneries, "The sky, the far hills and the soil"),
            Entry("Mirror the left half", mirror, "For a map that is fair to both sides"),
        )

    def trial(self) -> Trial:
        return Trial(self._plan)

    @property
    def dims_under_dialogs(self) -> bool:
        return not any(isinstance(dialog, SceneryChooser) for dialog in self.host.dialogs)

    @property
    def is_changing(self) -> bool:
        return self._stroke is not None

    def do(self, action: EditorAction) -> None:
        self._lift()
        super().do(action)

    def edit(self, press: Press) -> None:
        control, is_new = press.control, press.stroke is Stroke.DOWN
        if control in _STEPS and is_new:
            self._held_frames = 0
            self._move(_STEPS[control], self._tap_length)
        elif control in _USE and is_new:
            self._put_down()
        elif control in _TOOL_STEPS and press.typed:
            self._step_tool(_TOOL_STEPS[control])
        elif control is Control.ERASE and is_new:
            self._erase()

    def point(self, mouse: Pointing) -> Control | None:
        if mouse.gesture in _WHEEL:
            self._step_tool(_WHEEL[mouse.gesture])
            return None
        if self._stroke or isinstance(mouse.target, Icon) or not mouse.area:
            self._go_to(mouse.on_playfield)
            if mouse.clicked and mouse.on_playfield.y >= 0:
                self._put_down()
            elif mouse.gesture is Gesture.RIGHT_CLICK:
                self._erase()
            return None
        return super().point(mouse)

    def tick(self) -> None:
        presses = self.host.presses
        if not self.host.dialogs:
            self._glide([step for control, step in _STEPS.items() if presses.is_held(control)])
        is_held = self.host.mouse.is_down or any(map(presses.is_held, _USE))
        if self.host.dialogs or not (is_held or self._stays_down):
            self._lift()
        elif self._stroke and self.tool.apply is soil.smooth:
            self._apply()
        super().tick()

    def page(self) -> MapPage:
        plan, tool, is_free = self._plan, self.tool, self._icon is None and not self.host.dialogs
        return MapPage(
            self.host.content,
            plan,
            self._lines(),
            TOOLS.index(tool),
            None if self.host.dialogs else self.cursor,
            self._ghost() if is_free and tool.places and not self._stroke else None,
            layout.thing_at(plan, self.cursor) if is_free and tool.picks else None,
        )

    def thumbs(self) -> Thumbs:
        tool = Thumb(f"Tool\t{self.tool.name}", self._offer_tools)
        *actions, more = self.buttons()
        return Thumbs(
            Thumb("Use", Control.PICK),
            across("Move") | along("Move"),
            keys_of((tool, more, *actions)),
            advice="Tap or drag on the map to use the tool. For fine work, move the cursor with "
            "the arrows, and tap or hold Use. A * marks unsaved work, which is kept as a draft.",
        )

    def topic(self) -> Topic:
        return Topic(self.tool.name.capitalize(), self.tool.about)

    def guide(self) -> Guide:
        return (
            (DIRECTIONS, "move the cursor"),
            ((Control.PICK,), "use it; hold to drag"),
            ((Control.NEXT,), "next tool; Ctrl goes back"),
            ((Control.ERASE,), "erase a piece or a tank"),
            ((), "{C}            continuous drawing"),
            ((), "{N}            new hills"),
            ((), "{B}            scenery"),
            *self.shared_guide(),
        )

    @property
    def _plan(self) -> MapPlan:
        return self.work.plan

    @property
    def _stays_down(self) -> bool:
        return self._is_continuous and not isinstance(self.tool.places, Place)

    @property
    def _icon(self) -> int | None:
        is_on_the_bar = self.cursor.y <= BAR_HEIGHT and not self._stroke
        return self.cursor.x // ICON_WIDTH if is_on_the_bar else None

    @property
    def _tap_length(self) -> int:
        if self._icon is not None:
            return ICON_WIDTH
        if self.tool.places:
            return layout.grid_of(self.tool.places)
        return layout.SQUARE if self.tool.picks or self.tool.apply is soil.widen else 2

    def _lines(self) -> tuple[str, ...]:
        icon, host = self._icon, self.host
        place = f" x {self.cursor.x:3} y {self.cursor.y:3}"
        tool = TOOLS[icon] if icon is not None and icon < len(TOOLS) else self.tool
        hint = f"{tool.name.capitalize()}: {tool.hint}"
        if icon is not None and icon >= len(TOOLS):
            hint = ICONS[icon].capitalize()
        elif tool.apply is soil.widen:
            hint = f"Width: {self._plan.width}; {tool.hint}"
        use, next_, menu = map(host.key_for, (Control.PICK, Control.NEXT, Control.BACK))
        keys = f"{use} use {next_} tool {{T}} try {{S}} save {menu} menu"
        if host.mouse.is_finger:
            keys = "Tap or drag on the map"
        elif self._is_continuous:
            keys = f"Continuous: {use} {'lifts' if self._stroke else 'starts'}, {{C}} ends it"
        elif host.mouse.in_use:
            keys = "Left: use   Right: erase   Wheel: tool"
        return self.heading.ljust(LINE_LETTERS - len(place)) + place, hint, keys

    def _ghost(self) -> layout.Standing | None:
        with suppress(ScorchError):
            plan = self.tool.apply(self._plan, self._new_stroke())
            if isinstance(self.tool.places, Piece):
                return layout.lay_out(plan)[len(plan.pieces) - 1]
            return layout.lay_out(plan)[-1] if len(plan.places) > len(self._plan.places) else None
        return None

    def _new_stroke(self) -> soil.Stroke:
        return soil.Stroke(self._plan, self.cursor, self.cursor, self.cursor, is_new=True)

    def _glide(self, steps: Sequence[tuple[int, int]]) -> None:
        self._held_frames = self._held_frames + 1 if steps else 0
        if (gliding := self._held_frames - _GLIDE_AFTER) > 0:
            for step in steps:
                self._move(step, min(1 + gliding // _FASTER_EVERY, _TOP_SPEED))

    def _move(self, step: tuple[int, int], length: int) -> None:
        self._go_to(Point(self.cursor.x + step[0] * length, self.cursor.y + step[1] * length))

    def _go_to(self, point: Point) -> None:
        point = Point(min(max(point.x, 0), WIDTH - 1), min(max(point.y, 0), HEIGHT))
        has_moved, self.cursor = point != self.cursor, point
        if has_moved and self._stroke:
            self._apply()

    def _put_down(self) -> None:
        icon = self._icon
        if self._stays_down and self._stroke:
            self._lift()
        elif icon is None:
            self._stroke = self._new_stroke()
            self._apply()
        elif icon < len(TOOLS):
            self._take_tool(TOOLS[icon])
        else:
            self.do(_ICON_ACTIONS[ICONS[icon]])

    def _apply(self) -> None:
        if stroke := self._stroke:
            stroke = stroke._replace(here=self.cursor)
            self._stroke = stroke._replace(last=self.cursor, is_new=False)
            attempt(
                self.host,
                lambda: self.work.change(self.tool.apply(self._plan, stroke), goes_on=True),
            )

    def _lift(self) -> None:
        if self._stroke:
            self._stroke = None
            self.work.end_run()

    def _switch_continuous(self) -> None:
        self._lift()
        self._is_continuous = not self._is_continuous

    def _erase(self) -> None:
        self._lift()
        self.work.change(ERASE.apply(self._plan, self._new_stroke()))

    def _step_tool(self, step: int) -> None:
        self._take_tool(TOOLS[(TOOLS.index(self.tool) + step) % len(TOOLS)])

    def _take_tool(self, tool: Tool) -> None:
        self._lift()
        self.tool = tool

    def _offer_tools(self) -> None:
        entries = [
            Entry(tool.name.capitalize(), partial(self._take_tool, tool), tool.hint)
            for tool in TOOLS
        ]
        open_menu(self.host, "Tools", entries)

    def _offer_sceneries(self) -> None:
        self.host.open(SceneryChooser(self.host, self.work))

    def _offer_hills(self) -> None:
        def generate(roughness: int) -> None:
            heights = _hills(self.host, roughness, self._plan.places)[: self._plan.width]
            self.work.change(replace(self._plan, heights=heights))

        kinds = enumerate(_ROUGHNESSES)
        open_menu(self.host, "New hills", [Entry(name, partial(generate, n)) for n, name in kinds])


def _hills(host: Host, roughness: int, places: Sequence[Place]) -> tuple[int, ...]:
    """The original's, which are level under each tank."""
    field = Battlefield(host.content, fresh_seed())
    field.generate(roughness, [place.x for place in places])
    return tuple(max(height, MAP_TOP) for height in field.heights)
