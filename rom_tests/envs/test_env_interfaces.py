"""The environments under the checks of Gymnasium and PettingZoo, where a warning is a failure."""

import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from atari_port import IllegalCommandError, ScorchError
from atari_port.envs import aec_env

pytestmark = pytest.mark.filterwarnings("error")

ID = "atari_port.envs:Scorch-v0"
SETTINGS = [
    {},
    {"actions": "continuous", "observation": "160x192"},
    {"actions": "keys", "observation": "native"},
    {"shopping": True, "episode": "match", "options": {"rounds": 3}},
    {"actions": "keys", "shopping": True},
]


@pytest.mark.parametrize("settings", SETTINGS, ids=str)
def test_check_env(settings):
    check_env(gymnasium.make(ID, opponents=["cyborg", "moron"], **settings).unwrapped)


@pytest.mark.parametrize("settings", SETTINGS, ids=str)
def test_pettingzoos_checks(settings):
    api_test(aec_env(["human", "tosser", "human"], **settings), num_cycles=30)
    seed_test(lambda: aec_env(**settings), num_cycles=10)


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
        ({"opponents": "cyborg"}, "opponents: must be a list of levels"),
        ({"opponents": ["cyborgg"]}, 'did you mean "cyborg"'),
        ({"opponents": ["human"]}, "use aec_env"),
        ({"opponents": []}, "there must be 2 to 6"),
        ({"observation": "rgb"}, "allowed: figures, native, 160x192"),
        ({"shoping": True}, 'did you mean "shopping"'),
        ({"options": {"rounds": 20}}, 'needs episode="match"'),
        ({"actions": "continuous", "shopping": True}, "cannot buy anything"),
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
