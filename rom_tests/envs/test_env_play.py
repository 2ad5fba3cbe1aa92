"""What the environments' actions do, and what their observations and rewards say."""

import zlib
from itertools import product

import numpy as np
import pytest
from env_digests import digest

from atari_port import ITEMS, Action, IllegalCommandError, Match, Phase
from atari_port.content import built_in
from atari_port.envs import ScorchEnv, aec_env
from atari_port.envs.episode import MOST_STEPS
from atari_port.envs.native_picture import NativePicture
from atari_port.envs.small_picture import observed_font, small_picture
from atari_port.library.pictures import in_colour
from atari_port.modes.classic.pictures.display import battle_page
from atari_port.video import Painter, View, battle

NUMBER = {item.name: item.number for item in ITEMS}
BUY, ACTIVATE, LEAVE = 18100, 18148, 18196
RICH = {"shopping": True, "episode": "match", "options": {"rounds": 3, "cash": "20K"}}
RIVAL_ENERGY = 27


def game_of(env):
    return env._arena.episode.game


def legal_choice(chance, mask):
    """Shots would crowd out the other actions."""
    legal = np.flatnonzero(mask)
    others = legal[legal >= BUY]
    return chance.choice(others if len(others) and chance.random() < 0.5 else legal)


def at_first_turn(players, seed):
    match = Match(players, seed=seed, options={"rounds": 1})
    match.advance()
    while match.phase is not Phase.AIM:
        match.apply(Action.LEAVE)
        match.advance()
    return match


def test_the_figures_are_where_the_manual_says():
    match = at_first_turn(["human", "shooter"], seed=4)
    figures, _ = ScorchEnv().reset(seed=4)
    me, rival = match.tanks
    expected = [0, 0, 1, 0, 0, 0, 1 / 50, 2000 / 100_000, 0, 0, 0, 350 / 990, match.wind / 99, 0, 0]
    expected += [0, 1, me.x / 320, me.y / 200, me.angle / 180, me.energy / 99, 0]
    expected += [0, 1, rival.x / 320, rival.y / 200, rival.angle / 180, 1, 0] + [0] * 28
    expected += [count / 99 for count in me.stock] + list(match.terrain / 200)
    assert match.wind
    assert figures.tolist() == pytest.approx(expected)


@pytest.mark.parametrize(
    ("actions", "steps"),
    [("shots", [4550]), ("continuous", [np.array([-0.5, 500 / 495 - 1])]), ("keys", None)],
)
def test_an_action_fires_the_librarys_shot(actions, steps):
    match, env = at_first_turn(["human", "shooter"], seed=4), ScorchEnv(actions=actions)
    env.reset(seed=4)
    turn = 45 - match.tanks[0].angle
    for action in steps or [1 if turn > 0 else 2] * abs(turn) + [7] * 15 + [0]:
        env.step(action)
    match.fire(45, 500)
    match.advance()
    assert (game_of(env).tanks, game_of(env).ground) == (match.tanks, bytes(match.terrain))


@pytest.mark.parametrize("actions", ["shots", "keys"])
def test_the_mask_allows_just_what_the_game_obeys(actions):
    env, chance, phases = ScorchEnv(actions=actions, **RICH), np.random.default_rng(1), set()
    offset, _ = (BUY if actions == "shots" else 9), env.reset(seed=2)
    wanted = [offset + NUMBER[name] for name in ("Hovercraft", "Spy Hard")]
    for action in wanted:
        *_, over, _, info = env.step(action)
    while not over:
        game, mask = game_of(env), info["action_mask"]
        phases.add(game.phase)
        forbidden = np.flatnonzero(mask == 0)
        env.step(chance.choice(forbidden[forbidden >= (BUY if actions == "shots" else 0)]))
        assert game_of(env).tanks == game.tanks
        if actions == "shots":
            forces = game.moving_tank.max_force // 10 + 1 if game.phase is Phase.AIM else 0
            assert (mask[:BUY].reshape(181, 100) == (np.arange(100) < forces)).all()
        history = env._arena.episode.session.history
        using = [action + 48 for action in wanted if mask[action + 48] and game.phase > Phase.EQUIP]
        *_, over, _, info = env.step(using[0] if using else legal_choice(chance, mask))
        assert env._arena.episode.session.history is not history
    assert phases >= {Phase.SHOP, Phase.EQUIP, Phase.AIM, Phase.HOVER, Phase.SPY}
    assert not info["action_mask"].any()
    with pytest.raises(IllegalCommandError, match="call reset"):
        env.step(0)


def test_an_agent_that_never_fires_is_made_to():
    env = ScorchEnv(actions="keys")
    env.reset(seed=4)
    energy = []
    for _ in range(MOST_STEPS):
        env.step(1)
        energy.append(game_of(env).tanks[0].energy)
    assert len(set(energy[:-1])) == 1
    assert energy[-1] < energy[0]


