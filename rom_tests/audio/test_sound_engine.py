import numpy as np
import pytest

from atari_port.audio import Effect, SoundEngine, Tune
from atari_port.audio.engine import load_score
from atari_port.content import built_in

LOOPING = [tune for tune in Tune if tune not in (Tune.SILENCE, Tune.ROUND_OVER)]


def playing(tune=Tune.SILENCE, effect=None):
    engine = SoundEngine(built_in(), 22_050)
    engine.tune(tune)
    if effect is not None:
        engine.effect(effect)
    return engine


def steps(engine, frames=60):
    return [engine.step() for _ in range(frames)]


def volumes(engine, frames=60):
    return np.array([registers.audc for registers in steps(engine, frames)]) & 15


def test_each_effect_sounds_different_and_ends():
    heard = set()
    for effect in set(Effect) - {Effect.SILENCE}:
        frames = steps(playing(effect=effect), 600)
        assert frames[0].audc[0] & 15, effect
        assert not any(registers.audc[0] & 15 for registers in frames[-20:]), effect
        heard.add(tuple(frames))
    assert len(heard) == len(Effect) - 1


@pytest.mark.parametrize("tune", LOOPING)
def test_a_tune_goes_on_after_its_last_row(tune):
    engine = playing(tune)
    steps(engine, sum(row.frames for row in load_score(None).tunes[tune].items))
    assert volumes(engine)[:, 2:].any(axis=0).all()


def test_the_fanfare_ends():
    levels = volumes(playing(Tune.ROUND_OVER), 600)
    assert levels[:200].any()
    assert not levels[300:].any()


def test_an_effect_leaves_the_battle_tune_alone():
    plain, shot = volumes(playing(Tune.BATTLE)), volumes(playing(Tune.BATTLE, Effect.SHOOT))
    assert not plain[:, 0].any()
    assert shot[:, 0].any()
    assert np.array_equal(plain[:, 1:], shot[:, 1:])


def test_the_last_effect_of_a_frame_wins():
    engine = playing(effect=Effect.NUKE)
    engine.effect(Effect.KEY_CLICK)
    assert steps(engine) == steps(playing(effect=Effect.KEY_CLICK))


@pytest.mark.parametrize(
    "stop",
    [
        lambda engine: engine.effect(Effect.SILENCE),
        lambda engine: engine.tune(Tune.SILENCE),
        lambda engine: engine.switch_effects(False),
        SoundEngine.hush,
    ],
)
def test_a_lasting_effect_is_stopped(stop):
    engine = playing(effect=Effect.NAPALM)
    assert volumes(engine)[-1].any()
    stop(engine)
    assert not volumes(engine).any()


def test_effects_can_be_switched_off_and_on():
    engine = playing()
    for on in False, True:
        engine.switch_effects(on)
        engine.effect(Effect.SHOOT)
        assert volumes(engine).any() == on


def test_music_comes_back_from_its_beginning():
    engine = playing(Tune.SHOP)
    engine.switch_music(False)
    assert not volumes(engine).any()
    engine.tune(Tune.BATTLE)
    assert not volumes(engine).any()
    engine.switch_music(True)
    assert steps(engine) == steps(playing(Tune.BATTLE))


def test_the_menu_tune_ignores_the_music_switch():
    engine = playing(Tune.MENU)
    before = steps(engine, 30)
    engine.switch_music(False)
    assert before + steps(engine, 30) == steps(playing(Tune.MENU))


def test_the_meter_shows_channels_3_and_4():
    engine = playing(Tune.BATTLE)
    for _ in range(60):
        audc = engine.step().audc
        assert divmod(engine.meter, 16) == (audc[3] & 15, audc[2] & 15)


def test_a_copy_goes_on_the_same_by_itself():
    engine = playing(Tune.MENU, Effect.NUKE)
    engine.render()
    twin = engine.copy()
    expected = [engine.render() for _ in range(30)]
    assert np.array_equal([twin.render() for _ in range(30)], expected)
