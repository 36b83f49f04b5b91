"""A fight's state. Each fighter is a copy, so that a fight changes nobody's sheet."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, TypeAlias

from rules_core.games.fabulas.ruleset import Bonus, Rung
from rules_core.games.fabulas.sheet.character import MOST_WEAPONS
from rules_core.games.fabulas.tools import MOST_COMBATANTS
from rules_core.games.fabulas.wounds import Wounds
from rules_core.kit.records import Record
from rules_core.kit.shapes import ListOf, Number
from rules_core.kit.sheets.kind import Line
from rules_core.kit.sheets.lineup import Joined, check_ids, updated

Side: TypeAlias = Literal["heroes", "foes"]


@dataclass(frozen=True)
class Strike:
    """A weapon, with the level of the trait that wields it."""

    name: Line = ""
    trait: Rung = 0
    offense: Bonus = 0
    ranged: bool = False


@dataclass(frozen=True)
class Fighter:
    id: Line
    name: Line = ""
    side: Side = "foes"
    strikes: Annotated[tuple[Strike, ...], ListOf(Record(Strike), MOST_WEAPONS)] = (Strike(),)
    defence: Rung = 0
    strength: Rung = 0
    health: Rung = 0
    courage: Rung = 0
    armour: Annotated[int, Number(0, 20)] = 0
    gifts: Annotated[int, Number(-99, 99)] = 0
    stance: Line = ""
    surprised: bool = False
    wounds: Wounds = field(default_factory=Wounds)

    @property
    def grit(self) -> dict[str, int]:
        return {"courage": self.courage, "health": self.health}


@dataclass(frozen=True)
class Fight:
    name: Line = ""
    fighters: Annotated[tuple[Fighter, ...], ListOf(Record(Fighter), MOST_COMBATANTS)] = ()
    """In the order that they act."""
    joined: Joined = 0
    round: Annotated[int, Number(0, 10**6)] = 0
    """0 until initiative is rolled."""
    turn: Line = ""

    def __post_init__(self) -> None:
        check_ids(self.fighters, self.joined)

    @property
    def acting(self) -> Fighter | None:
        """Whoever has the turn, once the fight is under way."""
        if not (self.round and self.fighters):
            return None
        return next((each for each in self.fighters if each.id == self.turn), self.fighters[0])

    def with_wounds(self, fighter: Fighter, wounds: Wounds) -> "Fight":
        return replace(self, fighters=updated(self.fighters, replace(fighter, wounds=wounds)))
