"""The things that get thrown."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Die:
    """A fair die that shows each whole number from `low` to `high`."""

    low: int
    high: int
    kind: Literal["die", "coin", "fudge", "percentile"] = "die"

    @property
    def faces(self) -> range:
        return range(self.low, self.high + 1)


def d(sides: int) -> Die:
    """An ordinary die. One of a hundred sides is thrown as tens and units."""
    return Die(1, sides, "percentile" if sides == 100 else "die")


COIN = Die(0, 1, "coin")
FUDGE = Die(-1, 1, "fudge")
PERCENTILE = d(100)
PERCENTILE_FROM_ZERO = Die(0, 99, "percentile")
