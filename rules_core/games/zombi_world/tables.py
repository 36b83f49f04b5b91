"""The tables on the pages of Zombi World."""

from itertools import groupby

from rules_core.games.zombi_world.checks import bands
from rules_core.games.zombi_world.ruleset import Rules
from rules_core.games.zombi_world.say import say
from rules_core.kit.arithmetic import span
from rules_core.kit.exhibits import DataTable


def tables(rules: Rules) -> dict[str, DataTable]:
    def extremes(skill: int) -> tuple[str, str]:
        found = bands(rules, skill)
        return span(range(1, found.critical_up_to + 1)), span(range(found.fumble_from, 101))

    return {
        "bands": DataTable(
            say("table.bands"),
            [say("skill"), say("outcome.critical"), say("outcome.fumble")],
            [[span(list(skills)), *rolls] for rolls, skills in groupby(range(101), extremes)],
        )
    }
