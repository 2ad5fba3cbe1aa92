"""Taking in a file or a link, whenever it comes."""

from functools import partial

from atari_port import content
from atari_port.belongings import backup
from atari_port.belongings.drawer import Drawer, Kept
from atari_port.belongings.kinds import all_drawers, drawer_for
from atari_port.belongings.plans import MatchDrawer
from atari_port.belongings.replays import ReplayDrawer
from atari_port.content.original import install_program
from atari_port.content.recognition import may_hold_game
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.net.invite import Invite
from atari_port.plans.catalogues import SUFFIX
from atari_port.replay import Replay
from atari_port.replay.film import Film
from atari_port.replay.moments import SharedMoment, is_moment, read_moment
from atari_port.replay.reader import parse_replay
from atari_port.replay.rerun import content_for
from atari_port.replay.saves import Save
from atari_port.session import Session, read_match
from atari_port.ui.files.reports import Report, is_idle, left_out, report
from atari_port.ui.flow import Flow
from atari_port.ui.host import Entry, Host
from atari_port.ui.online.doors import Doors
from atari_port.ui.settings.drawer import SettingsDrawer
from atari_port.ui.settings.file import SettingsFile
from atari_port.ui.stages.title import TitleStage

MAX_BYTES = backup.MAX_BYTES  # of any file

_NEEDS_ORIGINAL = (
    "This game was played with the art and music of the Atari original, which Scorch cannot pass "
    "on. Drop in scorch.xex of Scorch 1.57, from github.com/pkali/scorch_src, to see it."
)


class Intake:
    def __init__(self, host: Host, flow: Flow, settings: SettingsFile) -> None:
        self._host, self._flow, self._settings = host, flow, settings
        self._waiting: tuple[Report, SharedMoment] | None = None  # for the original's content

    def drawers(self) -> list[Drawer]:
        return all_drawers(SettingsDrawer(self._settings))

    def take_file(self, name: str, data: bytes) -> None:
        try:
            if len(data) > MAX_BYTES:
                raise ScorchError(f"{name}: is larger than the limit of {MAX_BYTES:,} bytes")
            if backup.is_backup(data):
                restoring = backup.restore(data, name, self.drawers())
                self._renew_title()
                report(self._host, *restoring.news(), *left_out(restoring.problems))
            elif may_hold_game(name, data):
                self._take_original(name, data)
            else:
                self._keep(name, data)
        except ScorchError as error:
            report(self._host, str(error))

    def open_link(self, url: str) -> None:
        """A link that cannot be read interrupts nothing."""
        host, flow = self._host, self._flow
        if not (is_moment(url) or url.partition("#")[2]):
            return
        try:
            target = read_moment(url) if is_moment(url) else Invite.read(Field(url, "the link"))
            if flow.room:
                if not (isinstance(target, Invite) and target.secret == flow.room.secret):
                    host.tell("Leave this room first, and then open the link again")
                return
            flow.way_back = None
            flow.show_title()
            if isinstance(target, Invite):
                flow.welcome(partial(Doors(host, flow).follow, target))
            else:
                self._show(target)
        except ScorchError as error:
            if is_idle(host):
                host.dialogs.clear()
                problem = str(error).replace("the link: ", "It ", 1)
                host.open(Report(host, "This link cannot be opened", [problem]))
            else:
                host.tell(str(error))

    def paste(self, text: str) -> None:
        """At the title, where it can only be meant as a link."""
        if is_moment(text):
            self.open_link(text.strip())
        else:
            self._host.dialogs.clear()
            self._flow.welcome(partial(Doors(self._host, self._flow).paste, text))

    def play_match(self, label: str) -> None:
        mode, setup = read_match(MatchDrawer().place / f"{label}{SUFFIX}")
        self._flow.end_game()
        self._flow.play(Save(Session(mode, setup, self._host.content)))

    def _keep(self, name: str, data: bytes) -> None:
        host, drawer = self._host, drawer_for(name, data, self.drawers())
        film, remarks = None, []
        if isinstance(drawer, ReplayDrawer):
            replay = parse_replay(data, name)
            if self._lacks_original(replay):
                remarks.append(_NEEDS_ORIGINAL)
            else:
                film = Film.with_frames(replay, content_for(replay, host.content))
        kept = drawer.keep(name, data)
        news = _news(drawer, kept)
        may_open = is_idle(host) and not isinstance(host.front, Report)
        if may_open and film:
            self._flow.watch(film)
            host.tell(news)
        elif may_open and isinstance(drawer, MatchDrawer):
            self.play_match(kept.label)
            host.tell(news)
        else:
            report(host, news, *remarks)

    def _take_original(self, name: str, data: bytes) -> None:
        host, flow = self._host, self._flow
        flow.use_content(content.content_of(install_program(data, name)))
        if self._waiting and self._waiting[0] in host.dialogs:
            self._show(self._waiting[1])
            return
        self._renew_title()
        when = "from now on" if flow.own_content is host.content else "from the next game on"
        report(host, f"That is Scorch 1.57. Its art and music are used {when}.")

    def _show(self, moment: SharedMoment) -> None:
        host, platform = self._host, self._host.platform
        if self._lacks_original(moment.flat):
            choose = [Entry("Choose the file", platform.ask_for_files)] * platform.has_file_chooser
            box = Report(host, "scorch.xex is needed", [_NEEDS_ORIGINAL], choose)
            self._waiting = box, moment
            host.open(box)
        else:
            film = moment.film(content_for(moment.flat, host.content))
            self._flow.watch(film, paused_at=moment.turn)

    def _lacks_original(self, replay: Replay) -> bool:
        pack = content_for(replay, self._host.content)
        return replay.content_name == "original" != pack.name

    def _renew_title(self) -> None:
        """Its landscape and its menu depend on what is stored."""
        host = self._host
        if isinstance(host.stage, TitleStage):
            reports = [each for each in host.dialogs if isinstance(each, Report)]
            self._flow.show_title()
            host.dialogs += reports


def _news(drawer: Drawer, kept: Kept) -> str:
    what = f"{drawer.noun} {kept.label}".strip()
    done = f"Took in the {what}." if kept.is_new else f"The {what} is here already."
    return f"{done} {kept.remark}".strip()
