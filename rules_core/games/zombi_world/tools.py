"""The tools of Zombi World."""

from collections.abc import Iterator
from typing import get_args

from rules_core.games.zombi_world.checks import MODIFIER_LIMIT, check
from rules_core.games.zombi_world.ruleset import Rules
from rules_core.games.zombi_world.say import say
from rules_core.kit.fields import NumberField
from rules_core.kit.odds import by_outcome
from rules_core.kit.tool import Outcome, Tool

OUTCOMES = {outcome: say(f"outcome.{outcome}") for outcome in get_args(Outcome)}


def tools(rules: Rules) -> Iterator[Tool]:
    yield Tool(
        "check",
        say("check"),
        (
            NumberField("skill", say("skill"), 0, 999, start=40, hint=say("skill.hint")),
            NumberField(
                "modifier",
                say("modifier"),
                -MODIFIER_LIMIT,
                MODIFIER_LIMIT,
                step=10,
                hint=say("modifier.hint"),
            ),
        ),
        check,
        gives=("outcome", "roll"),
        odds=by_outcome(check, OUTCOMES),
    )
