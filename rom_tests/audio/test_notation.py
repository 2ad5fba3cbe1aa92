import pytest
from hypothesis import given
from hypothesis import strategies as st

from atari_port.audio import Effect, Tune
from atari_port.audio.notation import read_notation
from atari_port.audio.tracker import Tracker
from atari_port.errors import ScorchError

REST = "version 1\n" + "".join(
    [f"effect {effect.name}\n wave pure\n pitch @0\n volume 0\n" for effect in Effect]
    + [f"tune {tune.name}\n" for tune in Tune if tune != Tune.SHOP]
)
SONG = """version 1
instrument lead  # a comment
    wave noise pure
    volume 9..3*3 [2 1]
drum kick
    wave pure
    pitch @100..@200*3
    volume 5 0
riff motif
    C4 C#4 |
tune shop
    speed 2
    bar 2
    2 lead .:2
    repeat
    2 A4:4 motif+12
    3 kick:6
"""


def play(data, frames=30):
    tracker = Tracker(read_notation({"a.txt": data, "b.txt": REST.encode()}).tunes[Tune.SHOP])
    return [tracker.step() for _ in range(frames)]


def test_a_tune_plays_as_written():
    frames = play(SONG.encode())[3:]
    assert [frame.audc[1] for frame in frames[:6]] == [0x89, 0xA6, 0xA3, 0xA2, 0xA1, 0xA2]
    # 63,337.5 Hz / 2 / (divisor + 1) comes nearest to 440, 523 and 554 Hz with these.
    assert [frame.audf[1] for frame in frames[:12]] == [71] * 8 + [60] * 2 + [56] * 2
    assert [frame.audf[2] for frame in frames[:4]] == [100, 150, 200, 200]
    assert frames[12:24] == frames[:12]


@pytest.mark.parametrize(
    "data",
    [
        SONG.encode("utf-8-sig"),
        SONG.encode("utf-16"),
        SONG.replace("\n", " \r\n").encode(),
        SONG.replace("    ", "\t").upper().encode(),
        SONG.replace("[2 1]", "[ 2 1 ]").replace("a comment", "café").encode("cp1252"),
    ],
    ids=["mark", "utf-16", "crlf", "capitals", "cp1252"],
)
def test_ordinary_variants_read_the_same(data):
    assert play(data) == play(SONG.encode())


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("version 1", "version 2", "a.txt: the first line must be 'version 1'"),
        ("instrument", " instrument", "line 2: an indented line must follow"),
        ("noise pure", "noise pur", "line 3: unknown wave 'pur'; did you mean 'pure'?"),
        ("9..3*3", "16", "line 4: a volume must be a whole number from 0 to 15, not '16'"),
        ("9..3*3", "9..3", "line 4: 9..3 needs a number of frames"),
        ("[2 1]", "[2] 1", "line 4: volume needs a list"),
        ("[2 1]", "[]", "line 4: volume needs a list"),
        ("drum kick", "drum lead", "line 5: lead is defined twice"),
        ("drum kick", "drum c4", "line 5: 'c4' cannot be a name"),
        ("    volume 5 0\n", "", "line 5: kick needs a volume line"),
        ("@200", "C4", "line 7: @100..c4 needs @ at both ends"),
        ("C4 C#4 |", "C4 |", "line 10 (from a.txt, line 16): a bar line stands after row 1 of 2"),
        ("C4 C#4 |", "motif", "riff motif cannot be played from within a riff"),
        ("tune shop", "tune shops", "line 11: unknown tune 'shops'; did you mean 'shop'?"),
        ("speed 2", "speed", "line 12: speed takes a number"),
        ("2 lead", "2", "line 16: name an instrument before the note A4"),
        ("A4:4", "A1:4", "line 16: this reaches A1, but its wave plays only C3 to C8"),
        ("kick:6", "kik:6", "line 17: unknown note or name 'kik'; did you mean 'kick'?"),
        ("kick:6", "kick:5", "line 11: channel 3 has 7 rows, but another has 8"),
        (SONG[SONG.index("tune") :], "", "a.txt, b.txt: tune shop is missing"),
    ],
)
def test_a_mistake_is_named_with_its_line(right, wrong, message):
    with pytest.raises(ScorchError) as caught:
        play(SONG.replace(right, wrong).encode())
    assert message in str(caught.value)


@given(st.integers(0, len(SONG)), st.integers(0, 8), st.text(" \n[]*.:@+-|#0129acb", max_size=4))
def test_any_edit_plays_or_gets_one_line(start, length, insertion):
    try:
        lines = [
            bytes(play((SONG[:start] + insertion + SONG[start + length :]).encode())[-1]).hex()
        ]
    except ScorchError as error:
        lines = str(error).splitlines()
    assert len(lines) == 1
