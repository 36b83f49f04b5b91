"""The tables on the pages of Exploradores del Espacio."""

from rules_core.games.exploradores.checks import check
from rules_core.games.exploradores.ruleset import Rules
from rules_core.games.exploradores.say import say
from rules_core.kit.exhibits import DataTable
from rules_core.kit.odds import success_chance
from rules_core.wording import percent


def tables(rules: Rules) -> dict[str, DataTable]:
    difficulties = range(1, 5)
    return {
        "chances": DataTable(
            say("table.chances"),
            [say("coins"), *(say("table.difficulty", value=n) for n in difficulties)],
            [
                [
                    coins,
                    *(
                        percent(success_chance(check, rules, coins=coins, difficulty=n))
                        for n in difficulties
                    ),
                ]
                for coins in range(1, 9)
            ],
        )
    }
