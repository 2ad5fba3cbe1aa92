import copy
import pickle

import numpy as np
import pytest

from atari_port import ITEMS, Match, ScorchError, Tank

TANK = Match([{"level": "human", "inventory": {"Baby Nuke": 7}}, "moron"], seed=1).tanks[0]
NUKE = next(item for item in ITEMS if item.name == "Baby Nuke")


@pytest.mark.parametrize("tank", [TANK, pickle.loads(pickle.dumps(TANK)), copy.deepcopy(TANK)])
@pytest.mark.parametrize("key", [NUKE, "Baby Nuke", "baby_nuke", NUKE.number, np.int8(NUKE.number)])
def test_stock_is_read_by_item_name_or_number(tank, key):
    assert tank.stock[key] == 7


def test_an_unknown_name_is_told():
    with pytest.raises(ScorchError, match='did you mean "Baby Nuke"'):
        TANK.stock["Baby Nuk"]


def test_it_is_still_bytes():
    stock, plain = TANK.stock, bytes(list(TANK.stock))
    assert isinstance(stock, bytes)
    assert (stock, hash(stock), repr(stock), stock[-5:]) == (
        plain,
        hash(plain),
        repr(plain),
        plain[-5:],
    )
    assert type(pickle.loads(pickle.dumps(stock))) is bytes
    with pytest.raises(IndexError):
        stock[len(ITEMS)]


def test_a_tanks_pickle_is_the_releases():
    tank = Tank(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, b"ab")
    assert pickle.dumps(tank, 4) == bytes.fromhex(
        "8004953f000000000000008c1461746172695f706f72742e636f72652e67616d65948c0454616e6b"
        "949394284b014b024b034b044b054b064b074b084b094b0a4302616294749481942e"
    )
    assert repr(tank).startswith("Tank(x=1, y=2,")
