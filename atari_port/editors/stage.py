"""What the two editors have in common: undo, files, trials, and the keys and menu for them."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from functools import partial
from typing import Generic

from atari_port.audio import Tune
from atari_port.editors.filing import Filing, choose_work
from atari_port.editors.trials import TRIAL_KEY, modes_for, run_trial
from atari_port.editors.work import Work
from atari_port.errors import ScorchError
from atari_port.plans.catalogues import P
from atari_port.ui.dialogs.plans import open_menu
from atari_port.ui.flow import Flow
from atari_port.ui.host import FRAME_RATE, Callback, Entry, Guide, Host, Stage
from atari_port.ui.input.controls import ESSENTIAL_ON_KEYS, Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.trials import Trial
from atari_port.video import Button, literal

_DRAFT_FRAMES = FRAME_RATE // 4  # between writes while a change goes on


class EditorAction(Enum):
    """The buttons at the foot."""

    UNDO = "Undo"
    REDO = "Redo"
    TRY = "Try"
    SAVE = "Save"
    MORE = "More"


_ACTION_KEYS = {
    "z": EditorAction.UNDO,
    "y": EditorAction.REDO,
    TRIAL_KEY: EditorAction.TRY,
    "s": EditorAction.SAVE,
}
_ACTION_CONTROLS = {Control.UNDO: EditorAction.UNDO, Control.BACK: EditorAction.MORE}


class EditorStage(Stage, Generic[P]):
    is_play = False
    pauses = False  # so that a change which is made in a box reaches the draft
    new_plan_is: str  # what the list of all says of a new one

    def __init__(self, host: Host, flow: Flow, work: Work[P]) -> None:
        self.host, self._flow, self.work = host, flow, work
        self._trial_mode: str | None = None  # once one has been chosen
        self._next_draft = 0

    @classmethod
    @abstractmethod
    def new_plan(cls, host: Host) -> P: ...

    @abstractmethod
    def edit(self, press: Press) -> None:
        """Answer a press that is not one of the keys that both editors have."""

    @abstractmethod
    def own_keys(self) -> Mapping[str, Callback]: ...

    @abstractmethod
    def own_entries(self) -> Sequence[Entry]: ...

    @abstractmethod
    def trial(self) -> Trial: ...

    @property
    def is_changing(self) -> bool:
        """Whether a change is under way that makes a new plan on every frame."""
        return False

    @property
    def heading(self) -> str:
        return literal(self.work.plan.name) + ("*" if self.work.is_unsaved else "")

    def show(self) -> None:
        self.host.show(self)
        self.host.sound.tune(Tune.MENU)

    def go_on_to(self, open_work: Callable[[], Work[P]]) -> None:
        def show_it() -> None:
            type(self)(self.host, self._flow, open_work()).show()

        self._filing.part_with(show_it)

    def choose_another(self) -> None:
        def start_anew() -> None:
            self.go_on_to(lambda: Work(self.work.catalogue, self.new_plan(self.host)))

        new = Entry(f"A new {self.work.catalogue.noun}", start_anew, self.new_plan_is)
        choose_work(self.host, self.work, new, self.go_on_to)

    def claims(self, press: Press) -> bool:
        is_mine = press.name in _ACTION_KEYS or press.name in self.own_keys()
        return is_mine and not press.from_pad and press.control not in ESSENTIAL_ON_KEYS

    def press(self, press: Press) -> None:
        is_new, is_letter = press.stroke is Stroke.DOWN, self.claims(press)
        action = _ACTION_KEYS.get(press.name) if is_letter else _ACTION_CONTROLS.get(press.control)
        if action:
            if is_new or (press.typed and action in (EditorAction.UNDO, EditorAction.REDO)):
                self.do(action)
        elif not is_letter:
            self.edit(press)
        elif is_new:
            self.own_keys()[press.name]()

    def point(self, mouse: Pointing) -> Control | None:
        if mouse.clicked and isinstance(mouse.target, EditorAction):
            self.do(mouse.target)
        return mouse.usual_control

    def do(self, action: EditorAction) -> None:
        match action:
            case EditorAction.UNDO | EditorAction.REDO:
                if not (self.work.undo() if action is EditorAction.UNDO else self.work.redo()):
                    self.host.tell(f"There is nothing to {action.value.lower()}")
            case EditorAction.TRY:
                self._try(self._trial_mode or self._modes()[0])
            case EditorAction.SAVE:
                self._filing.save()
            case EditorAction.MORE:
                open_menu(self.host, self.heading, self._menu(), last="Go on editing")

    def tick(self) -> None:
        if not self.is_changing or self.host.frame >= self._next_draft:
            self._keep_draft()

    def buttons(self) -> Sequence[Button]:
        return [Button(action.value, action) for action in EditorAction]

    def entries(self) -> Sequence[Entry]:
        def open_own_menu() -> None:
            self.host.close()
            self.do(EditorAction.MORE)

        return (Entry("The editor's menu", open_own_menu),)

    def shared_guide(self) -> Guide:
        return (
            ((Control.UNDO,), "undo, as does {Z}"),
            ((), "{Y}            redo"),
            ((), "{T}            a trial battle"),
            ((), "{S}            save"),
            ((Control.BACK,), "menu: open, name, leave"),
            ((), "A * marks unsaved work. It is kept as a draft, even if the window is closed."),
        )

    @property
    def _filing(self) -> Filing[P]:
        return Filing(self.host, self.work)

    def _keep_draft(self) -> None:
        self._next_draft = self.host.frame + _DRAFT_FRAMES
        try:
            self.work.keep_draft()
        except ScorchError as error:
            self.host.warn(f"No draft of unsaved work is being kept. {error}")

    def _menu(self) -> Sequence[Entry]:
        filing, path = self._filing, self.work.path
        return (
            Entry(
                "Save", filing.save, f"In {literal(path.name):.34}" if path else "Among your own"
            ),
            Entry("Try it in a game", self._choose_trial, "Then come back to this unsaved work"),
            *self.own_entries(),
            Entry("Undo", partial(self.do, EditorAction.UNDO)),
            Entry("Redo", partial(self.do, EditorAction.REDO)),
            Entry("Rename", filing.rename),
            Entry("Save as a new one", filing.save_as_new, "Among your own, for every game"),
            Entry("Open another", self.choose_another),
            Entry("Leave the editor", partial(filing.part_with, self._flow.show_title)),
        )

    def _modes(self) -> Sequence[str]:
        return modes_for(self._flow, self.trial())

    def _choose_trial(self) -> None:
        def choose(mode: str) -> None:
            self._trial_mode = mode
            self._try(mode)

        about = f"From now on {'Try' if self.host.mouse.is_finger else '{T}'} starts this kind"
        entries = [Entry(mode.capitalize(), partial(choose, mode), about) for mode in self._modes()]
        open_menu(self.host, "Try it in", entries)

    def _try(self, mode: str) -> None:
        self._keep_draft()
        run_trial(self.host, self._flow, mode, self.trial(), self.show)
