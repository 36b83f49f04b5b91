"""The tools of Exploradores del Espacio."""

from collections.abc import Iterator
from typing import get_args

from rules_core.games.exploradores.checks import check
from rules_core.games.exploradores.ruleset import Rules
from rules_core.games.exploradores.say import say
from rules_core.kit.fields import NumberField
from rules_core.kit.odds import by_outcome
from rules_core.kit.tool import Outcome, Tool

MOST_COINS = 100
OUTCOMES = {outcome: say(f"outcome.{outcome}") for outcome in get_args(Outcome)}


def tools(rules: Rules) -> Iterator[Tool]:
    yield Tool(
        "check",
        say("check"),
        (
            NumberField("coins", say("coins"), 0, MOST_COINS, start=3, hint=say("coins.hint")),
            NumberField(
                "difficulty", say("difficulty"), 0, MOST_COINS, start=2, hint=say("difficulty.hint")
            ),
        ),
        check,
        gives=("outcome", "heads"),
        odds=by_outcome(check, OUTCOMES),
        verb=say("toss"),
    )
