import json
import os
from pathlib import Path

import numpy as np
import pytest

from atari_port.audio.engine import load_score
from atari_port.content import built_in, read_original
from atari_port.emulator import RigError
from rom_tests.support import spectra
from rom_tests.support.golden import sound
from rom_tests.support.golden.sound import (
    ORIGINAL_PERFORMANCES,
    RANDOM_PERFORMANCES,
    TUNE_FRAMES,
    digest,
)
from rom_tests.support.rig import the_machine

MEASURED = json.loads((sound.FOLDER / sound.FILE_NAME).read_text())


def name(performance):
    return performance.name


def setting(registers):
    return bytes(registers).hex()


@pytest.fixture(scope="module")
def original():
    if not os.environ.get("SCORCH_XEX"):
        pytest.skip("needs the original game: set SCORCH_XEX")
    return read_original(Path(os.environ["SCORCH_XEX"]))


@pytest.fixture(scope="module")
def machine():
    try:
        return the_machine()
    except RigError as error:
        pytest.skip(str(error))


@pytest.mark.golden
@pytest.mark.parametrize("tone", spectra.TONES, ids=setting)
def test_a_pure_tone_has_the_emulators_pitch(tone):
    pitch = spectra.pitch(spectra.synthesise(tone, 22_050, frames=40), 22_050)
    assert pitch == pytest.approx(MEASURED["pitches"][setting(tone)], rel=0.001)


@pytest.mark.golden
@pytest.mark.parametrize("noise", spectra.NOISES, ids=setting)
def test_a_noise_has_the_emulators_spectrum(noise):
    reference = spectra.synthesise(spectra.REFERENCE, 22_050, frames=10)
    bands = spectra.bands(spectra.synthesise(noise, 22_050), reference, 22_050)
    np.testing.assert_allclose(bands, MEASURED["bands"][setting(noise)], atol=1.5)


@pytest.mark.golden
@pytest.mark.parametrize("performance", RANDOM_PERFORMANCES, ids=name)
def test_a_random_module_plays_as_in_the_originals_player(performance):
    assert digest(performance.on_port(built_in())) == MEASURED["registers"][performance.name]


@pytest.mark.original
@pytest.mark.parametrize("performance", ORIGINAL_PERFORMANCES, ids=name)
def test_the_originals_module_plays_as_recorded(original, performance):
    assert digest(performance.on_port(original)) == MEASURED["registers"][performance.name]


@pytest.mark.original
def test_the_performances_go_round_each_tune_twice(original):
    for tune in load_score(original.music).tunes.values():
        assert 2 * sum(row.frames for row in tune.items) <= TUNE_FRAMES


@pytest.mark.emulator
@pytest.mark.parametrize("performance", ORIGINAL_PERFORMANCES + RANDOM_PERFORMANCES, ids=name)
def test_the_registers_equal_the_emulators_on_every_frame(machine, original, performance):
    frames = zip(performance.on_port(original), performance.on_emulator(machine), strict=True)
    for frame, (ours, theirs) in enumerate(frames):
        assert ours.hex(" ") == theirs.hex(" "), f"frame {frame}"
