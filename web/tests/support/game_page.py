"""The game in one tab, as a test or the benchmark works it."""

import base64
import io
import json
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

from PIL import Image
from playwright.sync_api import BrowserContext
from playwright.sync_api import TimeoutError as Unanswered

from rom_tests.support.title import way_to
from web.tests.support import PATIENCE

State = dict[str, Any]  # as `Probe.state` gives it

_PROBE = Path(__file__).with_name("probe.py").read_text(encoding="utf-8")
_NAMES = "import js, json, pathlib; tab = js.scorch.tab; app = tab.app; host = app.host"
_RUN = "code => { scorch.pyodide.runPython(code) }"
_ASK = "code => scorch.pyodide.runPython(code)"
_ASK_AFTER_NEWS = """async code => {
  const polls = () => scorch.pyodide.runPython("probe.polls");
  const before = polls();
  while (polls() === before && document.getElementById("cover").hidden) {
    await new Promise((go) => setTimeout(go, 4));
  }
  return scorch.pyodide.runPython(code);
}"""

_READ_THE_STORE = """() => new Promise((done) => {
  indexedDB.open("scorch").onsuccess = ({ target: { result: database } }) => {
    database.transaction("files").objectStore("files").count().onsuccess = () => done();
    database.close();
  };
})"""


class GamePage:
    def __init__(self, context: BrowserContext) -> None:
        context.set_default_timeout(PATIENCE * 1000)
        self.page = context.new_page()

    def visit(self, url: str | None = None) -> str:
        """Load it, or else reload. The result is why the game has not started, or empty."""
        if url:
            self.page.goto(url, wait_until="commit")
        else:
            self.page.reload(wait_until="commit")
        with suppress(Unanswered):  # the cover then says how far it has come
            self.page.wait_for_selector("#cover[hidden], #again:not([hidden])", state="attached")
        if not (failure := self.failure):
            self.run(_NAMES)
        return failure

    def open(self, url: str | None = None) -> Self:
        """As `visit`, and from then on frames pass only when they are asked for."""
        if failure := self.visit(url):
            raise AssertionError(failure)
        self.run(f"{_PROBE}\nprobe = Probe(tab)")
        return self

    @property
    def failure(self) -> str:
        cover = self.page.locator("#cover")
        return str(cover.inner_text()) if cover.is_visible() else ""

    def run(self, code: str) -> None:
        """Python, in the page. It has `tab`, `app`, `host` and, after `open`, `probe`."""
        self.page.evaluate(_RUN, code)

    def ask(self, expression: str) -> Any:
        """The value of such Python, by way of JSON."""
        return json.loads(self.page.evaluate(_ASK, f"json.dumps({expression})"))

    @property
    def state(self) -> State:
        state: State = self.ask("probe.state()")
        return state

    def step(self, frames: int = 1) -> State:
        return self._after_news(f"probe.step({frames})")

    def hurry(self) -> State:
        return self._after_news("probe.hurry()")

    def until(
        self, condition: Callable[[State], object] = bool, stride: int = 0, **wanted: object
    ) -> State:
        """Let frames pass until the state is so: in a hurry, or else so many at a time."""
        deadline = time.monotonic() + PATIENCE
        while True:
            state = self.step(stride) if stride else self.hurry()
            if all(state.get(name) == wanted[name] for name in wanted) and condition(state):
                return state
            if time.monotonic() > deadline:
                raise TimeoutError(f"waited for {wanted or condition} in {state}")

    @contextmanager
    def running_freely(self) -> Iterator[None]:
        self.step()
        self.run("probe.is_stepped = False")
        try:
            yield
        finally:
            self.run("probe.is_stepped = True")

    def press(self, *keys: str) -> State:
        """By Playwright's names. After each, the game goes on until it wants another."""
        for key in keys:
            self.page.keyboard.press(key)
            state = self.hurry()
        return state

    def type(self, text: str) -> State:
        self.page.keyboard.type(text)
        return self.step()

    def choose(self, *starts: str) -> State:
        """By keys, take the line that starts so, of one menu after another."""
        for start in self.ways_to(starts):
            state = self.step()
            rows = [row for row, line in enumerate(state["lines"]) if line.startswith(start)]
            if not rows:
                raise LookupError(f"no line starts with {start!r} in {state}")
            steps = rows[0] - state["cursor"]
            for _ in range(abs(steps)):
                self.page.keyboard.press("ArrowDown" if steps > 0 else "ArrowUp")
            self.step()
            state = self.press("Enter")
        return state

    def ways_to(self, starts: Iterable[str]) -> Iterator[str]:
        """With the lines that lead to each, if it lies in one of the title's groups."""
        for start in starts:
            state = self.step()
            is_at_title = state["stage"] == "Title" and state["dialog"] is None
            yield from way_to(start, state["lines"]) if is_at_title else [start]

    def picture(self) -> Image.Image:
        """What the canvas holds."""
        url = self.page.evaluate("document.getElementById('picture').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).convert("RGB")

    def files(self, pattern: str) -> dict[str, bytes]:
        """Those of the data folder that match, by their names."""
        found = f"pathlib.Path('/scorch').glob({pattern!r})"
        files = self.ask(f"{{path.name: path.read_bytes().hex() for path in {found}}}")
        return {name: bytes.fromhex(data) for name, data in files.items()}

    def wait_until_stored(self) -> None:
        """A transaction that reads comes after all that write."""
        self.page.evaluate(_READ_THE_STORE)

    def _after_news(self, expression: str) -> State:
        """Once the page has passed on all that its devices have done."""
        state: State = json.loads(self.page.evaluate(_ASK_AFTER_NEWS, f"json.dumps({expression})"))
        if failure := self.failure:
            raise AssertionError(failure)
        return state
