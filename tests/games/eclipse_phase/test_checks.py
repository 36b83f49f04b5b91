"""Success tests, opposed tests, perception and initiative."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from support import chances, rolled, success

CHECK, OPPOSED, PERCEPTION = (f"eclipse-phase.{n}" for n in ("check", "opposed", "perception"))


@pytest.mark.parametrize(
    ("skill", "modifier", "roll", "outcome", "revised", "early"),
    [
        (55, 0, 54, "success", 54, 1),
        (55, -10, 44, "critical", 44, 1),
        (55, -10, 45, "success", 45, 0),
        (55, -10, 46, "failure", 1, 1),
        (30, 0, 77, "fumble", 47, 47),
        (5, -30, 0, "critical", 0, 0),
        (90, 30, 99, "fumble", 0, 0),
        (10, 90, 71, "failure", 1, 1),
        (90, -90, 30, "success", 30, 0),
    ],
)
def test_outcomes_and_both_margins(skill, modifier, roll, outcome, revised, early):
    for margin, expected in ("roll", revised), ("difference", early):
        result = rolled(CHECK, [roll], {"margin": margin}, skill=skill, modifier=modifier)
        assert (result["outcome"], result["margin"]) == (outcome, expected)


def test_extra_minutes_help_within_the_limit_on_modifiers():
    assert success(CHECK, skill=45, minutes=2) == Fraction(66, 100)
    assert success(CHECK, skill=10, modifier=30, minutes=9) == Fraction(71, 100)


def _winner(roll, target, rival_roll, rival_target):
    ours = roll == 0 or roll <= min(target, 98)
    theirs = rival_roll == 0 or rival_roll <= min(rival_target, 98)
    if ours != theirs:
        return "win" if ours else "lose"
    if not ours or roll == rival_roll:
        return "standoff"
    if (roll % 11 == 0) != (rival_roll % 11 == 0):
        return "win" if roll % 11 == 0 else "lose"
    return "win" if roll > rival_roll else "lose"


@pytest.mark.parametrize(("own", "rival"), [(60, 50), (0, 120), (40, 40)])
def test_opposed_odds_match_a_count_of_every_pair(own, rival):
    counted = Counter(_winner(a, own, b, rival) for a, b in product(range(100), repeat=2))
    expected = {outcome: Fraction(n, 10_000) for outcome, n in counted.items()}
    assert chances(OPPOSED, skill=own + 10, modifier=-10, rival_skill=rival) == expected


@pytest.mark.parametrize(
    ("faces", "outcome", "reason"),
    [
        ([22, 47], "win", "a critical beats"),
        ([21, 47], "lose", "higher roll"),
        ([1, 51], "win", "Only one"),
        ([47, 47], "standoff", "same roll"),
        ([61, 99], "standoff", "Both fail"),
    ],
)
def test_an_opposed_test_says_why(faces, outcome, reason):
    result = rolled(OPPOSED, faces, skill=60, rival_skill=50)
    assert result["outcome"] == outcome
    assert reason in result["steps"][-1]


@pytest.mark.parametrize(
    ("flags", "target"),
    [
        ("", 25),
        ("stressful", 25),
        ("detailed", 45),
        ("detailed stressful", 25),
        ("oracle", 45),
        ("detailed stressful oracle", 45),
        ("waived", 45),
    ],
)
def test_distraction(flags, target):
    scene = dict.fromkeys(flags.split(), True)
    assert rolled(PERCEPTION, [31], skill=45, **scene)["target"] == target


def test_distraction_counts_towards_the_limit_on_modifiers():
    assert rolled(PERCEPTION, [31], skill=90, modifier=-50)["target"] == 30


def test_initiative_rounds_its_bonus_up():
    expected = {str(total): Fraction(1, 10) for total in range(8, 18)}
    assert chances("eclipse-phase.initiative", intuition=15, reflexes=16) == expected
