"""The text of the shop's and the inventory's lists, letter by letter as the original writes it."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from atari_port.core import ITEMS, WEAPONS, Game, Item, Phase
from atari_port.modes.classic.pictures.pages.lettering import NARROW_LINE
from atari_port.modes.classic.pictures.pages.shop import ShopPage
from atari_port.modes.classic.rules.simulation import LIST_PHASES
from atari_port.video.font import JOYSTICK, glyphs_of

# The text is the owner's line, and then a line for each item that either list might hold. The
# first column of those is the cursor's, which the rules know nothing of, and stays blank here.
TEXT_LINES = 1 + len(ITEMS)
TEXT_BYTES = TEXT_LINES * NARROW_LINE
Text = NDArray[np.uint8]
Letter = tuple[int, int]  # a place in the text, and the screen code that is put there

_BLANK_OWNER = glyphs_of(f"Player:{'':9}{JOYSTICK}   Cash:      0")
_INVERSE = 0x80
_SIDE = range(5, -1, -1)
_NAME_PORT_AND_CASH = (*range(7, 15), 17, *range(26, 31))
_PACK, _SIGN, _PRICE = (24, 30, 23, 22), 25, range(26, 30)
_STOCK_AND_SYMBOL, _ITEM_NAME = (2, 1, 4), range(6, 22)


def text_of(game: Game) -> Text:
    """As it stands while the game waits. It is blank while no list is open."""
    text = np.zeros(TEXT_BYTES, np.uint8)
    text[:NARROW_LINE] = _BLANK_OWNER
    if game.phase in LIST_PHASES:
        for place, code in _opening(game):
            text[place] = code
    return text


def rewriting(before: Game, after: Game) -> list[Letter]:
    """The letters that one command changes, in order."""
    if after.phase not in LIST_PHASES:
        return []
    has_bought = before.phase is after.phase is Phase.SHOP
    return _changes_to(text_of(before), _listing(after) if has_bought else _opening(after))


def _changes_to(text: Text, letters: Iterable[Letter]) -> list[Letter]:
    """Those of the letters that alter the text."""
    codes, changes = text.tolist(), []
    for place, code in letters:
        if codes[place] != code:
            codes[place] = code
            changes.append((place, code))
    return changes


def _opening(game: Game) -> Iterator[Letter]:
    """`Purchase`, which `DefensivesActivate` enters part of the way through."""
    if game.phase is not Phase.EQUIP:
        yield from enumerate(_BLANK_OWNER)
    page = ShopPage.of(game, defences=False)
    owner, side = glyphs_of(page.owner_line), glyphs_of("A-Team" if page.teams else "Player")
    yield from ((column, side[column]) for column in _SIDE)
    yield 0, owner[0]
    yield from _clearing(1, TEXT_LINES)
    yield from _listing(game)


def _listing(game: Game) -> Iterator[Letter]:
    """`AfterPurchase` and `CreateList`"""
    weapons, defences = ShopPage.of(game, defences=False), ShopPage.of(game, defences=True)
    owner = glyphs_of(weapons.owner_line)
    yield from ((column, owner[column]) for column in _NAME_PORT_AND_CASH)
    first_defence = 1 + len(WEAPONS)
    for first, page in ((1, weapons), (first_defence, defences)):
        for line, item in enumerate(page.items, first):
            yield from ((line * NARROW_LINE + column, code) for column, code in _item(page, item))
    yield from _clearing(1 + len(weapons.items), first_defence)
    yield from _clearing(first_defence + len(defences.items), TEXT_LINES)


def _item(page: ShopPage, item: Item) -> Iterator[Letter]:
    codes = glyphs_of(f" {page.item_line(item)}")
    if page.buying:
        yield from ((column, codes[column]) for column in _PACK)
        yield _SIGN, 0  # the price's fifth digit, for the moment
        yield from ((column, codes[column]) for column in (*_PRICE, _SIGN))
    for column in (*_STOCK_AND_SYMBOL, *_ITEM_NAME):
        if column == _ITEM_NAME[len(item.name) - 1]:  # inverse video marks a name's end
            yield column, codes[column] | _INVERSE
        yield column, codes[column]


def _clearing(first_line: int, end_line: int) -> Iterator[Letter]:
    return ((place, 0) for place in range(first_line * NARROW_LINE, end_line * NARROW_LINE))
