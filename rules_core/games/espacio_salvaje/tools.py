"""The tools of Espacio Salvaje."""

from collections.abc import Iterator

from rules_core.games.espacio_salvaje.checks import check
from rules_core.games.espacio_salvaje.ruleset import Rules
from rules_core.games.espacio_salvaje.say import say
from rules_core.kit.fields import FlagField, NumberField, NumbersField
from rules_core.kit.levels import names
from rules_core.kit.odds import by_outcome
from rules_core.kit.tool import Tool

OUTCOMES = {outcome: say(f"outcome.{outcome}") for outcome in ("success", "failure")}


def tools(rules: Rules) -> Iterator[Tool]:
    yield Tool(
        "check",
        say("check"),
        (
            NumbersField("skills", say("skills"), -999, 999, start=[3], hint=say("skills.hint")),
            NumbersField(
                "characteristics",
                say("characteristics"),
                -999,
                999,
                start=[11],
                hint=say("characteristics.hint"),
            ),
            NumberField(
                "difficulty",
                say("difficulty"),
                -999,
                999,
                start=23,
                presets=names(rules.difficulties),
            ),
            NumberField(
                "modifier", say("modifier"), -999, 999, hint=say("modifier.hint"), tucked=True
            ),
            FlagField(
                "five_dice",
                say("five_dice"),
                start=rules.five_dice,
                hint=say("five_dice.hint"),
                tucked=True,
            ),
            FlagField(
                "extra_die",
                say("extra_die"),
                start=rules.extra_die,
                hint=say("extra_die.hint"),
                tucked=True,
            ),
        ),
        check,
        gives=("outcome", "total"),
        odds=by_outcome(check, OUTCOMES),
    )
