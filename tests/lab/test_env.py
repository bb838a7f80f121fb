import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from helpers import FAMILY

import garden_golf as gg
from garden_golf.env import observe

ID = "garden_golf.env:GardenGolf-v0"
LAYOUTS = ["golf", *FAMILY, "6,1,4"]


def any_legal(masks, generator):
    return (masks * (1 + generator.random(masks.shape))).argmax(-1)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("layout", LAYOUTS)
def test_gymnasiums_checker_passes(layout):
    check_env(gymnasium.make(ID, layout=layout).unwrapped)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("must_play", [False, True])
def test_an_episode_shows_the_view_and_pays_the_score(layout, must_play):
    rules, generator = gg.Rules.named("wrap", must_play=must_play), np.random.default_rng(1)
    env = gymnasium.make(ID, rules=rules, layout=layout)
    moves = env.unwrapped.moves
    for number in range(1, 12):
        position, total = gg.deal(number, rules, layout=layout), 0
        line = list(gg.solve(position).moves) if number < 3 else []  # It may clear the table.
        observation, info = env.reset(options={"deal": number})
        while not position.is_over:
            assert observation.tolist() == observe(position.view).tolist()
            assert tuple(np.compress(info["action_mask"], moves)) == position.legal_moves()
            action = moves.index(line.pop(0)) if line else any_legal(info["action_mask"], generator)
            observation, reward, ended, cut, info = env.step(action)
            position, total = position.play(moves[action]), total + reward
            assert (ended, cut) == (position.is_over, False)
        assert total == position.layout.places - position.score
        assert env.unwrapped.view == position.view


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_vector_form_plays_as_gymnasiums_own_does(layout):
    both = [
        gymnasium.make_vec(ID, 3, mode, layout=layout) for mode in ("vector_entry_point", "sync")
    ]
    generator, episodes = np.random.default_rng(2), 0
    resets = [(7, None), (None, None), ([5, None, 5], [True, True, False])]
    for seed, mask in resets:
        options = {"reset_mask": np.array(mask)} if mask else {}
        ours, theirs = (envs.reset(seed=seed, options={**options}) for envs in both)
        np.testing.assert_array_equal(ours[0], theirs[0])
        for step in range(80):
            actions = any_legal(ours[-1]["action_mask"], generator) if step % 50 else [0, 0, 0]
            ours, theirs = (envs.step(np.array(actions)) for envs in both)
            np.testing.assert_equal(ours, theirs)
            assert ours[0] in both[0].observation_space
            episodes += ours[2].sum()
    assert episodes > 10


def test_shuffles_are_even_and_keep_the_ace_in_its_place():
    cells, _ = gymnasium.make_vec(ID, 13_000).reset(seed=0)
    counts = np.array([np.bincount(column)[1:] for column in cells.T[:36]])
    assert 850 < counts.min() < counts.max() < 1150
    for layout, place in [("black-hole", 51), ("all-in-a-row", 51)]:
        assert {*gymnasium.make_vec(ID, 50, layout=layout).reset()[0][:, place]} == {1}


def test_an_illegal_action_ends_the_hole_as_it_stands():
    env = gymnasium.make(ID, render_mode="ansi")
    before, info = env.reset(options={"deal": 2})
    after, reward, ended, _, info = env.step(info["action_mask"].argmin())
    assert (after.tolist(), reward, ended) == (before.tolist(), 0, True)
    assert not info["action_mask"].any()
    assert env.render() == str(gg.deal(2).view)


@pytest.mark.parametrize("actions", [[0, 8], [-1, 0], [0], [0.5, 1], [[0, 1]], [2**70, 0], "dd"])
def test_what_is_no_action_is_refused(actions):
    envs = gymnasium.make_vec(ID, 2)
    envs.reset()
    with pytest.raises(gg.ArgumentError):
        envs.step(actions)
