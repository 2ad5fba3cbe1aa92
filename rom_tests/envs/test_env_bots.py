"""Bots as opponents, policies as bots, and the vector environment that carries both."""

import json

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence

from atari_port import Bot, IllegalCommandError, Match, ScorchError
from atari_port.envs import PolicyBot, ScorchEnv, aec_env

ID = "atari_port.envs:Scorch-v1"
RICH = {"shopping": True, "episode": "match", "options": {"rounds": 3, "cash": "20K"}}


class Lobber(Bot):
    def shop(self, match):
        match.buy("Missile")

    def take_turn(self, match):
        match.fire(90, min(123, match.tanks[match.mover].max_force))


def choose(observation, mask):
    """A policy that depends on every byte that it is shown."""
    legal = np.flatnonzero(mask)
    number = int(observation.view(np.uint8).sum())
    return legal[-1 - number % min(len(legal), 8)] if number % 2 else legal[number % len(legal)]


@pytest.mark.parametrize("opponent", [Lobber, Lobber(), lambda: Lobber()])
def test_a_bot_shops_and_fires_and_is_in_the_replay(opponent, tmp_path):
    env = ScorchEnv([opponent], version=1)
    env.reset(seed=1)
    env.step(9090)
    env.save_replay(tmp_path / "game.scorch")
    rival = Match.from_replay(tmp_path / "game.scorch").tanks[1]
    assert (rival.force, rival.stock["Missile"] > 0) == (123, True)


def test_the_example_bot_beats_an_idle_agent():
    env = ScorchEnv(["example"], version=1)
    env.reset(seed=1)
    for _ in range(10):
        _, reward, over, _, _ = env.step(90)
        if over:
            break
    assert reward == -1


def test_a_bot_that_fails_is_an_error_and_no_win():
    class Dawdler(Bot):
        def take_turn(self, match):
            pass

    env = aec_env(["human", Dawdler], version=1)
    with pytest.raises(ScorchError, match="bot Dawdler: take_turn returned"):
        env.reset(seed=1) or env.step(9090)  # whoever begins
    with pytest.raises(ScorchError, match="call reset"):
        env.step(9090)


@pytest.mark.parametrize("view", [{}, {"observation": "grey", "size": 20, "frames": 2}], ids=str)
def test_a_policy_plays_as_a_bot_just_as_it_does_as_an_agent(view):
    class Policy(PolicyBot):
        settings = RICH | view
        act = staticmethod(choose)

    def end(players):
        env = aec_env(players, version=1, masks="info", **RICH, **view)
        env.reset(seed=3)
        while not env.last()[2]:
            env.step(choose(env.last()[0], env.action_masks()))
        return env._arena.episode.session.commands_since()

    assert end(["human", "cyborg", Policy]) == end(["human", "cyborg", "human"])


def test_a_policy_enters_a_fair_tournament(scorch, tmp_path):
    bot = tmp_path / "policy.py"
    bot.write_text(
        "from atari_port.envs import PolicyBot\n"
        "class Aimer(PolicyBot):\n"
        "    settings = {'actions': 'split'}\n"
        "    def act(self, seen, mask):\n"
        "        across = seen[24] - seen[17]\n"
        "        return 60 if across > 0 else 120, min(int(75 * abs(across) ** 0.5), 99)\n"
    )
    result = scorch("tournament", bot, "moron", "--fair", "--seeds", 4, "--jobs", 1, "--json")
    standing = next(
        one for one in json.loads(result.out)["standings"] if "policy" in one["entrant"]
    )
    assert (standing["wins"], standing["forfeits"]) == (4, 0)


def test_the_vector_is_gymnasiums_own_on_more_cores():
    class Local(Bot):
        """No other process could import it."""

        def take_turn(self, match):
            match.fire(90, 10)

    def play(**how):
        envs = gymnasium.make_vec(ID, 5, opponents=[Local], masks="rllib", **how)
        seen = [envs.reset(seed=3, options={"wind": "9B"})]
        envs.action_space.seed(1)
        seen += (envs.step(envs.action_space.sample()) for _ in range(30))
        return envs, seen

    (envs, seen), (_, expected) = play(workers=2), play(vectorization_mode="sync")
    assert sum(step[2].sum() for step in seen[1:]) > 5
    for step in expected:
        step[-1]["seed"] = step[-1]["seed"].astype(np.uint64)
    assert data_equivalence(seen, expected, exact=True)
    assert np.array_equal(envs.action_masks(), seen[-1][0]["action_mask"])

    envs.reset(seed=1)
    with pytest.raises(IllegalCommandError, match=r"not .*-1"):
        envs.step([0, 0, 0, 0, -1])
    assert envs.reset(seed=3)[1]["seed"].tolist() == [3, 4, 5, 6, 7]
    envs._children[0].ask_to_end()
    envs._children[0]._process.wait()
    with pytest.raises(ScorchError, match="has ended"):
        envs.reset()
