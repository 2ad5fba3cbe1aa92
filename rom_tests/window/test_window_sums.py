import json

import pytest

from atari_port.content import built_in
from atari_port.kit.rules.orders import TICK
from atari_port.modes.sums.rules.game import DIGIT
from atari_port.replay import read_replay, session_of
from atari_port.replay.shelf import find_replay
from atari_port.session import read_match

pytestmark = [pytest.mark.window, pytest.mark.usefixtures("true_speed")]

# X's numbers for the keys 1 to 0 of the number row and of the keypad, whatever they type.
ROW = [*range(10, 20)]
KEYPAD = [87, 88, 89, 83, 84, 85, 79, 80, 81, 90]


@pytest.fixture
def match(tmp_path):
    path = tmp_path / "sums.json"
    path.write_text(json.dumps({"mode": "sums", "seed": 1, "players": [{"level": "human"}]}))
    return path


def recorded():
    return session_of(read_replay(find_replay("last")), built_in())


def test_a_game_with_pauses_and_stalls_replays_to_the_same_score(launch, match):
    mode, setup = read_match(match)
    twin = mode.start(setup, built_in())
    twin.apply(TICK)
    game = launch("play", match)
    game.tap(*str(twin.waiting[0].answer), "Return", "p")
    game.wait(lambda state: state["score"], dialog="Paused")
    game.tap("p")
    game.stall()
    with game.holding("F4"):
        score = game.wait(over=True, dialog="A new best score!")["score"]
    assert recorded().game.verdict == (None, score)


@pytest.mark.parametrize("name", ["fr", "ru"])
def test_digits_work_from_the_row_and_the_keypad_on_any_layout(launch, layout, match, name):
    layout(name)
    game = launch("play", match)
    for code in (*ROW, *KEYPAD):
        game.tap(str(code), "BackSpace")
    assert game.state["settings"]["volume"] == 7
    game.process.terminate()
    game.finish()
    typed = [order.values[0] for order in recorded().commands_since() if order.verb == DIGIT]
    assert typed == [*range(1, 10), 0] * 2
