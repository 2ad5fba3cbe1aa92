import numpy as np
import pytest

from atari_port.audio import Registers
from atari_port.audio.pokey import CLOCK, Audctl, Pokey
from rom_tests.support import spectra


def first_channel(divisor, audc, audctl=0):
    return Registers((divisor, 0, 0, 0), (audc, 0, 0, 0), audctl)


@pytest.mark.parametrize("rate", [22_050, 44_100, 48_000])
def test_every_frame_is_a_fiftieth_of_a_second(rate):
    pokey = Pokey(rate)
    assert {len(pokey.render(first_channel(n, 0xA8))) for n in range(20)} == {rate // 50}


def test_a_rate_that_would_drift_is_refused():
    with pytest.raises(ValueError, match="multiple of 50"):
        Pokey(11_025)


@pytest.mark.parametrize("rate", [22_050, 44_100])
def test_a_high_tone_has_no_aliases_or_seams(rate):
    frequencies, powers = spectra.power(spectra.synthesise(first_channel(12, 0xA4), rate), rate)
    harmonic = frequencies / (CLOCK / 28 / 13 / 2)
    stray = (abs(harmonic - harmonic.round()) > 0.02) & (frequencies < 0.4 * rate)
    assert powers[stray].sum() < 1e-5 * powers.sum()


def test_a_tone_above_hearing_is_silent():
    assert abs(spectra.synthesise(first_channel(0, 0xAF, Audctl.FAST_1), 22_050)).max() < 20


def test_the_loudest_swing_does_not_clip():
    pokey = Pokey(22_050)
    full = Registers(audc=(0x1F,) * 4)
    sound = np.concatenate([pokey.render(r) for r in ([full] * 10 + [Registers()] * 10) * 2])
    assert 30_000 < sound.max() < 32_767
    assert -32_767 < sound.min() < -30_000


def test_volume_only_ignores_the_divider_and_dies_away():
    plain, busy = Pokey(22_050), Pokey(22_050)
    frames = [plain.render(first_channel(0, 0x18)) for _ in range(12)]
    assert np.array_equal(busy.render(first_channel(40, 0xB8)), frames[0])
    assert frames[0].max() > 5_000
    assert not frames[-1].any()
