"""What a game hands to the door."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from rules_core.kit.drawing import Drawing
from rules_core.kit.exhibits import DataTable, StatBlock
from rules_core.kit.tool import Tool

R = TypeVar("R")


@dataclass(frozen=True)
class Game(Generic[R]):
    """Everything here is made from the ruleset, so a group's changes reach all of it."""

    ruleset: type[R]
    tools: Callable[[R], Iterable[Tool]]
    tables: Callable[[R], Mapping[str, DataTable]]
    stat_blocks: Callable[[R], Mapping[str, StatBlock]] = lambda _: {}
    charts: Callable[[R], Mapping[str, Drawing]] = lambda _: {}
    kinds: tuple[str, ...] = ()
    """The modules of the game's package that each offer a `KIND` of sheet or fight. They are
    imported when first needed, so that a roll does not wait for them."""
