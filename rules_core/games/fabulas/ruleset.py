"""The game's tables, and the readings that a group may choose between."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from rules_core.games.fabulas.say import say
from rules_core.kit.levels import Level
from rules_core.kit.records import Table
from rules_core.kit.shapes import Maybe, Number
from rules_core.wording import Phrase

Rung: TypeAlias = Annotated[int, Number(-99, 999)]
Bonus: TypeAlias = Annotated[int, Number(-20, 20)]
MOST_BOXES = 9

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
class WoundLevel:
    name: Phrase
    damage: Annotated[int, Number(1, 999)]
    """The least that one hit must do."""
    effect: Literal["scratch", "hurt", "down", "dying"] = "hurt"
    boxes: Annotated[int, Number(0, MOST_BOXES)] = 1
    penalty: Annotated[int, Number(-20, 0)] = 0
    pain: Annotated[int | None, Maybe(Number(-99, 999))] = None
    """The difficulty of ignoring it, where that can be tried."""


# The source's damage table is lost, so the damage is standard Fudge's.
WOUNDS = Table(
    WoundLevel,
    scratch=WoundLevel(say("wound.scratch"), 1, "scratch", boxes=3),
    hurt=WoundLevel(say("wound.hurt"), 3, penalty=-1, pain=1),
    very_hurt=WoundLevel(say("wound.very_hurt"), 5, penalty=-2, pain=2),
    incapacitated=WoundLevel(say("wound.incapacitated"), 7, "down", penalty=-2, pain=3),
    near_death=WoundLevel(say("wound.near_death"), 9, "dying", penalty=-2),
)


@dataclass(frozen=True)
class Stance:
    name: Phrase
    attack: Bonus = 0
    defence: Bonus = 0


NO_STANCE = Stance(say("stance.none"))
# The source names the stances, and gives them no numbers.
STANCES = Table(
    Stance,
    all_out_attack=Stance(say("stance.all_out_attack"), 2, -2),
    offensive=Stance(say("stance.offensive"), 1, -1),
    defensive=Stance(say("stance.defensive"), -1, 1),
    all_out_defence=Stance(say("stance.all_out_defence"), -2, 2),
)


@dataclass(frozen=True)
class Weapon:
    name: Phrase
    offense: Bonus = 0
    ranged: bool = False


WEAPONS = Table(
    Weapon,
    brawling=Weapon(say("weapon.brawling"), -1),
    martial_arts=Weapon(say("weapon.martial_arts"), 0),
    sabre=Weapon(say("weapon.sabre"), 3),
)


@dataclass(frozen=True)
class Armour:
    name: Phrase
    defence: Annotated[int, Number(0, 20)] = 0


ARMOUR = Table(
    Armour,
    leather=Armour(say("armour.leather"), 1),
    mail=Armour(say("armour.mail"), 2),
)


@dataclass(frozen=True)
class Attribute:
    name: Phrase


# From the published game. The rules themselves read only the first three.
ATTRIBUTES = Table(
    Attribute,
    strength=Attribute(say("attribute.strength")),
    health=Attribute(say("attribute.health")),
    courage=Attribute(say("attribute.courage")),
    dexterity=Attribute(say("attribute.dexterity")),
    reasoning=Attribute(say("attribute.reasoning")),
    innocence=Attribute(say("attribute.innocence")),
    wealth=Attribute(say("attribute.wealth")),
)


@dataclass(frozen=True)
class Rules:
    advantages_cancel: bool = False
    naturals_decide: bool = True
    critical_bonus_damage: Annotated[int, Number(0, 99)] = 0
    scratches_count_as_wounds: bool = False
    always_apply_poor_health: bool = False
    penalty_on_pain_rolls: bool = False
    untrained: Rung = -2
    ladder: Table[Level] = LADDER
    wounds: Table[WoundLevel] = WOUNDS
    stances: Table[Stance] = STANCES
    weapons: Table[Weapon] = WEAPONS
    armour: Table[Armour] = ARMOUR
    attributes: Table[Attribute] = ATTRIBUTES
