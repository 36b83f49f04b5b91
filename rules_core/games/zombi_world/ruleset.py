"""The game's tables, and which way this table reads what can be read in two ways."""

from dataclasses import dataclass
from typing import Annotated, Literal

from rules_core.games.zombi_world.archetypes import (
    ARCHETYPES,
    PERSONALITIES,
    Archetype,
    Personality,
)
from rules_core.games.zombi_world.breeds import BREEDS, Breed
from rules_core.games.zombi_world.deck import GM_CARDS, PLAYER_CARDS, Card
from rules_core.games.zombi_world.skills import SKILLS, Skill
from rules_core.games.zombi_world.weapons import WEAPONS, Weapon
from rules_core.kit.arithmetic import divide_up
from rules_core.kit.records import Table
from rules_core.kit.shapes import Number


@dataclass(frozen=True)
class Rules:
    bands_from: Literal["modified", "raw"] = "modified"
    rounding: Literal["up", "down"] = "up"
    outnumbered_hinders_attack: bool = True
    bonus_per_hold: bool = False
    critical_maximises_penalty_dice: bool = False
    minimum_damage: Annotated[int, Number(0, 99)] = 0
    limb_penalty: Literal["rolls", "characteristic"] = "rolls"
    zombies_bleed: bool = True
    draw_per_card: bool = False
    dodge_shots: bool = True
    archetypes: Table[Archetype] = ARCHETYPES
    personalities: Table[Personality] = PERSONALITIES
    skills: Table[Skill] = SKILLS
    weapons: Table[Weapon] = WEAPONS
    zombies: Table[Breed] = BREEDS
    player_cards: Table[Card] = PLAYER_CARDS
    gm_cards: Table[Card] = GM_CARDS

    def divided(self, number: int, divisor: int) -> int:
        """For the divisions whose rounding the game does not give."""
        return divide_up(number, divisor) if self.rounding == "up" else number // divisor

    def weapon(self, key: str) -> Weapon:
        """Teeth outlast any pruning of the table, and an unknown weapon is a bare fist."""
        if key not in self.weapons and key != "bite":
            key = "brawl"
        return self.weapons.get(key) or WEAPONS[key]

    def characteristic_of(self, skill: str) -> str:
        known = self.skills.get(skill) or SKILLS.get(skill)
        return known.characteristic if known else "dexterity"
