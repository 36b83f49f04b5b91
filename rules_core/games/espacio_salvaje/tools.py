"""The tools of Espacio Salvaje."""

from collections.abc import Iterator
from dataclasses import replace

from rules_core.games.espacio_salvaje import checks, forecasts
from rules_core.games.espacio_salvaje.ruleset import Rules, usual_difficulty
from rules_core.games.espacio_salvaje.say import say
from rules_core.kit.fields import FlagField, NumberField, NumbersField
from rules_core.kit.levels import names
from rules_core.kit.odds import by_outcome
from rules_core.kit.tool import Tool

LIMIT = 999
OUTCOMES = {outcome: say(f"outcome.{outcome}") for outcome in ("success", "failure")}

SKILLS = NumbersField("skills", say("skills"), -LIMIT, LIMIT, start=[3], hint=say("skills.hint"))
CHARACTERISTICS = NumbersField(
    "characteristics",
    say("characteristics"),
    -LIMIT,
    LIMIT,
    start=[11],
    hint=say("characteristics.hint"),
)


def tools(rules: Rules) -> Iterator[Tool]:
    scale, usual = names(rules.difficulties), usual_difficulty(rules)
    difficulty = NumberField(
        "difficulty", say("difficulty"), -LIMIT, LIMIT, start=usual, presets=scale
    )
    optional = (
        NumberField(
            "genetics", say("genetics"), -LIMIT, LIMIT, default=None, hint=say("genetics.hint")
        ),
        NumberField("modifier", say("modifier"), -LIMIT, LIMIT, hint=say("modifier.hint")),
        FlagField("five_dice", say("five_dice"), start=rules.five_dice, hint=say("five_dice.hint")),
        FlagField("extra_die", say("extra_die"), start=rules.extra_die, hint=say("extra_die.hint")),
    )
    tucked = [replace(field, tucked=True) for field in optional]
    yield Tool(
        "check",
        say("check"),
        (SKILLS, CHARACTERISTICS, difficulty, *tucked),
        checks.check,
        gives=("outcome", "total"),
        odds=by_outcome(checks.check, OUTCOMES),
    )
    yield Tool(
        "characteristic",
        say("characteristic"),
        (replace(CHARACTERISTICS, hint=say("characteristic.hint")), difficulty, *tucked),
        checks.characteristic,
        gives=("outcome", "total"),
        odds=by_outcome(checks.characteristic, OUTCOMES),
    )
    yield Tool(
        "unspoken",
        say("unspoken"),
        (SKILLS, CHARACTERISTICS, *tucked),
        checks.unspoken,
        gives=("total",),
        odds=forecasts.against_all,
    )
