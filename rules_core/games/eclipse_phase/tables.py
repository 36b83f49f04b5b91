"""The tables on the pages of Eclipse Phase."""

from rules_core.games.eclipse_phase.checks import check
from rules_core.games.eclipse_phase.ruleset import Rules
from rules_core.games.eclipse_phase.say import say
from rules_core.kit.arithmetic import signed
from rules_core.kit.exhibits import DataTable
from rules_core.kit.levels import names
from rules_core.kit.odds import success_chance
from rules_core.wording import percent

SAMPLE_SKILL = 50


def tables(rules: Rules) -> dict[str, DataTable]:
    return {
        "difficulties": DataTable(
            say("table.difficulties"),
            [say("table.difficulty"), say("modifier"), say("table.chance", skill=SAMPLE_SKILL)],
            [
                [
                    name,
                    signed(value),
                    percent(success_chance(check, rules, skill=SAMPLE_SKILL, modifier=value)),
                ]
                for value, name in reversed(names(rules.difficulties).items())
            ],
        )
    }
