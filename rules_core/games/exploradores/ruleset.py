"""Where the text can be read in two ways, and which way this table reads it."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Rules:
    critical_beats_difficulty: bool = True
    fumble_without_difficulty: bool = True
    group_damage: Literal["total", "margin", "shared"] = "total"
    dodge_unanswered: bool = False
    keep_minipoints: bool = False
    robot_maximum: Literal["one", "one_of_each"] = "one"
    separate_ship_vitality: bool = True
