"""The tools of Fábulas."""

from collections.abc import Iterator
from typing import get_args

from rules_core.games.fabulas.checks import check
from rules_core.games.fabulas.ruleset import Rules
from rules_core.games.fabulas.say import say
from rules_core.kit.fields import NumberField
from rules_core.kit.levels import names
from rules_core.kit.odds import by_outcome
from rules_core.kit.tool import Outcome, Tool

OUTCOMES = {outcome: say(f"outcome.{outcome}") for outcome in get_args(Outcome)}


def tools(rules: Rules) -> Iterator[Tool]:
    ladder = names(rules.ladder)
    yield Tool(
        "check",
        say("check"),
        (
            NumberField("trait", say("trait"), -99, 999, presets=ladder),
            NumberField("difficulty", say("difficulty"), -99, 999, presets=ladder),
            NumberField("advantages", say("advantages"), 0, 50, tucked=True),
            NumberField("disadvantages", say("disadvantages"), 0, 50, tucked=True),
            NumberField("modifier", say("modifier"), -99, 99, tucked=True),
        ),
        check,
        gives=("outcome", "total", "margin"),
        odds=by_outcome(check, OUTCOMES),
    )