def test_rewards_tell_the_winner_of_each_replay(tmp_path):
    env, told = ScorchEnv(replays=tmp_path / "new"), []
    env.action_space.seed(1)
    for seed in (*range(12), 0):
        env.reset(seed=seed)
        rewards, over = [], False
        while not over:
            _, reward, over, _, _ = env.step(env.action_space.sample())
            rewards.append(reward)
        stem = f"{game_of(env).setup.seed}{'_2' if len(told) == 12 else ''}"
        match = Match.from_replay(tmp_path / "new" / f"{stem}.scorch")
        me, rival = (bool(tank.energy) for tank in match.tanks)
        assert match.over
        assert rewards == [0] * (len(rewards) - 1) + [me - rival]
        told.append(rewards[-1])
    assert {1, -1} <= set(told)


def test_an_unfinished_episode_is_saved_as_it_stands(tmp_path):
    env = ScorchEnv()
    env.reset(seed=4)
    env.save_replay(tmp_path / "now.scorch")
    assert Match.from_replay(tmp_path / "now.scorch").tanks == game_of(env).tanks


def test_team_mates_share_each_rounds_reward():
    env = aec_env(["human"] * 4, episode="match", options={"rounds": 5, "teams": True})
    env.reset(seed=1)
    chance, totals, paid = np.random.default_rng(1), dict.fromkeys(env.agents, 0), 0
    for agent in env.agent_iter():
        _, reward, over, _, info = env.last()
        totals[agent] += reward
        paid += agent == "player_0" and bool(reward)
        env.step(None if over else legal_choice(chance, info["action_mask"]))
    first, second, third, fourth = totals.values()
    assert first == third == -second == -fourth
    assert paid > 1


def test_a_round_that_is_lost_before_the_first_turn_is_passed_over():
    env, passed = ScorchEnv(["cyborg"], options={"cash": "20K"}), 0
    for seed in range(30):
        assert env.reset(seed=seed)[1]["action_mask"].any()
        passed += game_of(env).setup.seed != seed
    assert passed


@pytest.mark.parametrize("observation", ["figures", "native", "160x192"])
def test_secrets_do_not_change_what_is_seen(observation):
    env, chance = aec_env(observation=observation, **RICH), np.random.default_rng(1)
    env.reset(seed=1)
    for _ in range(40):
        seen, state = env.observe("player_0"), game_of(env).native
        rival, real = state.tanks[1], game_of(env).copy()
        state.field.random_state ^= 1
        rival.money, rival.weapon, rival.force, rival.shield = 7, 3, 123, 9
        rival.energy, rival.stock = rival.energy and 55, [5] * len(ITEMS)
        assert np.array_equal(env.observe("player_0"), seen)
        state[0] = real.native[0]
        env.step(legal_choice(chance, env.last()[4]["action_mask"]))


def test_a_rivals_energy_is_what_the_status_line_last_showed():
    env = aec_env()
    env.reset(seed=1)
    first = env.agent_selection
    env.step(9030)
    [second] = set(env.agents) - {first}
    assert game_of(env).tanks[int(first[-1])].energy < 99
    assert env.observe(second)[RIVAL_ENERGY] == 1
    env.step(9030)
    assert env.observe(second)[RIVAL_ENERGY] == env.observe(first)[RIVAL_ENERGY - 7] < 1


def test_native_pixels_and_rendering_are_the_librarys_picture():
    env = ScorchEnv(observation="native", render_mode="rgb_array")
    picture = at_first_turn(["human", "shooter"], seed=4).render()
    assert np.array_equal(env.reset(seed=4)[0], picture)
    assert np.array_equal(env.render(), picture)
    while not env.step(9000)[2]:
        pass
    results = Match._of(env._arena.episode.session.copy())
    results.apply(Action.CONTINUE)
    assert results.phase is Phase.RESULTS
    assert np.array_equal(env.render(), results.render())


@pytest.mark.parametrize("options", [{"walls": "rand"}, {"teams": True, "black_hole": True}])
def test_the_small_picture_is_the_painters_without_its_retouching(options, monkeypatch):
    monkeypatch.setattr(battle, "captions_on", lambda screen: [])
    monkeypatch.setattr(battle, "marks_on", lambda sky, tints: [])
    monkeypatch.setattr("atari_port.video.painter.narrow_font", observed_font)
    settings = {**RICH, "options": {"rounds": 3, "cash": "20K", **options}}
    env, painter = aec_env(["human"] * 6, **settings), Painter(built_in(), View.SMALL)
    env.reset(seed=1)
    chance, compared = np.random.default_rng(1), 0
    while not any(env.terminations.values()) and compared < 150:
        env.step(legal_choice(chance, env.infos[env.agent_selection]["action_mask"]))
        page = battle_page(game_of(env), game_of(env).screen)
        if game_of(env).phase not in (Phase.SHOP, Phase.EQUIP):
            fast = small_picture(page.screen, page.teams, page.black_hole)
            assert np.array_equal(fast, in_colour(painter.paint(page)))
            compared += 1
    assert compared > 50


