"""Two steps of a case: `idle LEVELS` until the barrels follow the music, and `wake`."""

from atari_port.core import Game, Scene
from atari_port.emulator import Controls
from atari_port.emulator.machine import WATCH_READS
from atari_port.emulator.original import PLAYFIELD_BYTES
from rom_tests.support.comparing import state
from rom_tests.support.comparing.state import State
from rom_tests.support.rig import Original

STEPS = ("idle", "wake")
_LONG_ENOUGH = 0x7F  # in the clock's middle byte, which counts 5 s
_THIRD_CHANNEL = 2


def on_original(original: Original, step: str, levels: int = 0) -> State:
    machine = original.machine
    display = slice(machine.address("display"), machine.address("display") + PLAYFIELD_BYTES)
    if step == "wake":
        machine.press(Controls("z"))
        angles = [machine.peek("AngleTable", seat) for seat in range(len(original.setup.players))]
        return {"angle": angles}

    # The meter reads the volumes, draws, and then looks at the joystick.
    listened: list[bool] = []
    pictures: list[bytes] = []

    def note_picture() -> None:
        if listened:
            pictures.append(machine.ram[display].tobytes())

    volumes = machine.address("trackn_audc") + _THIRD_CHANNEL
    machine.poke("RMT_blocked", 0xFF)
    machine.write(volumes, bytes([levels & 15, levels >> 4]))
    machine.watch(volumes, WATCH_READS, lambda: listened.append(True))
    machine.watch(machine.address("STICK0"), WATCH_READS, note_picture)
    machine.poke("RTCLOK", _LONG_ENOUGH, 1)
    machine.run_until(lambda: pictures)
    return {"playfield": pictures[0]}


def on_port(game: Game, step: str, levels: int = 0) -> State:
    """The port draws the meter on a copy, so it leaves none of the original's crumbs behind."""
    if step == "wake":
        return state.of_port(game)
    meter = game.copy()
    meter.draw_scene(Scene.METER_START)
    meter.draw_scene(Scene.METER_STEP, levels)
    return {"playfield": meter.screen.playfield.tobytes()}
