"""Frozen dataclasses read from JSON, by their own annotations. Rulesets are such records."""

from collections.abc import Iterator, Mapping
from dataclasses import MISSING, Field, fields, is_dataclass, replace
from typing import Annotated, Any, Generic, Literal, TypeVar, cast, get_args, get_origin

from rules_core.kit.say import say
from rules_core.kit.shapes import Choice, Flag, Name, Place, Shape, entries
from rules_core.wording import Phrase

T = TypeVar("T")
MOST_ENTRIES = 200


class Record(Generic[T]):
    """The shape of a dataclass. What the input leaves out comes from `base`, or the defaults."""

    def __init__(self, kind: type[T], base: T | None = None) -> None:
        self.kind = kind
        self.base = base

    def read(self, value: object, at: Place) -> T:
        declared = {field.name: field for field in fields(cast(Any, self.kind))}
        given = entries(value, at, declared)
        values = {key: shape_of(declared[key]).read(item, at / key) for key, item in given.items()}
        if self.base is not None:
            return cast(T, replace(cast(Any, self.base), **values))
        for key, field in declared.items():
            if key not in values and field.default is MISSING and field.default_factory is MISSING:
                raise at.error(say("missing", key=key))
        return self.kind(**values)


class Table(Mapping[str, T]):
    """One of a game's tables: records under stable ids, which a group may change."""

    def __init__(self, kind: type[T], /, **rows: T) -> None:
        self._kind = kind
        self._rows = rows

    def __getitem__(self, key: str) -> T:
        return self._rows[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)

    def __hash__(self) -> int:
        return hash(tuple(self._rows))

    def read(self, value: object, at: Place) -> "Table[T]":
        """This table with a group's changes: a known id is amended, a new one added, and one
        set to `false` removed."""
        changes = entries(value, at)
        if len(changes) > MOST_ENTRIES:
            raise at.error(say("too_many", most=MOST_ENTRIES))
        rows = dict(self._rows)
        for key, change in changes.items():
            if change is False:
                del rows[Choice(rows).read(key, at / key)]
            else:
                rows[key] = Record(self._kind, rows.get(key)).read(change, at / key)
        if not rows:
            raise at.error(say("emptied"))
        return Table(self._kind, **rows)


def shape_of(field: Field[Any]) -> Shape[object]:
    """The shape that a field's annotation stands for."""
    origin, arguments = get_origin(field.type), get_args(field.type)
    if origin is Annotated:
        return cast(Shape[object], arguments[1])
    if origin is Literal:
        return Choice(arguments)
    if isinstance(field.default, Table):
        return field.default
    if field.type is bool:
        return Flag()
    if field.type is Phrase:
        return Name()
    if isinstance(field.type, type) and is_dataclass(field.type):
        return Record(field.type)
    raise TypeError(f"{field.name} needs a shape: annotate it")
