"""A game's data, laid out for its pages: tables and stat blocks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any, TypeAlias

from rules_core.wording import Phrase

Cell: TypeAlias = Phrase | str | int


@dataclass(frozen=True)
class DataTable:
    caption: Phrase
    head: Sequence[Cell]
    rows: Sequence[Sequence[Cell]]


@dataclass(frozen=True)
class Stat:
    """One figure of a stat block. With a `tool`, it can be rolled."""

    label: Phrase
    value: Cell
    pips: int = 0
    """How many circles to draw, of which `value` are filled."""
    tool: str | None = None
    params: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class StatGroup:
    label: Phrase
    stats: Sequence[Stat]


@dataclass(frozen=True)
class StatBlock:
    name: Phrase
    subtitle: Phrase
    highlight: Stat
    groups: Sequence[StatGroup]
    joins: str | None = None
    """The kind of fight that takes this block, by the action `{"do": "join", "foe": name}`."""


def worded(value: object, lang: str) -> Any:
    """Any nest of dataclasses, phrases and plain values, as JSON in one language."""
    if isinstance(value, Phrase):
        return value.text(lang)
    if value is None or isinstance(value, str | int | float):
        return value
    if hasattr(value, "worded"):
        return value.worded(lang)
    if is_dataclass(value):
        return {f.name: worded(getattr(value, f.name), lang) for f in fields(value)}
    if isinstance(value, Mapping):
        return {key: worded(item, lang) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [worded(item, lang) for item in value]
    return value
