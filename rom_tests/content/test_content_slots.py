"""Packs in the original's memory layout."""

from dataclasses import replace

import pytest

from atari_port.content import built_in, memory_image, slots
from atari_port.core.screen_codes import encode


def with_lines(*texts):
    lines = built_in().lines
    return replace(built_in(), lines=(*map(encode, texts), *lines[len(texts) :]))


@pytest.mark.parametrize(
    "pack",
    [built_in(), with_lines("A" * 63), with_lines(*["X MARKS 1 SPOT"] * 117)],
    ids=["built-in", "longest line", "another alphabet"],
)
def test_a_pack_comes_back_from_memory(pack):
    memory = bytearray(0x10000)
    for address, data in memory_image(pack).items():
        memory[address : address + len(data)] = data
    assert replace(slots.pack_from_memory(bytes(memory)), name=pack.name, music=None) == pack


@pytest.mark.parametrize(
    ("pack", "message"),
    [
        (with_lines("A" * 64), "1 to 63 characters"),
        (with_lines(""), "1 to 63 characters"),
        (with_lines("0123456789"), "symbols, and the limit is 32"),
        (with_lines(*["A" * 20] * 117), "talk5_data holds 1,579 bytes, not 1,638"),
        (with_lines(*["A"] * 118), "hoverFull holds 30 bytes, not 1"),
        (replace(built_in(), lines=built_in().lines[1:]), "118 lines, not 119"),
        (replace(built_in(), stencils=bytes(385)), "TankFont holds 384 bytes, not 385"),
    ],
)
def test_a_pack_that_does_not_fit_is_refused(pack, message):
    with pytest.raises(ValueError, match=message):
        memory_image(pack)
