"""Makes docs/images/phone.png from the built site: a battle on a phone, both ways up."""

import io

from PIL import Image

from rom_tests.support.title import way_to
from web.tests.support import ROOT
from web.tests.support.chromium import chromium
from web.tests.support.file_server import serving
from web.tests.support.game_page import GamePage

_SHORT, _LONG, _MARGIN = 360, 740, 16


def main() -> None:
    sheet = Image.new("RGB", (_SHORT + _LONG + 3 * _MARGIN, _LONG + 2 * _MARGIN), "gray")
    places = {
        (_SHORT, _LONG): (_MARGIN, _MARGIN),
        (_LONG, _SHORT): (_SHORT + 2 * _MARGIN, (sheet.height - _SHORT) // 2),
    }
    with serving() as server, chromium() as browser:
        game = GamePage(browser.new_context(has_touch=True, is_mobile=True))
        if failure := game.visit(server.url):
            raise SystemExit(failure)
        for label in ("Start", *way_to("Practice range", ())):
            game.page.locator("#thumbs button span:first-child", has_text=label).tap()
        game.page.wait_for_selector("#main [aria-disabled=false]")
        for (width, height), corner in places.items():
            game.page.set_viewport_size({"width": width, "height": height})
            sheet.paste(Image.open(io.BytesIO(game.page.screenshot())), corner)
    sheet.save(ROOT / "docs" / "images" / "phone.png", optimize=True)


if __name__ == "__main__":
    main()
