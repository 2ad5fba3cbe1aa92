"""The editors, worked with no window."""

from atari_port.editors.maps.page import ICONS, Icon
from atari_port.editors.start import opening
from atari_port.plans.maps import MapPlan
from atari_port.plans.text import format_plan
from atari_port.video import Point, in_picture
from rom_tests.ui.ui_desk import Desk

FLAT = MapPlan("Flat", (150,) * 320)


class EditorDesk(Desk):
    def __init__(self, noun, path=None):
        super().__init__(opening(noun, path))

    @property
    def plan(self):
        return self.host.stage.work.plan

    def at(self, x, y):
        return in_picture(Point(x, y), self.settings.shown_view)

    def use_tool(self, name, start, *through):
        self.click(Icon(ICONS.index(name)))
        with self.dragging(self.at(*start)):
            for point in through:
                self.hover(self.at(*point))

    def answer(self, text):
        for _ in range(24):
            self.tap("backspace")
        self.type(text)
        self.tap("return")


def editing(folder, plan=FLAT):
    (folder / "flat.json").write_bytes(format_plan(plan))
    return EditorDesk("map", folder / "flat.json")
