"""The Files menu: what is stored, by kind, and backups."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from atari_port import content
from atari_port.belongings import backup
from atari_port.belongings.drawer import Item
from atari_port.belongings.plans import MatchDrawer
from atari_port.errors import ScorchError
from atari_port.ui.dialogs.plans import open_menu
from atari_port.ui.files.intake import MAX_BYTES, Intake
from atari_port.ui.files.reports import hand_out, left_out, report
from atari_port.ui.flow import Flow
from atari_port.ui.host import Entry, Host
from atari_port.ui.widgets.menu import Menu, Question
from atari_port.video import BOX_COLUMNS, literal

_HOW_TO_TAKE_IN = (
    "Drop it on the window, at any time. It can be a replay, a squad, a map, an arsenal, a "
    "mission, a match file, settings, a backup or scorch.xex, of up to "
    f"{MAX_BYTES // 2**20} MB. Nothing that is here is written over."
)
_PAGE = 100  # files. A box lays out all its lines in every frame.


class FilesMenu:
    def __init__(self, host: Host, flow: Flow, intake: Intake) -> None:
        self._host, self._flow, self._intake = host, flow, intake

    def open(self) -> None:
        self._host.open(Menu(self._host, "Files", list(self._entries())))

    def _entries(self) -> Iterator[Entry]:
        host = self._host
        if host.platform.has_file_chooser:
            yield Entry("Take a file in", host.platform.ask_for_files, "Or a backup, or scorch.xex")
        else:
            explain = partial(report, host, _HOW_TO_TAKE_IN)
            yield Entry("Take a file in", explain, "Drop it on the window")
        yield Entry(
            "Back up everything", self._trying(self._back_up), "As one zip, to keep or move"
        )
        for heading, items in self._stored().items():
            if items:
                choose = partial(self._list, heading)
                yield Entry(f"{heading}\t{len(items)}", choose, "Save a copy of one, to give away")
        if host.content.name == "original" or content.is_kept():
            ask = Question(host, "Remove the kept scorch.xex?", self._trying(self._remove_original))
            yield Entry("Use the built-in art", partial(host.open, ask), "And not the original's")
        yield Entry("Close", host.close)

    def _stored(self) -> dict[str, list[Item]]:
        stored: dict[str, list[Item]] = {}
        for drawer in self._intake.drawers():
            stored.setdefault(drawer.heading, []).extend(drawer.items())
        return stored

    def _list(self, heading: str) -> None:
        self._show_page(heading, self._stored()[heading])

    def _show_page(self, heading: str, items: Sequence[Item]) -> None:
        choose = self._offer_match if heading == MatchDrawer.heading else self._hand_out
        entries = [
            Entry(
                literal(item.label), partial(choose, item), f"{literal(item.name):.{BOX_COLUMNS}}"
            )
            for item in items[:_PAGE]
        ]
        if rest := items[_PAGE:]:
            entries.append(Entry(f"{len(rest)} more", partial(self._show_page, heading, rest)))
        self._host.open(Menu(self._host, heading, (*entries, Entry("Back", self._host.close))))

    def _hand_out(self, item: Item) -> None:
        hand_out(self._host, item.name, item.read)

    def _offer_match(self, item: Item) -> None:
        play = self._trying(partial(self._intake.play_match, Path(item.name).stem))
        entries = Entry("Play it", play), Entry("Save a copy", partial(self._hand_out, item))
        open_menu(self._host, literal(item.label), entries)

    def _back_up(self) -> None:
        made, name = backup.make_backup(self._intake.drawers()), backup.backup_name()
        place = self._host.platform.hand_over(name, made.data)
        report(
            self._host,
            f"Saved {name} in {place}. To restore it, take it in like any other file.",
            *left_out(made.problems),
        )

    def _remove_original(self) -> None:
        content.remove_original()
        self._flow.use_content(content.built_in())
        self._flow.show_title()

    def _trying(self, action: Callable[[], None]) -> Callable[[], None]:
        def attempt() -> None:
            try:
                action()
            except ScorchError as error:
                report(self._host, str(error))

        return attempt
