"""Version 1's seeds, masks and options, and fair copies."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest

from atari_port import Match, ScorchError
from atari_port.envs import ScorchEnv, aec_env, fair_copy

ID = "atari_port.envs:Scorch-v1"
CYBORGS, WIND = ["cyborg"] * 3, 12


def play_out(env, action=9030):
    """What is seen and earned from here to the end."""
    story, over = [], False
    while not over:
        figures, reward, over, _, _ = env.step(action)
        story.append((figures.tobytes(), reward))
    return story


def test_seed_n_is_match_n_even_if_the_agent_never_moves(tmp_path):
    env, early = gymnasium.make(ID, opponents=CYBORGS, replays=tmp_path), 0
    for seed in range(20):
        _, info = env.reset(seed=seed)
        story = play_out(env)
        match = Match.from_replay(tmp_path / f"{seed}.scorch")
        assert match.seed == info["seed"] == seed
        if info["action_mask"].sum() == 1:
            early += 1
            assert [reward for _, reward in story] == [-1]
            assert not match.tanks[0].energy
    assert early > 2


def test_version_0_says_which_seed_it_played_instead():
    env = ScorchEnv(CYBORGS)
    played = {seed: env.reset(seed=seed) for seed in range(20)}
    others = [(figures, info["seed"]) for n, (figures, info) in played.items() if info["seed"] != n]
    assert others
    for figures, seed in others:
        assert np.array_equal(ScorchEnv(CYBORGS, version=1).reset(seed=seed)[0], figures)


def test_agents_that_never_move_all_get_their_reward():
    env, early = aec_env(["human", *CYBORGS, "human"], version=1), 0
    for seed in range(40):
        env.reset(seed=seed)
        assert not any(env.terminations.values())
        if env.action_masks().sum() == 1:
            env.step(0)
            early += env.rewards == {"player_0": -1, "player_4": -1}
            assert all(env.terminations.values())
    assert early


def test_the_largest_seed_fits_in_a_vector_and_one_beyond_is_refused():
    envs = gymnasium.make_vec(ID, 2, vectorization_mode="sync")
    assert envs.reset(seed=[1, 2**64 - 1])[1]["seed"].tolist() == [1, 2**64 - 1]
    with pytest.raises(ScorchError, match="seed: must be a whole number"):
        ScorchEnv(version=1).reset(seed=2**64)


@pytest.mark.parametrize("actions", ["shots", "split", "keys"])
@pytest.mark.parametrize(
    ("masks", "view", "mask"),
    [("tianshou", "obs", "mask"), ("rllib", "observations", "action_mask")],
)
def test_every_mask_is_the_same_and_can_be_sampled(actions, masks, view, mask):
    env = gymnasium.make(ID, actions=actions, masks=masks, shopping=True, opponents=["cyborg"])
    (seen, info), over = env.reset(seed=3), False
    env.action_space.seed(1)
    while True:
        assert set(seen) == {view, mask}
        assert seen in env.observation_space
        parts = info["action_mask"] if actions == "split" else [info["action_mask"]]
        assert all(part.any() for part in parts)
        assert np.array_equal(np.concatenate(parts), seen[mask])
        assert np.array_equal(env.get_wrapper_attr("action_masks")(), seen[mask])
        if over:
            break
        seen, _, over, _, info = env.step(env.action_space.sample(info["action_mask"]))


def test_pettingzoos_observation_has_the_mask():
    env = aec_env(version=1, shopping=True)
    env.reset(seed=1)
    seen, *_, info = env.last()
    assert np.array_equal(seen["action_mask"], info["action_mask"])
    assert 1 < seen["action_mask"].sum() < 50
    assert env.observe("player_1")["action_mask"].sum() == 1


@pytest.mark.parametrize("make", [ScorchEnv, aec_env])
def test_a_reset_follows_its_options_for_one_episode_and_refuses_nonsense(make):
    def strongest_wind(**options):
        winds = []
        for seed in range(10):
            env.reset(seed=seed, options=options)
            winds.append(abs(env._arena.episode.game.wind))
        return max(winds)

    env = make(version=1, options={"wind": "1B", "walls": "boxy"})
    assert strongest_wind(wind="9B") > 50
    assert env._arena.episode.game.setup.options.walls == "boxy"
    assert strongest_wind() < 5
    with pytest.raises(ScorchError, match='did you mean "wind"'):
        env.reset(options={"windd": "9B"})
    with pytest.warns(UserWarning, match="version 0 ignores"):
        make().reset(options={"wind": "9B"})


def test_a_fair_copy_has_the_same_field_and_other_luck(tmp_path):
    settings = {"episode": "match", "options": {"rounds": 3}, "replays": tmp_path}
    env = gymnasium.wrappers.RecordEpisodeStatistics(gymnasium.make(ID, **settings))
    env.reset(seed=4)
    plain, (one, same, other) = copy.deepcopy(env), (fair_copy(env, seed) for seed in (1, 1, 2))
    assert isinstance(one, gymnasium.wrappers.RecordEpisodeStatistics)
    assert one.unwrapped._arena.episode.game.tanks == env.unwrapped._arena.episode.game.tanks
    for attempt in (lambda: pickle.dumps(one), lambda: one.unwrapped.save_replay(tmp_path / "x")):
        with pytest.raises(ScorchError, match="a fair copy"):
            attempt()
    assert fair_copy(env).step(9030)[4]["seed"] == 0
    stories = [play_out(each) for each in (one, same, other)]
    assert not list(tmp_path.iterdir())
    assert play_out(plain) == (truth := play_out(env))
    assert truth != stories[0] == stories[1] != stories[2]
    assert one.reset()[1]["seed"] != env.reset()[1]["seed"]


def test_a_fair_copy_of_several_agents_hides_the_seed():
    env = aec_env(version=1)
    env.reset(seed=7)
    assert (fair_copy(env).last()[4]["seed"], env.last()[4]["seed"]) == (0, 7)
