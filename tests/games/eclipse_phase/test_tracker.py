"""A group's turns: order, metres and tasks."""

import pytest
from games.eclipse_phase.played import Played

from rules_core import RulesError

IRIA, KWAME = "1", "2"


def chase(*faces):
    """Iria has Speed 1 and +6 to initiative, and Kwame Speed 3 and +7."""
    return Played("tracker").do("chase").do("initiative", list(faces))


def acting(played):
    labels = (section.get("label", "") for section in played.widgets("section"))
    return [label.removesuffix(" acts") for label in labels if label.endswith(" acts")]


def finish_turn(played):
    while played.state["phase"]:
        played.do("advance")
    return played


def test_speed_says_who_acts_in_which_phase():
    played, goes = chase(9, 2), []
    while played.state["phase"]:
        goes.append((played.state["phase"], *acting(played)))
        played.do("advance")
    assert goes == [(1, "Iria"), (1, "Kwame"), (2, "Kwame"), (3, "Kwame")]


def test_a_tie_acts_at_once():
    played = chase(5, 4)
    assert acting(played) == ["Iria", "Kwame"]
    assert played.do("advance").state["phase"] == 2


def test_thirds_of_a_metre_add_up_exactly():
    played = Played("tracker").do("chase")
    for _ in range(3):
        finish_turn(played.do("initiative", [9, 2]).add("run", id=IRIA).add("run", id=KWAME))
    assert played.lanes == "Iria: 75\u00a0m; Kwame: 20\u00a0m."
    assert played.values("figure")["Iria's lead over Kwame"] == "55\u00a0m"


def test_a_refused_phase_holds_up_the_turn():
    played = chase(9, 2).add("aim", "shoot", "run", id=IRIA)
    with pytest.raises(RulesError, match="Iria: An aimed attack"):
        played.do("advance")
    assert acting(played.do("drop", id=IRIA, action="run").do("advance")) == ["Kwame"]


def test_leaving_and_joining_do_not_upset_the_turn():
    played = chase(9, 2).add("run", id=IRIA).do("advance").do("join")
    played.do("remove", path=["members", KWAME])
    assert acting(played) == ["Extra"]
    assert finish_turn(played).lanes == "Iria: 35\u00a0m; Extra: 0\u00a0m."


def test_a_long_aim_waits_for_the_next_turn():
    played = finish_turn(chase(9, 2).add("long_aim", id=IRIA)).do("initiative", [9, 2])
    assert played.add("shoot", id=IRIA).widgets("roll")[0]["label"] == "Shoot · aiming +30"


def test_a_task_runs_pauses_and_ends():
    # A margin of 45 takes 40% off three turns, which leaves 1.8.
    played = chase(9, 2).pick(**{"task.time": 3}).do("begin_task", [45])
    assert [(t["value"], t["high"]) for t in played.widgets("track")] == [(0, 2)]
    finish_turn(played).do("initiative", [9, 2]).add("shoot", id=IRIA)
    with pytest.raises(RulesError, match="with a task"):
        played.do("advance")
    pause = "members", IRIA, "tasks", 0, "paused"
    assert played.set(*pause, to=True).values("figure")["State"] == "Paused"
    finish_turn(played.do("advance").set(*pause, to=False))
    assert played.values("figure")["State"] == "In progress"
    assert finish_turn(played.do("initiative", [9, 2])).values("figure")["State"] == "Done"


def test_a_failed_task_wastes_its_turns():
    played = chase(9, 2).do("begin_task", [62])
    assert finish_turn(played).values("figure")["State"] == "Failed"


def test_no_task_begins_beside_a_complex_action_or_out_of_phases():
    with pytest.raises(RulesError, match="with a task"):
        chase(9, 2).add("shoot", id=IRIA).do("begin_task")
    with pytest.raises(RulesError, match="Begin the task next turn"):
        chase(9, 2).do("advance").do("advance").do("begin_task", worker=IRIA)


def test_time_cannot_be_skipped():
    with pytest.raises(RulesError, match="still going"):
        chase(9, 2).do("initiative")
    with pytest.raises(RulesError, match="Roll initiative"):
        Played("tracker").do("chase").do("advance")
    with pytest.raises(RulesError, match="Add someone"):
        Played("tracker").do("initiative")
