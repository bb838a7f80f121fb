import copy
import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from helpers import DATA, FAMILY

import garden_golf as gg
from garden_golf.env import observe

ID = "garden_golf.env:GardenGolf-v0"
JOKERS = gg.Layout.from_columns([3] * 5, face_down=True, packs=2, jokers=9, stock=12)
LAYOUTS = ["golf", *FAMILY, "6,1,4", JOKERS]


def any_legal(masks, generator):
    return (masks * (1 + generator.random(masks.shape))).argmax(-1)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("layout", LAYOUTS)
def test_gymnasiums_checker_passes(layout):
    check_env(gymnasium.make(ID, layout=layout).unwrapped, skip_render_check=layout != "golf")


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("must_play", [False, True])
def test_an_episode_shows_the_view_and_pays_the_score(layout, must_play):
    rules, generator = gg.Rules.named("wrap", must_play=must_play), np.random.default_rng(1)
    env = gymnasium.make(ID, rules=rules, layout=layout)
    moves = env.unwrapped.moves
    for number in range(1, 7):
        position, total = gg.deal(number, rules, layout=layout), 0
        line = list(gg.solve(position).moves) if number < 3 else []  # It may clear the table.
        observation, info = env.reset(options={"deal": number})
        while not position.is_over:
            assert observation.tolist() == observe(position.view).tolist()
            assert tuple(np.compress(info["action_mask"], moves)) == position.legal_moves()
            assert env.get_wrapper_attr("action_masks")().tolist() == info["action_mask"].tolist()
            assert observation in env.observation_space
            action = moves.index(line.pop(0)) if line else any_legal(info["action_mask"], generator)
            observation, reward, ended, cut, info = env.step(action)
            position, total = position.play(moves[action]), total + reward
            assert (ended, cut) == (position.is_over, False)
        assert total == position.layout.places - position.score
        assert env.unwrapped.view == position.view


@pytest.mark.parametrize(
    ("layout", "steps"), [*((layout, None) for layout in LAYOUTS), ("golf", 1), ("black-hole", 6)]
)
def test_the_vector_form_plays_as_gymnasiums_own_does(layout, steps):
    both = [
        gymnasium.make_vec(ID, 3, mode, layout=layout, max_episode_steps=steps)
        for mode in ("vector_entry_point", "sync")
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
            episodes += (ours[2] | ours[3]).sum()
    assert episodes > 10


def played(env, steps):
    """Its first legal actions, on into other holes."""
    results = []
    for _ in range(steps):
        results.append(env.step(env.unwrapped.action_masks().argmax(-1)))
        if results[-1][2] is True:
            results.append(env.reset())
    return results


def single_and_vector(**options):
    return gymnasium.make(ID, **options), gymnasium.make_vec(ID, 3, max_episode_steps=19, **options)


@pytest.mark.parametrize("layout", ["golf", "all-in-a-row", JOKERS])
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_alike_and_alone(layout, clone):
    for env in single_and_vector(layout=layout, render_mode="ansi"):
        env.reset()
        for steps in (0, 7, 25):
            played(env, steps)
            twin = clone(env)
            assert twin.render() == env.render()
            np.testing.assert_equal(played(twin, 60), played(env, 60))


def test_the_seed_on_show_replays_an_unseeded_start():
    for env in single_and_vector():
        first = env.reset(), played(env, 60)
        np.testing.assert_equal((env.reset(seed=env.np_random_seed), played(env, 60)), first)


@pytest.mark.parametrize("form", [str, Path])
def test_a_layout_file_is_given_by_its_path(form):
    path = DATA / "layout-format-1.toml"
    for env in single_and_vector(layout=form(path)):
        cells, _ = env.reset(options={"deal": 3})
        assert (cells == observe(gg.deal(3, layout=gg.load_layout(path)).view)).all()


def test_a_hole_starts_from_a_position():
    position = gg.deal(2, layout=JOKERS).play("d").play("d")
    for env in single_and_vector(layout=JOKERS):
        cells, _ = env.reset(options={"position": position})
        assert (cells == observe(position.view)).all()
        cells = env.step(np.full(env.action_space.shape, 5))[0]
        assert (cells == observe(position.play("d").view)).all()


def test_what_a_view_hides_is_shuffled_by_the_seed():
    env, view = gymnasium.make(ID), gg.deal(2).view

    def drawn(seed=None):
        env.reset(seed=seed, options={"position": view})
        assert env.unwrapped.view == view
        env.step(7)
        return env.unwrapped.view.top

    assert len({drawn(1), drawn(1)}) == 1 < len({drawn() for _ in range(9)})


def test_a_sure_hole_pays_no_stock_bonus():
    hole = gg.sure_hole("4x3", stock=5, seed=1)
    line = gg.solve(hole.with_rules("classic"))
    assert line.best < 0
    for env in single_and_vector(layout="4x3"):
        for start, bonus in [(hole, 0), (hole.with_rules("classic"), -line.best)]:
            env.reset(options={"position": start})
            actions = (env.unwrapped.moves.index(move) for move in line.moves)
            total = sum(env.step(np.full(env.action_space.shape, n))[1] for n in actions)
            assert np.all(total == 12 + bonus)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"position": gg.deal(1, "wrap")}, "rules=position.rules"),
        ({"position": gg.deal(1, layout="4x3")}, "layout=position.layout"),
        ({"position": gg.deal(1), "deal": 1}, "not both"),
        ({"position": 1}, "must be a Position"),
    ],
)
def test_a_position_of_another_game_is_refused(options, cause):
    for env in single_and_vector():
        with pytest.raises(gg.ArgumentError, match=cause):
            env.reset(options=options)


def test_pictures_keep_their_size_and_follow_the_play():
    single, vector = single_and_vector(layout=JOKERS, render_mode="rgb_array")
    single.reset(seed=1)
    vector.reset(seed=1)
    before = single.render()
    played(single, 1)
    frames = [single.render(), *vector.render()]
    assert {(frame.shape, frame.dtype.name) for frame in frames} == {(before.shape, "uint8")}
    assert before.shape[2] == 3
    assert all((frame != before).any() for frame in frames)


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
