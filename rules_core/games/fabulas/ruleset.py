"""The ladder, and the readings that a table may choose between."""

from dataclasses import dataclass
from typing import Annotated

from rules_core.games.fabulas.say import say
from rules_core.kit.levels import Level
from rules_core.kit.records import Table
from rules_core.kit.shapes import Number

# The source names only Normal and Bueno. The other rungs are standard Fudge's.
LADDER = Table(
    Level,
    terrible=Level(-3, say("ladder.terrible")),
    poor=Level(-2, say("ladder.poor")),
    mediocre=Level(-1, say("ladder.mediocre")),
    fair=Level(0, say("ladder.fair")),
    good=Level(1, say("ladder.good")),
    great=Level(2, say("ladder.great")),
    superb=Level(3, say("ladder.superb")),
)


@dataclass(frozen=True)
class Rules:
    advantages_cancel: bool = False
    naturals_decide: bool = True
    critical_bonus_damage: Annotated[int, Number(0, 99)] = 0
    scratches_count_as_wounds: bool = False
    always_apply_poor_health: bool = False
    penalty_on_pain_rolls: bool = False
    ladder: Table[Level] = LADDER
