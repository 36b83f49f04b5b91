"""The races and professions, and the readings that a table may choose between."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from rules_core.games.exploradores.ratings import RATINGS, SKILLS
from rules_core.games.exploradores.say import say
from rules_core.kit.records import Table
from rules_core.kit.shapes import Choice, MapOf, Number
from rules_core.wording import Phrase, verbatim

HIGHEST_CAP = 6
Caps = Annotated[Mapping[str, int], MapOf(Number(0, HIGHEST_CAP), keys=RATINGS)]
_BLANK = verbatim("—")


@dataclass(frozen=True)
class Race:
    name: Phrase
    caps: Caps = field(default_factory=dict)
    """The highest level of each rating that does not stop at the usual one."""
    robot: bool = False
    planet: Phrase = _BLANK
    breathes: Phrase = _BLANK
    eats: Phrase = _BLANK
    defences: Phrase = _BLANK
    weapons: Phrase = _BLANK


@dataclass(frozen=True)
class Profession:
    name: Phrase
    skill: Annotated[str, Choice(SKILLS)]
    """It gives one free level in this."""


RACES = Table(
    Race,
    human=Race(
        say("race.human"),
        planet=say("race.human.planet"),
        breathes=say("race.human.breathes"),
        eats=say("race.human.eats"),
        defences=say("race.human.defences"),
        weapons=say("race.human.weapons"),
    ),
    ilham=Race(say("race.ilham"), {"strong": 5, "nimble": 3}, planet=say("race.ilham.planet")),
    robot=Race(say("race.robot"), robot=True),
)

PROFESSIONS = Table(
    Profession,
    pilot=Profession(say("profession.pilot"), "pilot"),
    bounty_hunter=Profession(say("profession.bounty_hunter"), "search"),
    pirate=Profession(say("profession.pirate"), "intimidate"),
    barkeeper=Profession(say("profession.barkeeper"), "fists"),
    techno_cyborg=Profession(say("profession.techno_cyborg"), "medicine"),
    soldier=Profession(say("profession.soldier"), "blazers"),
    gunner=Profession(say("profession.gunner"), "turboblazers"),
    smuggler=Profession(say("profession.smuggler"), "hide"),
    colonial_officer=Profession(say("profession.colonial_officer"), "dodge"),
    federal_officer=Profession(say("profession.federal_officer"), "courage"),
)


@dataclass(frozen=True)
class Rules:
    critical_beats_difficulty: bool = True
    fumble_without_difficulty: bool = True
    group_damage: Literal["total", "margin", "shared"] = "total"
    dodge_unanswered: bool = False
    keep_minipoints: bool = False
    robot_maximum: Literal["one", "one_of_each"] = "one"
    separate_ship_vitality: bool = True
    races: Table[Race] = RACES
    professions: Table[Profession] = PROFESSIONS
