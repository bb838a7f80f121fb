"""The lab, on one core. A ratio is the other's CPU time over ours."""

import sys
import time

import gymnasium
import numpy as np
from measuring import cpu_seconds, cpu_seconds_in

import garden_golf as gg

BY_HAND = """
def play(deals):
    total = moves = 0
    for number in deals:
        position = gg.deal(number)
        while legal := position.legal_moves():
            position = position.play(legal[0])
            moves += 1
        total += position.score
    return total, moves
"""
DEALS = "range(1, 2001)"
HOLES, STEPS = 4096, 200


def test_a_trivial_player_against_a_loop_by_hand(race, report, baseline):
    survey = f"gg.survey({DEALS}, player=lambda view: view.legal_moves()[0], jobs=1).mean"
    means = set()

    def timed(python, expression):
        seconds, mean = cpu_seconds_in(python, expression, BY_HAND)
        means.add(mean)
        return seconds

    by_hand = f"play({DEALS})[0] / 2000"
    result = race(lambda: timed(sys.executable, survey), lambda: timed(baseline, by_hand), 5)
    assert len(means) == 1
    report(f"{result}; {2000 / result.seconds:,.0f} deals a second")


def test_the_vector_environment_against_stepping_positions(race, report, baseline):
    """Only `step` is timed, with its fresh deals, and not the choice of actions."""
    envs = gymnasium.make_vec("garden_golf.env:GardenGolf-v0", HOLES)
    _, info = envs.reset(seed=1)
    script = []
    for _ in range(STEPS):
        script.append(info["action_mask"].argmax(1))
        *_, info = envs.step(script[-1])

    def ours():
        envs.reset(seed=1)
        started = time.process_time()
        for actions in script:
            *_, last = envs.step(actions)
        seconds = time.process_time() - started
        assert np.array_equal(last["action_mask"], info["action_mask"])
        return seconds / (HOLES * STEPS)

    def theirs():
        seconds, moves = cpu_seconds_in(baseline, f"play({DEALS})[1]", BY_HAND)
        return seconds / int(moves)

    result = race(ours, theirs, 5)
    report(f"{result}; {1e-6 / result.seconds:.0f} million steps a second")


def test_best_scores_of_numbers_against_positions(race, report):
    deals = range(1, 3001)
    positions = [gg.deal(number) for number in deals]
    assert gg.best_scores(positions) == gg.best_scores(deals)
    report(
        race(
            lambda: cpu_seconds(gg.best_scores, deals),
            lambda: cpu_seconds(gg.best_scores, positions),
            5,
        )
    )
