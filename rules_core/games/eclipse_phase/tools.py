"""The tools of Eclipse Phase."""

from collections.abc import Iterator
from typing import get_args

from rules_core.games.eclipse_phase.checks import check
from rules_core.games.eclipse_phase.ruleset import Rules
from rules_core.games.eclipse_phase.say import say
from rules_core.kit.fields import NumberField
from rules_core.kit.levels import names
from rules_core.kit.odds import by_outcome
from rules_core.kit.tool import Outcome, Tool

OUTCOMES = {outcome: say(f"outcome.{outcome}") for outcome in get_args(Outcome)}


def tools(rules: Rules) -> Iterator[Tool]:
    yield Tool(
        "check",
        say("check"),
        (
            NumberField("skill", say("skill"), 0, 999, step=5, start=50),
            NumberField(
                "modifier", say("modifier"), -999, 999, step=10, presets=names(rules.difficulties)
            ),
        ),
        check,
        gives=("outcome", "margin", "roll"),
        odds=by_outcome(check, OUTCOMES),
    )
