"""The App in a tab. `Tab` in web/src/page.ts lists what the page calls."""

import gc
import json

from atari_port.belongings import backup
from atari_port.browser.devices import Devices
from atari_port.browser.page import Bytes, Page
from atari_port.browser.platform import Browser
from atari_port.browser.store import Mirror
from atari_port.content import ContentPack, built_in, installed_original
from atari_port.errors import ScorchError
from atari_port.files import locks, storage
from atari_port.ui.app import App
from atari_port.ui.files.reports import report
from atari_port.ui.flow import Flow
from atari_port.ui.host import Host
from atari_port.ui.settings.file import SettingsFile
from atari_port.ui.thumb_panel import Layout
from atari_port.video import palette


class Tab:
    most_file_bytes = backup.MAX_BYTES  # the largest of all that can be taken

    def __init__(self, page: Page) -> None:
        locks.do_without()  # each tab has a folder of its own, which the page keeps in step
        self._page = page
        self._display, self._devices = page.display, Devices()
        self._thumbs = page.thumbs
        self._layout: Layout | None = None
        self._mirror = Mirror(storage.data_folder(), page.store)
        self._configured: tuple[object, ...] = ()
        file, (content, complaint) = SettingsFile(), _content()
        file.settings.fullscreen = False  # a page cannot begin so
        self._platform = Browser(page, content)
        self.app = App(self._platform, content, file, _offer_editors)
        if complaint:
            self.app.host.warn(complaint)
        self.open_link(page.url)
        gc.freeze()  # or each full collection would go through all that has been imported

    def run(self, news: str, frames: int) -> None:
        """Let so many frames pass, and show the last."""
        for frame in range(frames):
            self.app.update(self._devices.read("" if frame else news))
        self._platform.batched_speaker.write_ahead()
        self._mirror.flush()
        self._follow_settings()
        self._follow_thumbs()
        self._follow_link()
        self._display.show(self.app.paint())

    def idle(self) -> None:
        """While the tab is hidden, only a room goes on."""
        if self.app.host.is_shared:
            self.app.update(self._devices.read(""))
            self._mirror.flush()

    def save(self) -> None:
        """All that has been played, since a hidden tab can go with no more events."""
        self.app.flow.save()
        self._mirror.flush()

    def open_link(self, url: str) -> None:
        self._has_link = "#" in url
        self.app.open_link(url)

    def take_file(self, name: str, data: Bytes) -> None:
        self.app.take_file(name, data.to_bytes())
        self._mirror.flush()

    def refuse_file(self, name: str) -> None:
        report(self.app.host, f"{name}: cannot be read. If it is a folder, drop its files instead.")

    def leave_fullscreen(self) -> None:
        self.app.host.settings.fullscreen = False

    def warn_of_storage(self, cause: str) -> None:
        self.app.host.warn(
            f"This browser is not keeping your games ({cause}). They will go with this tab, "
            "unless you save a backup from Files."
        )

    def _follow_link(self) -> None:
        """Once the player has a game of their own, a reload must not go back to the link."""
        if self._has_link and self.app.flow.playing and not self.app.flow.room:
            self._has_link = False
            self._page.forget_link()

    def _follow_thumbs(self) -> None:
        if (layout := self.app.thumbs()) != self._layout:
            self._layout = layout
            self._thumbs.show(json.dumps(layout))

    def _follow_settings(self) -> None:
        settings = self.app.host.settings
        view, whole_numbers = settings.shown_view, settings.whole_number_scaling
        width = view.width * (1 if settings.square_pixels else view.pixel_width)
        wanted = settings.palette, width, view.height, whole_numbers, settings.fullscreen
        if wanted != self._configured:
            self._configured = wanted
            configuration = {
                "palette": palette(settings.palette).ravel().tolist(),
                "aspect": width / view.height,
                "height": view.height,
                "wholeNumbers": whole_numbers,
                "fullscreen": settings.fullscreen,
            }
            self._display.configure(json.dumps(configuration))


def _offer_editors(host: Host, flow: Flow) -> None:
    from atari_port.editors.start import offer_editors  # which the title need not wait for

    offer_editors(host, flow)


def _content() -> tuple[ContentPack, str]:
    try:
        return installed_original() or built_in(), ""
    except ScorchError:
        return built_in(), "The kept copy of scorch.xex is damaged. Drop it in again."
