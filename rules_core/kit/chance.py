"""Two ways to hand dice to a rule: throw them once, or try every way that they can fall.

A rule takes a `Dice` and asks it for values. It cannot tell which of the two it was given, so
its odds are always those of its rolls.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, lcm, prod
from typing import Any, Protocol, TypeVar

from rules_core.dice import Faces, Node, Pool, RolledPool, distribution, roll, roll_pool, spell
from rules_core.wording import Phrase, verbatim

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)


class Dice(Protocol):
    def total(self, pool: Pool, label: Phrase) -> int:
        """What the pool adds up to."""

    def hand(self, pool: Pool, label: Phrase) -> tuple[int, ...]:
        """Every face of a small pool, lowest first, dropped ones included."""

    def until(self, attempt: Callable[["Dice"], K | None]) -> K:
        """Repeat an attempt, such as one that may tie, until it gives something."""


@dataclass(frozen=True)
class Throw:
    """One handful of dice, as it fell."""

    label: Phrase
    rolled: RolledPool
    repeated: bool = False
    """It settled nothing, and was thrown again."""


class Thrown:
    """Dice that fall once, and remember how."""

    def __init__(self, faces: Faces) -> None:
        self.faces = faces
        self.throws: list[Throw] = []
        self.in_hand: Phrase | None = None
        """The label of the throw under way."""

    def total(self, pool: Pool, label: Phrase) -> int:
        return self._throw(pool, label).total

    def hand(self, pool: Pool, label: Phrase) -> tuple[int, ...]:
        return tuple(sorted(fallen.face for fallen in self._throw(pool, label).dice))

    def until(self, attempt: Callable[[Dice], K | None]) -> K:
        while True:
            first = len(self.throws)
            if (settled := attempt(self)) is not None:
                return settled
            self.throws[first:] = [replace(t, repeated=True) for t in self.throws[first:]]

    def expression(self, node: Node) -> tuple[int, tuple[Phrase, ...]]:
        """Roll free notation. Gives the total and how it was reached."""
        rolled = roll(node, self.faces)
        self.throws += [Throw(verbatim(spell(pool.pool)), pool) for pool in rolled.pools]
        return rolled.total, rolled.steps

    def _throw(self, pool: Pool, label: Phrase) -> RolledPool:
        self.in_hand = label
        rolled = roll_pool(pool, self.faces)
        self.throws.append(Throw(label, rolled))
        return rolled


class _Fork(Exception):  # noqa: N818 - not an error: it hands control back to `weigh`.
    def __init__(self, ways: Iterable[tuple[object, int]]) -> None:
        self.ways = list(ways)


class _Scripted:
    """Dice that follow a script, and stop the rule when it asks for more than the script holds."""

    def __init__(self, script: tuple[object, ...]) -> None:
        self._script = iter(script)

    def total(self, pool: Pool, label: Phrase) -> int:
        return self._next(lambda: _totals(pool))

    def hand(self, pool: Pool, label: Phrase) -> tuple[int, ...]:
        return self._next(lambda: _hands(pool))

    def until(self, attempt: Callable[[Dice], K | None]) -> K:
        # Repeating until settled is the same as leaving out the ways that do not settle.
        return self._next(lambda: ((k, w) for k, w in weigh(attempt).items() if k is not None))

    def _next(self, ways: Callable[[], Iterable[tuple[T, int]]]) -> T:
        value: Any
        for value in self._script:
            return value  # type: ignore[no-any-return]
        raise _Fork(ways())


@lru_cache(maxsize=64)
def _totals(pool: Pool) -> tuple[tuple[int, int], ...]:
    """Every branch that reaches a pool asks for it again."""
    return tuple(distribution(pool).items())


def _hands(pool: Pool) -> Iterable[tuple[tuple[int, ...], int]]:
    for hand in combinations_with_replacement(pool.die.faces, pool.count):
        yield hand, factorial(pool.count) // prod(factorial(hand.count(f)) for f in set(hand))


def weigh(rule: Callable[[Dice], K]) -> dict[K, int]:
    """Everything that a rule can give, each with a whole weight in proportion to its chance."""
    found: Counter[tuple[K, int]] = Counter()
    pending: list[tuple[tuple[object, ...], int, int]] = [((), 1, 1)]
    while pending:
        script, weight, out_of = pending.pop()
        try:
            found[rule(_Scripted(script)), out_of] += weight
        except _Fork as fork:
            out_of *= sum(w for _, w in fork.ways)
            pending += [((*script, value), weight * w, out_of) for value, w in fork.ways]
    common = lcm(*{out_of for _, out_of in found})
    weights: Counter[K] = Counter()
    for (key, out_of), weight in found.items():
        weights[key] += weight * (common // out_of)
    return dict(weights)
