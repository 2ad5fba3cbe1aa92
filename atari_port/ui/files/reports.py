"""Saying what became of a file or a link."""

from collections.abc import Callable, Sequence

from atari_port.errors import ScorchError
from atari_port.ui.host import Entry, Host
from atari_port.ui.stages.replay import ReplayStage
from atari_port.ui.stages.title import TitleStage
from atari_port.ui.widgets.notice import Notice
from atari_port.video import literal

_MOST_LINES, _TOLD_LINES = 100, 2


class Report(Notice):
    def __init__(
        self, host: Host, title: str, lines: Sequence[str], first: Sequence[Entry] = ()
    ) -> None:
        self.said = lines
        shown = [literal(host.worded(line)) for line in lines[:_MOST_LINES]]
        shown += [f"And {len(lines) - _MOST_LINES} more."] * (len(lines) > _MOST_LINES)
        super().__init__(host, title, shown, (*first, Entry("Close", host.close)))


def is_idle(host: Host) -> bool:
    """Whether nothing would be interrupted by a box, or by another stage."""
    return isinstance(host.stage, TitleStage | ReplayStage)


def report(host: Host, *lines: str) -> None:
    """In a box, to which more files add their lines. During play, there is only a notice."""
    if not is_idle(host):
        more = f" And {len(lines) - _TOLD_LINES} more." * (len(lines) > _TOLD_LINES)
        host.tell(" ".join(lines[:_TOLD_LINES]) + more)
        return
    if isinstance(host.front, Report):
        lines = (*host.front.said, "", *lines)
        host.close()
    host.open(Report(host, "Files", lines))


def left_out(problems: Sequence[str]) -> list[str]:
    return [f"Left out: {problem}" for problem in problems]


def hand_out(host: Host, name: str, read: Callable[[], bytes], advice: str = "") -> None:
    try:
        place = host.platform.hand_over(name, read())
        host.tell(f"Saved {name} in {place}" + f". {advice}" * bool(advice))
    except ScorchError as error:
        host.tell(f"Not saved: {error}")
