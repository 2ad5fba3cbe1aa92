"""Captures fixtures/sound/ from the emulator: pitches, spectra and digests of POKEY's registers."""

import ctypes
import hashlib
import json
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from atari_port.audio import Effect, Registers, Samples, SoundEngine, Tune
from atari_port.audio.rmt import ADDRESS
from atari_port.content import ContentPack, built_in
from atari_port.files.storage import replacing
from rom_tests.support import spectra
from rom_tests.support.random_module import Dice, random_module
from rom_tests.support.rig import Machine, Parts

FOLDER = Path(__file__).parents[3] / "fixtures" / "sound"
FILE_NAME = "measurements.json"
VERSION = 1
TUNE_FRAMES = 6_400  # twice round the longest tune
_POKEY = 0xD200


@dataclass(frozen=True)
class Performance:
    """A tune from its start, with effects by frame."""

    name: str
    tune: Tune
    frames: int
    effects: Mapping[int, Effect] = field(default_factory=dict)
    module: bytes | None = None  # in place of the original's
    music: bool = True

    def on_port(self, original: ContentPack) -> Iterator[bytes]:
        engine = SoundEngine(replace(original, music=self.module or original.music))
        engine.switch_music(self.music)
        engine.tune(self.tune)
        for frame in range(self.frames):
            if frame in self.effects:
                engine.effect(self.effects[frame])
            yield bytes(engine.step())

    def on_emulator(self, machine: Machine) -> Iterator[bytes]:
        machine.reset(built_in())  # which leaves the original's music in place
        if self.module:
            machine.write(ADDRESS, self.module)
        machine.poke("noMusic", 0 if self.music else 0xFF)
        machine.call("RmtSongSelect", a=self.tune)
        yield machine.pokey()
        for frame in range(1, self.frames):
            if frame in self.effects:
                machine.poke("sfx_effect", self.effects[frame])
            machine.run_frame()
            yield machine.pokey()


def _label(effect: Effect) -> str:
    """The fixture lists some effects under other names than the core's."""
    return {
        Effect.BUMP: "HOVER_TURN",
        Effect.DIRT: "DIRT_CHARGE",
        Effect.HOP: "FUNKY_HIT",
        Effect.BOUNCE: "SHIELD_ON",
        Effect.GLIDE: "SHIELD_OFF",
        Effect.DIRT_CHARGE: "DIRT",
        Effect.HOVER: "TANK_MOVE",
        Effect.LAZY: "LAZY_BOY",
    }.get(effect, effect.name)


def _scattered_effects(seed: int, frames: int) -> dict[int, Effect]:
    dice = Dice(seed)
    return {1 + dice.below(frames - 1): Effect(dice.pick(*Effect)) for _ in range(frames // 25)}


ORIGINAL_PERFORMANCES = [
    *(Performance(f"tune {tune.name}", tune, TUNE_FRAMES) for tune in Tune),
    *(Performance(f"effect {_label(e)}", Tune.SILENCE, 400, {5: e}) for e in Effect),
    *(Performance(f"{t.name} with effects", t, 2000, _scattered_effects(t, 2000)) for t in Tune),
    *(Performance(f"{tune.name} with music off", tune, 100, music=False) for tune in Tune),
]
RANDOM_PERFORMANCES = [
    Performance(f"module {n}", tune, 1500, _scattered_effects(n, 1500), random_module(n))
    for n, tune in enumerate(Tune)
]


def digest(frames: Iterator[bytes]) -> str:
    return hashlib.sha256(b"".join(frames)).hexdigest()[:16]


def _listen(machine: Machine, registers: Registers) -> Samples:
    library = machine.library
    library.libatari800_get_sound_buffer.restype = ctypes.c_void_p
    for offset, value in enumerate(bytes(registers)):
        library.POKEY_PutByte(_POKEY + offset, value)
    frames = []
    for _ in range(spectra.SETTLE_FRAMES + spectra.MEASURED_FRAMES):
        machine.run_frame()
        size = library.libatari800_get_sound_buffer_len()
        frames.append(ctypes.string_at(library.libatari800_get_sound_buffer(), size))
    sample = np.int16 if library.libatari800_get_sound_sample_size() == 2 else np.uint8
    return np.frombuffer(b"".join(frames[spectra.SETTLE_FRAMES :]), sample).astype(np.int16)


def _measure() -> dict[str, object]:
    machine = Machine(Parts.find(), sound=True)
    rate = machine.library.libatari800_get_sound_frequency()
    machine.poke("RMT_blocked", 0xFF)
    reference = _listen(machine, spectra.REFERENCE)
    return {
        "version": VERSION,
        "pitches": {
            bytes(tone).hex(): spectra.pitch(_listen(machine, tone), rate) for tone in spectra.TONES
        },
        "bands": {
            bytes(noise).hex(): spectra.bands(_listen(machine, noise), reference, rate)
            for noise in spectra.NOISES
        },
        "registers": {
            performance.name: digest(performance.on_emulator(machine))
            for performance in ORIGINAL_PERFORMANCES + RANDOM_PERFORMANCES
        },
    }


def capture(folder: Path) -> None:
    """Write the sound fixture into `folder`."""
    # A process has one emulator, and whether it makes sound is settled when it starts.
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        measurements = process.submit(_measure).result()
    with replacing(folder / FILE_NAME) as scratch:
        scratch.write_bytes(json.dumps(measurements, indent=1).encode() + b"\n")
