"""Adding a battle's result to a squad whose file was edited while it was away."""

from dataclasses import replace
from itertools import islice
from typing import Any

from atari_port.modes.campaign.rules.goods import MAX_COUNT
from atari_port.modes.campaign.rules.squad import STOCK_SLOTS, Squad
from atari_port.modes.campaign.rules.tank import tally

_TALLIES = ("money", "wins", "losses", "draws")
_WHOLES = ("name", "rung", "missions", "tanks", "fallen")


def merged(sent: Squad, edited: Squad, paid: Squad) -> tuple[Squad, list[str]]:
    """With the members whose edits had to give way, because the battle changed them too."""
    changes: dict[str, Any] = {}
    lost = []
    for name in _TALLIES:
        changes[name] = tally(getattr(edited, name) + getattr(paid, name) - getattr(sent, name))
    for name in _WHOLES:
        before, typed, after = (getattr(squad, name) for squad in (sent, edited, paid))
        changes[name] = typed if after == before else after
        if typed not in (before, changes[name]):
            lost.append(name)
    stock = dict(edited.stock)
    for ware, count in paid.stock.items():
        if loot := count - sent.stock.get(ware, 0):
            stock[ware] = min(stock.get(ware, 0) + loot, MAX_COUNT)
    return replace(paid, stock=dict(islice(stock.items(), STOCK_SLOTS)), **changes), lost
