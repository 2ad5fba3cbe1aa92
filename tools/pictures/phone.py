"""A battle on a phone, both ways up. It needs the site that `make web` builds."""

import io

from PIL import Image

from tools.pictures.studio import still

_SHORT, _LONG, _MARGIN = 360, 740, 16
_NO_CHANCE = """
import random, secrets
from atari_port.video import flickers
secrets.randbits = lambda _: 1
flickers.Random = lambda _: random.Random(0)
"""


@still("phone")
def phone() -> Image.Image:
    # Only this picture needs playwright, which `make build` does not install.
    from web.tests.support.chromium import chromium
    from web.tests.support.file_server import serving
    from web.tests.support.game_page import GamePage
    from web.tests.support.phone import Phone

    sheet = Image.new("RGB", (_SHORT + _LONG + 3 * _MARGIN, _LONG + 2 * _MARGIN), "gray")
    places = {
        (_SHORT, _LONG): (_MARGIN, _MARGIN),
        (_LONG, _SHORT): (_SHORT + 2 * _MARGIN, (sheet.height - _SHORT) // 2),
    }
    with serving() as server, chromium() as browser:
        game = GamePage(browser.new_context(has_touch=True, is_mobile=True)).open(server.url)
        game.run(_NO_CHANCE)
        Phone(game).tap("Start", "Practice range")
        game.step(100)
        for (width, height), corner in places.items():
            game.page.set_viewport_size({"width": width, "height": height})
            game.step(5)
            sheet.paste(Image.open(io.BytesIO(game.page.screenshot())), corner)
    return sheet
