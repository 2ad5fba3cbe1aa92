"""Works a desk with fingers, by the layout that a page would be given."""

from contextlib import contextmanager

from atari_port.ui.input.reading import TouchReading


class Phone:
    def __init__(self, desk):
        self.desk, self.host = desk, desk.host
        self._touch = TouchReading()
        update = desk.app.update

        def with_fingers(reading):
            touch, self._touch = self._touch, TouchReading(held=self._touch.held)
            update(reading._replace(touch=touch))

        desk.app.update = with_fingers
        desk.wait()

    @property
    def layout(self):
        return self.desk.app.thumbs()

    @property
    def buttons(self):
        layout = self.layout
        rows = (layout["main"], *layout["keys"], layout["arrows"], *layout["lines"], layout["bar"])
        return [button for row in rows for button in row]

    @property
    def labels(self):
        return [f"{button['label']} {button['value']}".strip() for button in self.buttons]

    def place_of(self, start):
        labels = self.labels
        found = [n for n, label in enumerate(labels) if label.startswith(start)]
        assert found, f"no {start!r} among {labels}"
        return self.buttons[labels.index(start) if start in labels else found[0]]["place"]

    def send(self, **touch):
        self._touch = self._touch._replace(**touch)
        self.desk.wait()

    def tap(self, *starts, frames=5):
        """A thumb stays down for some frames."""
        for start in self.ways_to(starts):
            with self.holding(start):
                self.desk.wait(frames - 1)

    def ways_to(self, starts):
        for start in starts:
            yield from [start] if start in self.labels else self.desk.way_to(start)

    def turn(self, start, way="more"):
        self.send(pressed=(f"{self.place_of(start)} {way}",))
        self.desk.wait()

    @contextmanager
    def holding(self, start):
        place = self.place_of(start)
        self.send(pressed=(place,), held=self._touch.held | {place})
        yield
        self.send(held=self._touch.held - {place})

    def type(self, text):
        assert self.layout["field"]
        self.send(text=text)

    def await_(self, start):
        """Until there is such a thumb, and a new turn takes taps."""
        for _ in range(1000):
            if not self.layout["waiting"] and any(one.startswith(start) for one in self.labels):
                break
            self.desk.wait(10)
        self.place_of(start)
        self.desk.hands_off()

    def play(self, *starts):
        for start in self.ways_to(starts):
            self.await_(start)
            self.tap(start)
