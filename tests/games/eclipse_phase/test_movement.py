"""Distances, sprints and jumps."""

from collections import Counter
from fractions import Fraction

import pytest
from support import chances, rolled, success

import rules_core

MOVE, JUMP, SPRINT, LEAP = (f"eclipse-phase.{n}" for n in ("move", "jump", "sprint", "leap"))


@pytest.mark.parametrize(
    ("params", "metres"),
    [
        ({}, 5),
        ({"rate": 4}, 1),
        ({"gait": "walk"}, 1),
        ({"gait": "slow"}, 0.25),
        ({"gait": "walk", "phases": 3}, 4 / 3),
        ({"phases": 3}, 20 / 3),
        ({"gait": "slow", "phases": 3}, 1 / 3),
        ({"gait": "walk", "phases": 1}, 4),
        ({"phases": 1}, 20),
        ({"gait": "slow", "phases": 1}, 1),
        ({"sprint_margin": 9}, 5),
        ({"sprint_margin": 35}, 8),
        ({"sprint_margin": 70}, 10),
        ({"sprint_margin": 70, "phases": 1}, 25),
        ({"rate": 8}, 2),
        ({"rate": 40, "sprint_margin": 20}, 12),
        ({"gait": "walk", "sprint_margin": 50}, 1),
        ({"gravity": "low", "sprint_margin": 20}, 9.5),
        ({"gravity": "low", "gait": "walk"}, 1),
        ({"gravity": "micro"}, 2.5),
        ({"gravity": "high"}, 5),
    ],
)
def test_metres_in_a_phase(params, metres):
    assert rolled(MOVE, [], **params)["metres"] == metres


@pytest.mark.parametrize(
    ("kind", "som", "margin", "gravity", "metres"),
    [
        ("running", 15, 0, "earth", 3),
        ("running", 16, 0, "earth", 4),
        ("running", 30, 0, "earth", 6),
        ("standing", 1, 0, "earth", 1),
        ("standing", 20, 0, "earth", 1),
        ("standing", 21, 0, "earth", 2),
        ("running", 15, 9, "earth", 3),
        ("running", 15, 29, "earth", 5),
        ("running", 15, 70, "earth", 10),
        ("standing", 15, 35, "earth", 1.75),
        ("vertical", 15, 35, "earth", 1.75),
        ("vertical", 40, 0, "earth", 1),
        ("vertical", 15, 35, "low", 3.5),
        ("running", 15, 0, "high", 3),
    ],
)
def test_jumps(kind, som, margin, gravity, metres):
    assert rolled(JUMP, [], kind=kind, som=som, margin=margin, gravity=gravity)["metres"] == metres


@pytest.mark.parametrize(
    ("params", "expected"),
    [
        ({"distance": 50}, (3, 10, 7.5, "2 turns and 2 phases")),
        ({"distance": 20, "phases": 3}, (1, 3, 3, "1 turn")),
        ({"distance": 1, "gait": "walk"}, (1, 1, 0.75, "1 phase")),
        ({"distance": 31, "gravity": "low", "phases": 1}, (2, 2, 3.1, "2 turns")),
    ],
)
def test_time_to_cover_a_distance(params, expected):
    result = rolled("eclipse-phase.travel", [], **params)
    assert tuple(result[key] for key in ("turns", "phases", "seconds", "headline")) == expected


def test_nobody_travels_at_a_rate_of_nothing():
    with pytest.raises(rules_core.RulesError, match="Metros por turno"):
        rolled("eclipse-phase.travel", [], lang="es", distance=5, rate=0)


def _tens(target, margin):
    """For each of the hundred rolls, the whole tens in its margin of success."""
    for roll in range(100):
        made = roll == 0 or roll <= min(target, 98)
        yield (roll if margin == "roll" else max(0, target - roll)) // 10 if made else 0


def _shares(values):
    return {str(value): Fraction(n, 100) for value, n in Counter(values).items()}


@pytest.mark.parametrize("margin", ["roll", "difference"])
@pytest.mark.parametrize(("skill", "modifier"), [(5, -20), (45, 0), (60, 0), (90, 30)])
def test_odds_of_sprints_and_jumps_match_a_count(margin, skill, modifier):
    rulings, test = {"margin": margin}, {"skill": skill, "modifier": modifier}
    tens = list(_tens(skill + modifier, margin))
    assert chances(SPRINT, rulings, **test) == _shares(min(n, 5) for n in tens)
    assert chances(LEAP, rulings, som=15, **test) == _shares(tens)
    for tool, goal, needed in [
        (SPRINT, {"goal": 5}, 0),
        (SPRINT, {"goal": 8}, 3),
        (SPRINT, {"goal": 11}, 999),
        (LEAP, {"som": 15, "goal": 6}, 3),
        (LEAP, {"som": 15, "goal": 9}, 6),
        (LEAP, {"som": 15, "goal": 9, "gravity": "low"}, 2),
        (LEAP, {"som": 15, "kind": "standing", "goal": 1, "goal_cm": 30}, 2),
    ]:
        expected = Fraction(sum(n >= needed for n in tens), 100)
        assert success(tool, rulings, **test, **goal) == expected


def test_the_chance_to_clear_six_metres_is_put_in_words():
    # Rolls from 30 to 60.
    odds = rules_core.odds(LEAP, {"som": 15, "skill": 60, "goal": 6})
    assert odds["headline"] == "31% to cover 6\u00a0m"
    assert odds["table"]["rows"][0] == ["3\u00a0m", "100%"]
    assert odds["table"]["rows"][-1] == ["9\u00a0m", "1%"]


def test_the_margins_reward_opposite_rolls():
    assert rolled(SPRINT, [55], skill=60)["metres"] == 10
    assert rolled(SPRINT, [55], {"margin": "difference"}, skill=60)["metres"] == 5


def test_a_failure_keeps_the_base_distance_which_may_be_enough():
    assert rolled(SPRINT, [98], skill=20)["metres"] == 5
    result = rolled(LEAP, [98], skill=20, som=15, goal=3)
    assert (result["metres"], result["outcome"]) == (3, "success")
