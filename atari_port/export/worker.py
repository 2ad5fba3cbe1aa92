"""Making the file that an Order asks for."""

from functools import partial
from pathlib import Path

from atari_port.errors import ScorchError
from atari_port.export.album import add_to_album
from atari_port.export.orders import FilmOrder, Order, PictureOrder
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
