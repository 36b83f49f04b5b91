"""Where the text can be read in two ways, and which way this table reads it."""

from dataclasses import dataclass
from typing import Annotated, Literal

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
