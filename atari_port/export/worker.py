"""The process behind a Job. It reads an Order, and answers with a path or with what went wrong."""

import os
import pickle
import signal
import sys
from functools import partial
from pathlib import Path

from atari_port.errors import ScorchError
from atari_port.export.album import add_to_album
from atari_port.export.jobs import FilmOrder, Order, PictureOrder
from atari_port.export.pictures import indexed_image
from atari_port.export.reel import Cut, Reel, clip_of, highlights_of
from atari_port.export.targets import FILE_WRITERS
from atari_port.replay.film import Film


def fulfil(order: Order) -> Path:
    if isinstance(order, PictureOrder):
        image = indexed_image(order.rendition.enlarge(order.frame), order.rendition.standard)
        return add_to_album(order.wanted, partial(image.save, format="PNG"))
    return add_to_album(order.wanted, partial(FILE_WRITERS[order.wanted.suffix], _reel(order)))


def _reel(order: FilmOrder) -> Reel:
    film = Film.with_frames(order.replay, order.content)
    if isinstance(order.part, int):
        cuts = [clip_of(film, film.shots[order.part])]
    elif film.damage:
        raise ScorchError(film.damage)
    else:
        cuts = highlights_of(film) if order.part == "highlights" else [Cut(range(film.frames))]
    return Reel(film, cuts, order.rendition)


def _main() -> int:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows sends it to all who share the console
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # which removes the scratch file
    try:
        answer, status = str(fulfil(pickle.load(sys.stdin.buffer))), 0
    except ScorchError as error:
        answer, status = str(error), 1
    sys.stdout.buffer.write(os.fsencode(answer))
    return status


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)  # the game comes first
    sys.exit(_main())
