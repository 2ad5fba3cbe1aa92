"""The files of Sums, for handing out, taking in and backups."""

from collections import Counter
from dataclasses import fields, replace

from atari_port.belongings.drawer import Drawer, Item, Kept
from atari_port.belongings.scores import ScoresDrawer
from atari_port.modes.sums.storage.progress import SumsProgress
from atari_port.modes.sums.storage.pupil import Pupil
from atari_port.modes.sums.storage.register import FOLDER, Register, refuse


class SumsDrawers:
    @staticmethod
    def drawers() -> list[Drawer]:
        return [ScoresDrawer("sums", SumsProgress, _best_of), PupilDrawer()]


class PupilDrawer(Drawer):
    """A record that comes is joined to the one of the same name."""

    noun, heading, folder = "Sums record of", "Players of Sums", FOLDER
    signs = tuple(member.name for member in fields(Pupil))

    def items(self) -> list[Item]:
        register = Register(lambda problem: None)  # the menu of Sums reports those
        names = {register.memory(pupil.name).path: pupil.name for pupil in register.pupils()}
        return [self._item(path, names.get(path, "")) for path in register.paths()]

    def keep(self, name: str, data: bytes) -> Kept:
        register, file = Register(refuse), self._parse(name, data)
        theirs = register.memory("").parse(file)
        if not theirs.name:
            file.fail('"name" is missing')
        before = register.named(theirs.name) if register.has(theirs.name) else None
        after = register.update(theirs.name, lambda ours: ours.joined(theirs) if before else theirs)
        return Kept(after.name, is_new=after != before)


def _best_of(ours: SumsProgress, theirs: SumsProgress) -> SumsProgress:
    if ours == SumsProgress():
        return theirs
    best = replace(ours, name=ours.name or theirs.name)
    for table in theirs.tables:
        for score in (Counter(table.scores) - Counter(ours.of(table.options))).elements():
            added = best.adding(table.options, score)
            best = best if added.of(table.options) == best.of(table.options) else added
    return best
