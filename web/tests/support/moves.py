"""Stretches of play that many tests need."""

from collections.abc import Callable
from pathlib import Path

from atari_port.content import built_in
from atari_port.replay import Replay, session_of
from atari_port.replay.reader import parse_replay
from web.tests.support.game_page import GamePage, State

_MOST_PRESSES = 200


def begin_classic(game: GamePage) -> State:
    """From the title to the first turn against a computer."""
    game.run("probe.start_afresh()")
    game.choose("Play")
    return repeat(lambda: game.press("Enter"), phase="AIM")


def repeat(move: Callable[[], State], **wanted: object) -> State:
    for _ in range(_MOST_PRESSES):
        state = move()
        if all(state.get(name) == value for name, value in wanted.items()):
            return state
    raise AssertionError(f"never came to {wanted}, and is at {state}")


def saved_file(game: GamePage) -> tuple[str, bytes]:
    """The name and the bytes of the present game's replay."""
    [found] = game.files(f"replays/{game.ask('app.flow.live.saved_as')}.scorch").items()
    return found


def saved_replay(game: GamePage) -> Replay:
    """Once the desktop's code has played it to where the page's game stands."""
    name, data = saved_file(game)
    replay = parse_replay(data, name)
    assert session_of(replay, built_in()).game.checksum() == game.state["checksum"]
    return replay


def download(game: GamePage, move: Callable[[], object], folder: Path) -> Path:
    with game.page.expect_download() as coming:
        move()
        game.until(lambda state: not state["exporting"])
    path = folder / str(coming.value.suggested_filename)
    coming.value.save_as(path)
    return path
