"""The environments under the checks of Gymnasium and PettingZoo, where a warning is a failure."""

import copy
import pickle
import subprocess
import sys
from functools import partial
from importlib import import_module

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

from atari_port import IllegalCommandError, ScorchError
from atari_port.envs import aec_env

pytestmark = pytest.mark.filterwarnings("error", "ignore:.*Scorch-v0 is out of date")

state_checks = import_module("pettingzoo.test.state_test")  # a function there hides the module

ID = "atari_port.envs:Scorch-v0"
SETTINGS = [
    {},
    {"actions": "continuous", "observation": "160x192"},
    {"actions": "keys", "observation": "native"},
    {"shopping": True, "episode": "match", "options": {"rounds": 3}},
    {"actions": "keys", "shopping": True},
    {"version": 1},
    {"version": 1, "actions": "split", "shopping": True, "masks": "tianshou"},
    {"version": 1, "actions": "continuous", "observation": "grey", "size": (30, 40), "frames": 3},
]


@pytest.mark.parametrize("settings", SETTINGS, ids=str)
def test_check_env(settings):
    check_env(gymnasium.make(ID, opponents=["cyborg", "moron"], **settings).unwrapped)


# It expects a bare array of any game but its own, and cannot sample a mask that has parts.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent)")
@pytest.mark.parametrize("settings", [one for one in SETTINGS if "masks" not in one], ids=str)
def test_pettingzoos_checks(settings):
    api_test(aec_env(["human", "tosser", "human"], **settings), num_cycles=30)
    seed_test(lambda: aec_env(**settings), num_cycles=10)


@pytest.mark.parametrize("version", [0, 1])
def test_pettingzoo_can_render_it_and_read_its_state(version, capsys):
    render_test(partial(aec_env, version=version))
    assert len(set(capsys.readouterr().out.split("▀"))) > 20  # colours
    env = aec_env(["human", "cyborg", "human"], version=version, shopping=True)
    state_checks.test_state_space(env)
    state_checks.test_state(env, num_cycles=20)


def test_vector_environments_agree_with_each_other():
    def play(kind, **more):
        envs = gymnasium.make_vec(ID, 2, vectorization_mode=kind, **more)
        seen = [envs.reset(seed=3)[0]]
        envs.action_space.seed(1)
        for _ in range(30):
            observations, rewards, ended, _, info = envs.step(envs.action_space.sample())
            seen += observations, rewards, info["action_mask"], ended
        envs.close()
        return seen

    here, apart = play("sync"), play("async", vector_kwargs={"context": "spawn"})
    assert np.sum(here[4::4]) > 4  # episodes have ended, and others begun
    assert all(map(np.array_equal, here, apart))


def test_a_copy_goes_on_as_the_original_does():
    env = gymnasium.make(ID, observation="160x192", episode="match")
    env.reset(seed=4)
    env.step(4550)
    copies = copy.deepcopy(env), pickle.loads(pickle.dumps(env))
    picture = env.step(6040)[0]
    assert all(np.array_equal(each.step(6040)[0], picture) for each in copies)


def test_no_window_is_loaded():
    code = "import sys, atari_port.envs; sys.exit('pyxel' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"opponents": "cyborg"}, "opponents: must be a list of levels and bots"),
        ({"opponents": ["cyborgg"]}, 'did you mean "cyborg"'),
        ({"opponents": ["human"]}, "use aec_env"),
        ({"opponents": []}, "there must be 2 to 6"),
        ({"observation": "rgb"}, "allowed: figures, native, 160x192"),
        ({"shoping": True}, 'did you mean "shopping"'),
        ({"options": {"rounds": 20}}, 'needs episode="match"'),
        ({"actions": "continuous", "shopping": True}, "cannot buy anything"),
        ({"version": 2}, "from 0 to 1"),
        ({"size": 64}, 'size: needs observation="grey"'),
        ({"observation": "grey", "size": (300, 84)}, "from 8 to 240"),
        ({"observation": "grey", "size": (1, 2, 3)}, "a height and a width"),
        ({"observation": "grey", "frames": 0}, "from 1 to 16"),
        ({"masks": "sb3"}, "allowed: info, pettingzoo, tianshou, rllib"),
        ({"masks": "rllib", "actions": "continuous"}, "have no mask"),
        ({"opponents": ["nobody.py"]}, "bot nobody.py: "),
        ({"replays": __file__}, "cannot be made a folder"),
    ],
)
def test_a_wrong_setting_is_named(settings, message):
    with pytest.raises(ScorchError, match=message):
        gymnasium.make(ID, **settings)


@pytest.mark.parametrize(
    ("actions", "wrong"),
    [
        ("shots", [-1, 18100, 4.5, None, "1"]),
        ("split", [4550, [45], [181, 0], [0, -1], [0.5, 1], [1, 2, 0], "45"]),
        ("keys", [9, [0, 1]]),
        ("continuous", [3, [0], [0, 0, 0], [0, float("nan")], ["a", "b"]]),
    ],
)
def test_what_is_no_action_is_refused_and_changes_nothing(actions, wrong):
    env = aec_env(actions=actions)
    env.reset(seed=1)
    before = env.last()[0]
    for action in wrong:
        with pytest.raises(IllegalCommandError, match="an action must be"):
            env.step(action)
    assert np.array_equal(env.last()[0], before)
