"""Making the file that an Order asks for."""

from functools import partial
from pathlib import Path

from atari_port.export.album import add_to_album
from atari_port.export.orders import Order, PictureOrder
from atari_port.export.pictures import indexed_image
from atari_port.export.reel import reel_for
from atari_port.export.targets import FILE_WRITERS


def fulfil(order: Order) -> Path:
    if isinstance(order, PictureOrder):
        image = indexed_image(order.rendition.enlarge(order.frame), order.rendition.standard)
        return add_to_album(order.wanted, partial(image.save, format="PNG"))
    return add_to_album(order.wanted, partial(FILE_WRITERS[order.wanted.suffix], reel_for(order)))
