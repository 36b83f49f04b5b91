"""The tools of Eclipse Phase."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from rules_core.games.eclipse_phase import forecasts, freerunning, movement, tasks, turns
from rules_core.games.eclipse_phase.checks import check
from rules_core.games.eclipse_phase.jumping import JumpKind, jump
from rules_core.games.eclipse_phase.opposed import opening, opposed
from rules_core.games.eclipse_phase.perception import perception
from rules_core.games.eclipse_phase.ruleset import Rules
from rules_core.games.eclipse_phase.say import say
from rules_core.kit.arithmetic import signed
from rules_core.kit.fields import ChoiceField, FlagField, NumberField
from rules_core.kit.levels import names
from rules_core.kit.odds import by_number, by_outcome
from rules_core.kit.tool import Half, Tool
from rules_core.wording import percent

GRAVITIES = {gravity: say(f"gravity.{gravity}") for gravity in get_args(movement.Gravity)}
GAITS = {gait: say(f"gait.{gait}") for gait in movement.USUAL_RATES}
JUMPS = {kind: say(f"jump.kind.{kind}") for kind in get_args(JumpKind)}
UNITS = {unit: say(f"unit.{unit}") for unit in tasks.UNITS}
PACES = {
    pace: say(
        "pace.step",
        modifier=signed(tasks.MODIFIER_PER_STEP * pace),
        time=percent(tasks.time_at(pace)),
    )
    for pace in range(-tasks.MOST_PACE, tasks.MOST_PACE + 1)
}

SKILL = NumberField("skill", say("skill"), 0, 999, step=5, start=50)
FREERUNNING = replace(SKILL, label=say("skill.freerunning"))
MARGIN = NumberField("margin", say("margin"), 0, 999, step=10)
GRAVITY = ChoiceField("gravity", say("gravity"), GRAVITIES, default="earth")
PHASES = NumberField("phases", say("phases"), 1, turns.MOST_PHASES, default=turns.MOST_PHASES)
GOAL = NumberField("goal", say("goal"), 0, 9999, hint=say("goal.hint"))


def tools(rules: Rules) -> Iterator[Tool]:
    modifier = NumberField(
        "modifier", say("modifier"), -999, 999, step=10, presets=names(rules.difficulties)
    )
    yield from _tests(modifier)
    yield from _moves(modifier)
    yield from _jumps(modifier)
    yield from _tasks(modifier)


def _aptitude(name: str, aptitude: str, start: int) -> NumberField:
    return NumberField(name, say(f"aptitude.{aptitude}"), 0, turns.HIGHEST_APTITUDE, start=start)


def _tests(modifier: NumberField) -> Iterator[Tool]:
    minutes = NumberField("minutes", say("minutes"), 0, 60, tucked=True)
    yield Tool(
        "check",
        say("check"),
        (SKILL, modifier, minutes),
        check,
        gives=("outcome", "margin", "roll"),
        odds=by_outcome(check, forecasts.OUTCOMES),
    )
    rival = (
        replace(SKILL, name="rival_skill", label=say("rival_skill"), start=40),
        replace(modifier, name="rival_modifier", label=say("rival_modifier")),
    )
    yield Tool(
        "opposed",
        say("tool.opposed"),
        (SKILL, modifier, *rival),
        opposed,
        gives=("outcome",),
        odds=forecasts.opposed,
        half=Half(("skill", "modifier"), opening, forecasts.VERDICTS),
    )
    scene = [FlagField(name, say(f"flag.{name}")) for name in ("detailed", "stressful", "oracle")]
    waived = FlagField("waived", say("flag.waived"), tucked=True)
    yield Tool(
        "perception",
        say("tool.perception"),
        (replace(SKILL, label=say("skill.perception")), modifier, *scene, waived),
        perception,
        gives=("outcome", "margin", "target"),
        odds=by_outcome(perception, forecasts.OUTCOMES),
    )
    yield Tool(
        "initiative",
        say("tool.initiative"),
        (_aptitude("intuition", "intuition", 15), _aptitude("reflexes", "reflexes", 15)),
        turns.initiative,
        gives=("total",),
        odds=by_number(turns.initiative, "total", say("tool.initiative")),
    )


def _moves(modifier: NumberField) -> Iterator[Tool]:
    gait = ChoiceField("gait", say("gait"), GAITS, default="run")
    rate = NumberField(
        "rate", say("rate"), 0, movement.HIGHEST_RATE, default=None, hint=say("rate.hint")
    )
    margin = replace(MARGIN, name="sprint_margin", label=say("sprint_margin"), tucked=True)
    fields = gait, rate, PHASES, GRAVITY, margin
    yield Tool("move", say("tool.move"), fields, movement.move, ("metres",), None)
    distance = NumberField("distance", say("distance"), 1, 10**6, step=5, default=1, start=50)
    yield Tool(
        "travel",
        say("tool.travel"),
        (distance, gait, replace(rate, low=1), PHASES, GRAVITY),
        movement.travel,
        gives=("turns", "phases", "seconds"),
        odds=None,
    )
    running = replace(rate, label=say("rate.run"), default=movement.USUAL_RATES["run"], hint=None)
    yield Tool(
        "sprint",
        say("tool.sprint"),
        (FREERUNNING, running, PHASES, GRAVITY, replace(GOAL, start=8), modifier),
        freerunning.sprint,
        gives=("outcome", "metres", "margin"),
        odds=forecasts.reach(freerunning.sprint),
    )


def _jumps(modifier: NumberField) -> Iterator[Tool]:
    kind = ChoiceField("kind", say("jump"), JUMPS, default="running")
    som = _aptitude("som", "somatics", 15)
    yield Tool("jump", say("tool.jump"), (kind, som, MARGIN, GRAVITY), jump, ("metres",), None)
    centimetres = NumberField("goal_cm", say("goal_cm"), 0, 99, step=25, tucked=True)
    yield Tool(
        "leap",
        say("tool.leap"),
        (kind, GRAVITY, som, FREERUNNING, replace(GOAL, start=6), modifier, centimetres),
        freerunning.leap,
        gives=("outcome", "metres", "margin"),
        odds=forecasts.reach(freerunning.leap),
    )


def _tasks(modifier: NumberField) -> Iterator[Tool]:
    timing = (
        NumberField("time", say("listed_time"), 1, tasks.LONGEST, default=1, start=10),
        ChoiceField("unit", say("unit"), UNITS, default="minutes"),
        NumberField("pace", say("pace"), -tasks.MOST_PACE, tasks.MOST_PACE, presets=PACES),
    )
    fields = SKILL, *timing, modifier
    yield Tool("task", say("tool.task"), fields, tasks.task, ("outcome", "time"), forecasts.task)
    known = replace(MARGIN, label=say("any_margin"), start=30), FlagField("failed", say("failed"))
    yield Tool(
        "task_time", say("tool.task_time"), (*timing, *known), tasks.task_time, ("time",), None
    )
