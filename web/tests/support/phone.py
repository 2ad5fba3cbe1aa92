"""A page that is worked by fingers alone."""

from web.tests.support.game_page import GamePage, State

THUMB = 40  # CSS pixels
BOXES = """selector => [...document.querySelectorAll(selector)]
  .filter((each) => each.checkVisibility())
  .map((each) => ({
    ...each.getBoundingClientRect().toJSON(),
    text: each.firstElementChild?.textContent ?? "",
    scrolls: Boolean(each.closest("#lines")),
  }))"""


class Phone:
    """Whatever it taps, it first measures all that could be tapped."""

    def __init__(self, game: GamePage) -> None:
        self.game, self.page = game, game.page

    def tap(self, *labels: str) -> State:
        for label in self.game.ways_to(labels):
            self.game.step(5)  # the buttons follow the game every few frames
            self.measure()
            self.page.locator("#thumbs button").filter(
                has=self.page.locator("span:first-child", has_text=label)
            ).first.tap()
            state = self.game.hurry()
        return state

    def measure(self) -> None:
        size, buttons = self.page.viewport_size, self.page.evaluate(BOXES, "#thumbs button")
        [picture] = self.page.evaluate(BOXES, "#picture")
        assert buttons
        for box in buttons:
            assert min(box["width"], box["height"]) >= THUMB, box
        for box in (picture, *(box for box in buttons if not box["scrolls"])):
            assert -1 < box["left"] < box["right"] < size["width"] + 1, box
            assert -1 < box["top"] < box["bottom"] < size["height"] + 1, box
            assert box is picture or not overlap(box, picture), box

    def drag(self, start: tuple[float, float], end: tuple[float, float]) -> State:
        """Between two places of the picture, as shares of its size."""
        [box] = self.page.evaluate(BOXES, "#picture")
        session = self.page.context.new_cdp_session(self.page)
        for kind, places in (("Start", [start]), ("Move", [end]), ("End", [])):
            points = [
                {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
                for x, y in places
            ]
            session.send(
                "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points}
            )
            self.page.evaluate("new Promise(requestAnimationFrame)")  # a move waits for a frame
            self.game.step(2)
        return self.game.step(200)


def overlap(one: dict[str, float], other: dict[str, float]) -> bool:
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return across > 1 and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > 1
