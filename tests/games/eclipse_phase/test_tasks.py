"""How long a task takes."""

from fractions import Fraction

import pytest
from support import rolled, success

import rules_core

TASK = "eclipse-phase.task"


@pytest.mark.parametrize(
    ("pace", "roll", "outcome", "minutes"),
    [
        (0, 9, "success", 20),
        (0, 34, "success", 14),
        (-2, 34, "success", 11.2),
        (-2, 41, "failure", 0),
        (-6, 0, "critical", 8),
        (2, 79, "success", 12),
        (0, 95, "failure", 6),
    ],
)
def test_pace_comes_first_and_then_the_margin(pace, roll, outcome, minutes):
    result = rolled(TASK, [roll], skill=60, time=20, pace=pace)
    assert (result["outcome"], result["time"]) == (outcome, minutes)


@pytest.mark.parametrize(("failed", "hours"), [(False, 2), (True, 20)])
def test_a_huge_margin_neither_makes_a_task_free_nor_outlasts_it(failed, hours):
    result = rolled("eclipse-phase.task_time", [], time=20, unit="hours", margin=130, failed=failed)
    assert result["time"] == hours


def test_the_odds_say_how_soon_it_may_be_done():
    assert success(TASK, skill=45, time=10, pace=-2) == Fraction(26, 100)
    rows = rules_core.odds(TASK, {"skill": 25, "time": 10})["table"]["rows"]
    assert rows == [["8 minutes", "6%"], ["9 minutes", "16%"], ["10 minutes", "26%"]]
