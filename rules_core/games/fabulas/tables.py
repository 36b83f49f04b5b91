"""The tables on the pages of Fábulas."""

from rules_core.games.fabulas.checks import check
from rules_core.games.fabulas.ruleset import Rules
from rules_core.games.fabulas.say import say
from rules_core.kit.arithmetic import signed
from rules_core.kit.exhibits import DataTable
from rules_core.kit.levels import names
from rules_core.kit.odds import success_chance
from rules_core.wording import percent


def tables(rules: Rules) -> dict[str, DataTable]:
    return {
        "ladder": DataTable(
            say("table.ladder"),
            [say("table.rung"), say("table.value"), say("table.chance")],
            [
                [
                    name,
                    signed(value),
                    percent(success_chance(check, rules, trait=0, difficulty=value)),
                ]
                for value, name in reversed(names(rules.ladder).items())
            ],
        )
    }
