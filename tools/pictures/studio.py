"""The list of pictures, and the conditions that make each come out the same every time."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias, TypeVar
from unittest.mock import patch

from PIL import Image

from atari_port import cli
from atari_port.replay import write_replay
from atari_port.replay.rerun import replay_of
from atari_port.session import Session
from atari_port.video import View
from tools.pictures.camera import photograph
from tools.pictures.desks import Desk

FOLDER = Path(__file__).parents[2] / "docs" / "images"
MAKERS: dict[str, Callable[[Path], None]] = {}  # by the name of the file that each writes
EVENING = datetime(2026, 12, 5, 19, 30).timestamp()  # local, so it reads the same in any zone

Scene: TypeAlias = Callable[[], Desk | Image.Image]  # a desk is photographed as it is left
Footage: TypeAlias = Callable[[], Session[Any]]
S = TypeVar("S", bound=Scene)


def still(name: str, *, in_both_views: bool = False) -> Callable[[S], S]:
    def add(scene: S) -> S:
        MAKERS[f"{name}.png"] = partial(_save, scene, None)
        if in_both_views:
            MAKERS[f"{name}-{View.SMALL.value}.png"] = partial(_save, scene, View.SMALL)
        return scene

    return add


def film(name: str, flags: str) -> Callable[[Footage], Footage]:
    """`flags` are those of `scorch export`."""

    def add(footage: Footage) -> Footage:
        MAKERS[f"{name}.gif"] = lambda path: export(footage(), path, flags.split())
        return footage

    return add


def make(name: str, folder: Path) -> None:
    with _nothing_left_to_chance():
        MAKERS[name](folder / name)


def export(session: Session[Any], out: Path, flags: Sequence[str]) -> None:
    with TemporaryDirectory() as scratch:
        write_replay(replay_of(session), replay := Path(scratch, "game.scorch"))
        if status := cli.main(["export", str(replay), str(out), "--built-in", "--force", *flags]):
            raise SystemExit(status)


def _save(scene: Scene, view: View | None, path: Path) -> None:
    subject = scene()
    if view:
        assert not isinstance(subject, Image.Image)
        subject.settings.view = view
    picture = subject if isinstance(subject, Image.Image) else photograph(subject)
    picture.quantize(dither=Image.Dither.NONE).save(path, optimize=True)


@contextmanager
def _nothing_left_to_chance() -> Iterator[None]:
    """An empty data folder also keeps out the original's art, which the user may have given."""
    seeds = count(1)
    with (
        TemporaryDirectory() as home,
        patch.dict(os.environ, SCORCH_HOME=home),
        patch("time.time", lambda: EVENING),
        patch("secrets.randbits", lambda _: next(seeds)),
        patch("secrets.choice", Random(1).choice),  # for a room's secret and a replay's id
        patch("atari_port.video.flickers.Random", lambda seed: Random(seed or 0)),
    ):
        yield
