"""The game's icon as a file."""

import io

from atari_port.export.pictures import indexed_image
from atari_port.video.icon import ICON


def icon(size: int) -> bytes:
    """A square PNG, whose side is a multiple of 16."""
    scale, data = size // len(ICON), io.BytesIO()
    indexed_image(ICON.repeat(scale, axis=0).repeat(scale, axis=1)).save(data, "PNG")
    return data.getvalue()
