"""Each weapon is heard with the effect that was composed for it."""

import pytest

from atari_port.audio import Effect, Tune
from atari_port.content import built_in
from atari_port.core import WEAPONS, Action, Command, EventKind
from atari_port.core._native import ffi
from rom_tests.support.golden.scene import Scene, on_port

HEARD = {
    "BLAST": ["Baby Missile", "Missile", "MIRV"],
    "NUKE": ["Baby Nuke", "Nuke", "Death's Head"],
    "BLAST HOP": ["LeapFrog", "Funky Bomb"],
    "NAPALM": ["Napalm", "Hot Napalm"],
    "": ["Tracer", "Smoke Tracer"],
    "GLIDE BLAST": ["Baby Roller", "Roller", "Heavy Roller"],
    "RIOT": ["Riot Charge", "Riot Blast", "Riot Bomb", "Heavy Riot Bomb"],
    "DIGGER": ["Digger", "Heavy Digger", "Propaganda"],
    "SANDHOG": ["Sandhog", "Heavy Sandhog"],
    "DIRT": ["Dirt Clod", "Dirt Ball", "Ton of Dirt"],
    "LIQUID_DIRT": ["Liquid Dirt"],
    "DIRT_CHARGE": ["Dirt Charge"],
    "BLAST DIRT_CHARGE": ["Stomp"],
    "THRUST": ["Best F...g Gifts"],
    "LASER": ["Laser"],
}
OF_EVERY_SHOT = ("SHOOT", "SILENCE")


@pytest.mark.parametrize("weapon", [item.name for item in WEAPONS])
def test_a_weapon_is_heard_with_its_own_effect(weapon):
    tanks = [{"x": 60, "weapon": weapon, "stock": {weapon: 1}, "force": 400}, {"x": 10}]
    game = on_port(Scene.from_json({"tanks": tanks}), built_in())
    game.apply(Command(Action.FORCE_UP))  # which draws the barrel that the shot leaves from
    events = game.record(Command(Action.FIRE)).events
    names = [Effect(value).name for value in events["value"][events["kind"] == EventKind.EFFECT]]
    of_the_shot = dict.fromkeys(names[: names.index("NEXT_PLAYER")])
    assert weapon in HEARD[" ".join(name for name in of_the_shot if name not in OF_EVERY_SHOT)]


@pytest.mark.parametrize("cues", [Effect, Tune])
def test_python_has_every_cue_of_the_core_under_the_same_name(cues):
    ours = {f"{cues.__name__.upper()}_{cue.name}": cue.value for cue in cues}
    assert ours == ffi.typeof(cues.__name__).relements
