"""The arsenal editor."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from atari_port.editors.arsenals import figures
from atari_port.editors.arsenals.page import ROWS, SECTIONS, ArsenalPage, Cell, Line, Tab
from atari_port.editors.filing import attempt
from atari_port.editors.stage import EditorAction, EditorStage
from atari_port.editors.work import Work
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.files.records import limits_of
from atari_port.plans.arsenals import EFFECTS, MAX_WARE_NAME, ArsenalPlan, Ware, as_new
from atari_port.plans.shipped import built_in_arsenal as standard
from atari_port.ui.dialogs.plans import open_menu
from atari_port.ui.flow import Flow
from atari_port.ui.host import Callback, Entry, Guide, Host, Topic
from atari_port.ui.input.controls import STEPS_DOWN, STEPS_RIGHT, Control
from atari_port.ui.input.mouse import Gesture, Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.thumbs import Thumb, Thumbs, sideways
from atari_port.ui.trials import Trial
from atari_port.ui.widgets.text import TextPrompt
from atari_port.video import Row, literal

_WHEEL = {Gesture.WHEEL_UP: -3, Gesture.WHEEL_DOWN: 3}
_FASTER_AFTER, _LONG_STEP = 5, 5  # repeats of a held key, and its steps from then on
_DIGITS = "0123456789"


class ArsenalEditor(EditorStage[ArsenalPlan]):
    """The list has a line for a new ware before the wares, and one for the menu after them."""

    new_plan_is = "It starts as a copy of the standard"

    def __init__(self, host: Host, flow: Flow, work: Work[ArsenalPlan]) -> None:
        super().__init__(host, flow, work)
        self._section, self._row, self._offset = 0, 1, 0
        self._line: int | None = None  # among the ware's figures; None while in the list
        self._repeats = 0
        self._known = work.plan

    @classmethod
    def new_plan(cls, host: Host) -> ArsenalPlan:
        return replace(standard(), name="New arsenal")

    def own_keys(self) -> Mapping[str, Callback]:
        return {"n": self._offer_new, "delete": self._delete}

    def own_entries(self) -> Sequence[Entry]:
        return ()

    def trial(self) -> Trial:
        return Trial(arsenal=self.work.plan, ware=self.ware)

    @property
    def ware(self) -> Ware | None:
        return self._wares[self._row - 1] if 0 < self._row <= len(self._wares) else None

    def press(self, press: Press) -> None:
        if press.control is Control.BACK and self._line is not None:
            if press.stroke is Stroke.DOWN:
                self._select(self._row)
        else:
            super().press(press)

    def tick(self) -> None:
        """The cursor goes to what has been changed behind its back, by undoing or loading."""
        if self.work.plan is not self._known:
            self._follow(self._known)
            self._known = self.work.plan
        super().tick()

    def edit(self, press: Press) -> None:
        control, is_new = press.control, press.stroke is Stroke.DOWN
        if not press.typed:
            return
        if control in STEPS_DOWN and self._line is None:
            self._select((self._row + STEPS_DOWN[control]) % (len(self._wares) + 2))
        elif control in STEPS_DOWN:
            self._select(self._row, ((self._line or 0) + STEPS_DOWN[control]) % len(self._sheet()))
        elif control in STEPS_RIGHT and self._line is not None:
            self._repeats = 0 if is_new else self._repeats + 1
            self._step(STEPS_RIGHT[control] * (_LONG_STEP if self._repeats > _FASTER_AFTER else 1))
        elif control in (*STEPS_RIGHT, Control.NEXT, Control.PREVIOUS):
            self._show_section(
                self._section + (1 if control in (Control.RIGHT, Control.NEXT) else -1)
            )
        elif control in (Control.FIRE, Control.PICK) and is_new:
            self._enter()
        elif press.digit is not None and self._member and figures.is_number(self._member):
            self._ask(self._member, str(press.digit))

    def point(self, mouse: Pointing) -> Control | None:
        match mouse.target:
            case _ if mouse.gesture in _WHEEL:
                last = max(len(self._wares) + 2 - ROWS, 0)
                self._offset = min(max(self._offset + _WHEEL[mouse.gesture], 0), last)
            case Tab(number) if mouse.clicked:
                self._show_section(number)
            case Row(number) if mouse.clicked:
                self._select(number)
                return None if self.ware else Control.FIRE
            case Cell(number, step) if mouse.selects:
                self._select(self._row, number, scrolls=False)
                keys = {-1: Control.LEFT, 0: Control.FIRE, 1: Control.RIGHT}
                return keys[step] if mouse.clicked else None
            case _:
                return super().point(mouse)
        return None

    def page(self) -> ArsenalPage:
        key = self.host.key_for
        keys = f"{key(Control.FIRE)} edit {{N}} new {{T}} try {{S}} save {key(Control.BACK)} menu"
        if self._line is not None:
            keys = f"←→ change {key(Control.FIRE)} type {{T}} try {key(Control.BACK)} the list"
        if self.host.mouse.is_finger:
            keys = ""
        return ArsenalPage(
            self.heading,
            self._section,
            self._names,
            self._row,
            self._offset,
            tuple(line for line, _ in self._sheet()),
            self._line,
            self._about(),
            keys,
        )

    def thumbs(self) -> Thumbs:
        keys = [[Thumb(*one) for one in self.buttons() if one.target is not EditorAction.SAVE]]
        if self._line is None:
            section = Thumb(SECTIONS[self._section].capitalize(), Control.RIGHT, turn=sideways)
            wares = (
                Thumb(name, partial(self._open, row), row == self._row)
                for row, name in enumerate(self._names)
            )
            lines, note = [section, *wares], self.heading
        else:
            lines = [
                Thumb(
                    f"{line.label}\t{line.value}",
                    Cell(number),
                    number == self._line,
                    turn=partial(self._turn, number) if line.has_arrows else None,
                )
                for number, (line, _) in enumerate(self._sheet())
            ]
            note = self._names[self._row]
        return Thumbs(Thumb("Save", EditorAction.SAVE), keys=keys, lines=lines, note=note)

    def topic(self) -> Topic:
        return Topic(literal(self.ware.name) if self.ware else "Arsenal", self._about())

    def guide(self) -> Guide:
        return (
            ((Control.UP, Control.DOWN), "choose a line"),
            ((Control.LEFT, Control.RIGHT), "change list or figure"),
            ((Control.FIRE,), "edit it, or type a value"),
            ((), "{N} {Delete}     a new ware, delete one"),
            *self.shared_guide(),
        )

    @property
    def _wares(self) -> tuple[Ware, ...]:
        wares: tuple[Ware, ...] = getattr(self.work.plan, SECTIONS[self._section])
        return wares

    @property
    def _names(self) -> tuple[str, ...]:
        return "+ New...", *(literal(ware.name) for ware in self._wares), "Menu..."

    @property
    def _member(self) -> str | None:
        members = figures.members_of(self.ware) if self.ware else []
        return members[self._line] if self._line is not None and self._line < len(members) else None

    def _sheet(self) -> list[tuple[Line, Callback]]:
        if not (ware := self.ware):
            return []
        sheet: list[tuple[Line, Callback]] = []
        for member in figures.members_of(ware):
            label, value = (
                figures.figure_of(ware, member).label,
                literal(str(getattr(ware, member))),
            )
            sheet.append(
                (Line(label, value, figures.is_number(member)), partial(self._ask, member))
            )
        if figures.kind_of(ware) != "defence":
            sheet.append((Line("Make a copy"), lambda: self._add(as_new(ware))))
        return [
            *sheet,
            (Line("Delete it"), self._delete),
            (Line("Back to the list"), partial(self._select, self._row)),
        ]

    def _about(self) -> str:
        ware, member = self.ware, self._member
        if not ware:
            return "Save, try, rename, open or leave." if self._row else "Add a ware to this list."
        if not member:
            return figures.summary(ware)
        about = figures.figure_of(ware, member).about
        if figures.is_number(member):
            about += " From {:,} to {:,}.".format(*figures.limits(ware, member))
        return about + " The classic game uses it." * figures.counts_in_classic(ware, member)

    def _select(self, row: int, line: int | None = None, *, scrolls: bool = True) -> None:
        self._row, self._line = row, line
        self.work.end_run()
        if scrolls:
            last = max(len(self._wares) + 2 - ROWS, 0)
            self._offset = min(max(self._offset, row - ROWS + 1), row, last)

    def _open(self, row: int) -> None:
        self._select(row)
        self._enter()

    def _turn(self, line: int, step: int) -> Control:
        self._select(self._row, line)
        return sideways(step)

    def _show_section(self, number: int) -> None:
        self._section, self._offset = number % len(SECTIONS), 0
        self._select(1 if self._wares else 0)

    def _follow(self, before: ArsenalPlan) -> None:
        for number, section in enumerate(SECTIONS):
            wares = enumerate(getattr(self.work.plan, section), start=1)
            if row := next((row for row, ware in wares if ware not in before.wares), None):
                is_here = (number, row) == (self._section, self._row)
                self._section = number
                self._select(
                    row,
                    self._line if is_here and self.ware and self.ware.id in before.by_id else None,
                )
                return
        self._select(min(self._row, len(self._wares)))

    def _enter(self) -> None:
        if self._line is not None and self._line < len(sheet := self._sheet()):
            sheet[self._line][1]()
        elif self.ware:
            self._select(self._row, 0)
        elif self._row:
            self.do(EditorAction.MORE)
        else:
            self._offer_new()

    def _step(self, steps: int) -> None:
        ware, member = self.ware, self._member
        if ware and member and member != "name":
            attempt(
                self.host, partial(self._put, lambda: figures.stepped(ware, member, steps), True)
            )

    def _ask(self, member: str, typed: str = "") -> None:
        if not (ware := self.ware):
            return
        host, label = self.host, figures.figure_of(ware, member).label

        def take(value: object) -> None:
            if not value and member == "name":
                raise ScorchError("It needs a name")
            if figures.is_number(member):
                value = Field(value, "", label).integer(*figures.limits(ware, member))
            self._put(lambda: figures.changed(ware, member, value))

        if member == "effect":
            open_menu(
                host,
                label,
                [Entry(one, partial(attempt, host, partial(take, one))) for one in EFFECTS],
            )
        elif member == "name":
            host.open(TextPrompt(host, label, take, ware.name, limit=MAX_WARE_NAME))
        else:
            least, most = figures.limits(ware, member)
            title = f"{label}, from {least} to {most}"
            host.open(TextPrompt(host, title, take, typed, limit=len(str(most)), letters=_DIGITS))

    def _put(self, make: Callable[[], Ware], goes_on: bool = False) -> None:
        wares, at = self._wares, self._row - 1
        try:
            self._set_wares((*wares[:at], make(), *wares[at + 1 :]), goes_on)
        except ValueError as error:
            raise ScorchError(str(error)) from error

    def _set_wares(self, wares: tuple[Ware, ...], goes_on: bool = False) -> None:
        changes: dict[str, Any] = {SECTIONS[self._section]: wares}
        self.work.change(replace(self.work.plan, **changes), goes_on=goes_on)
        self._known = self.work.plan

    def _offer_new(self) -> None:
        """One of each kind to start from, and the standard ones that are missing."""
        models: tuple[Ware, ...] = getattr(standard(), SECTIONS[self._section])
        firsts = {figures.kind_of(ware): ware for ware in reversed(models)}
        entries = [
            Entry(f"A new {kind}", partial(self._add, replace(as_new(ware), name=f"New {kind}")))
            for kind, ware in sorted(firsts.items())
            if kind != "defence"
        ]
        missing = (ware for ware in models if ware.id not in self.work.plan.by_id)
        entries += (Entry(f"Bring back {ware.name}", partial(self._add, ware)) for ware in missing)
        open_menu(self.host, f"Add to the {SECTIONS[self._section]}", entries)

    def _add(self, ware: Ware) -> None:
        section, at = SECTIONS[self._section], min(self._row, len(self._wares))
        if len(self._wares) >= (most := limits_of(ArsenalPlan, section).most):
            self.host.tell(f"The list of {section} is full: it can have {most}")
        else:
            self._set_wares((*self._wares[:at], ware, *self._wares[at:]))
            self._select(at + 1, 0)

    def _delete(self) -> None:
        if ware := self.ware:
            self._set_wares(tuple(one for one in self._wares if one is not ware))
            self._select(min(self._row, len(self._wares)))
            self.host.tell(f"{ware.name} is deleted. Undo brings it back.")