@pytest.mark.parametrize(
    ("view", "checksums"),
    [
        ("160x192", [529433559, 4228454435, 3391490925]),
        ("native", [654990262, 2763656246, 1760521867]),
    ],
)
def test_pixels_are_those_that_release_2178c3e_observed(view, checksums):
    env = ScorchEnv(observation=view)
    assert [zlib.crc32(env.reset(seed=seed)[0].tobytes()) for seed in (1, 2, 3)] == checksums


@pytest.mark.parametrize(
    ("case", "checksum"),
    [
        ("plain", 4278132967),
        ("early deaths", 2915966277),
        ("shopping", 2568453608),
        ("keys", 3862891367),
        ("native", 3956657920),
        ("small", 957556780),
    ],
)
def test_version_0_tells_all_that_release_2178c3e_told(case, checksum):
    assert digest(case) == checksum


@pytest.mark.parametrize("options", [{"walls": "rand"}, {"teams": True, "black_hole": True}])
def test_the_native_picture_is_the_painters_and_grey_is_its_average(options):
    settings = {**RICH, "options": {"rounds": 3, "cash": "20K", "mountain": "NP", **options}}
    env = aec_env(["human"] * 6, observation="grey", size=(60, 84), **settings)
    env.reset(seed=1)
    chance, painter, phases = np.random.default_rng(1), Painter(built_in()), []
    while not any(env.terminations.values()) and len(phases) < 100:
        env.step(legal_choice(chance, env.infos[env.agent_selection]["action_mask"]))
        if (game := game_of(env)).phase in (Phase.AIM, Phase.SPY, Phase.HOVER):
            page = battle_page(game, game.screen)
            picture = in_colour(painter.paint(page))
            assert np.array_equal(NativePicture(built_in().text_font).of(page), picture)
            grey = (picture @ [0.299, 0.587, 0.114]).reshape(60, 4, 84, 4).mean(axis=(1, 3))
            assert abs(env.last()[0][0] - grey).max() <= 1
            phases.append(game.phase)
    assert len(phases) > 50


def test_a_stack_holds_what_the_agent_saw_at_its_own_last_decisions():
    single, stacked = (aec_env(observation="grey", frames=frames) for frames in (1, 3))
    for seed in (1, 2):
        seen = {"player_0": [], "player_1": []}
        single.reset(seed=seed)
        stacked.reset(seed=seed)
        for turn in range(8):
            frames = seen[single.agent_selection]
            frames += [single.last()[0][0]] * (1 if frames else 3)
            assert np.array_equal(stacked.last()[0], frames[-3:])
            for env in (single, stacked):
                env.step(6040 + 100 * turn)


def test_split_actions_are_shots_in_parts():
    shots, split = (ScorchEnv(version=1, actions=kind, **RICH) for kind in ("shots", "split"))
    (_, whole), (_, parts), over = shots.reset(seed=2), split.reset(seed=2), False
    split.action_space.seed(1)
    while not over:
        angle, force, key = action = split.action_space.sample(parts["action_mask"])
        assert np.array_equal(np.concatenate(parts["action_mask"]), split.action_masks())
        assert np.array_equal(parts["action_mask"][2][1:], whole["action_mask"][BUY:])
        number = BUY + key - 1 if key else 100 * angle + force
        assert whole["action_mask"][number]
        (seen, *_, whole), (same, _, over, _, parts) = shots.step(number), split.step(action)
        assert np.array_equal(seen, same)


def test_info_tells_what_the_shot_did():
    match, env = at_first_turn(["human", "shooter"], seed=4), ScorchEnv(version=1)
    assert not env.reset(seed=4)[1]["fired"]
    angle, force = max(
        product(range(0, 181, 5), range(200, 700, 20)),
        key=lambda aim: match.try_shot(*aim).damage[1],
    )
    shot, info = match.try_shot(angle, force), env.step(100 * angle + force // 10)[4]
    assert info["fired"]
    assert (tuple(info["impact"]), tuple(info["damage"])) == (shot.impact, shot.damage)
    assert info["damage"][1] > 10


def test_a_white_flag_is_no_shot():
    env = ScorchEnv(version=1, shopping=True)
    env.reset(seed=4)
    for action in (LEAVE, LEAVE, ACTIVATE + NUMBER["White Flag"], 4550):
        *_, over, _, info = env.step(action)
        assert not info["fired"]
    assert over


def test_the_state_has_every_seats_secrets():
    env = aec_env(version=1, **RICH)
    env.reset(seed=1)
    env.step(BUY + NUMBER["Missile"])
    state, tank = env.state(), game_of(env).tanks[0]
    assert state[:12].tolist() == [1, 0, 0, 0, 0, 0] * 2
    assert state[17] == pytest.approx(tank.money / 100_000)
    assert state[26 + NUMBER["Missile"]] == pytest.approx(tank.stock["Missile"] / 99)
    assert state[17 + 58] == pytest.approx(0.2)
