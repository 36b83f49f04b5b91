"""The game's own dice: the lowest positive d6 less the lowest negative one. They are not 4dF."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules_core.dice import Keep, Pool, d
from rules_core.games.fabulas.ruleset import Rules
from rules_core.games.fabulas.say import say
from rules_core.kit.arithmetic import signed
from rules_core.kit.chance import Dice
from rules_core.wording import Phrase

DICE_PER_SIGN = 2
EXTREME = 5
ADVANTAGES_WORTH_A_POINT = 4


@dataclass(frozen=True)
class Throw:
    positive: int
    negative: int
    advantages: int
    cancelled: int

    @property
    def natural(self) -> int:
        return self.positive - self.negative

    def steps(self) -> Iterator[Phrase]:
        if self.cancelled:
            yield say("throw.cancelled", count=self.cancelled)
        if self.advantages >= ADVANTAGES_WORTH_A_POINT:
            yield say("throw.many_advantages", count=self.advantages)
        natural = signed(self.natural)
        yield say("throw.natural", positive=self.positive, negative=self.negative, natural=natural)


def throw(dice: Dice, rules: Rules, advantages: int = 0, disadvantages: int = 0) -> Throw:
    """More dice make a side's lowest lower: an advantage adds a negative die, and a
    disadvantage a positive one."""
    cancelled = min(advantages, disadvantages) if rules.advantages_cancel else 0
    positive = dice.total(_lowest_of(disadvantages - cancelled), say("positive_dice"))
    negative = dice.total(_lowest_of(advantages - cancelled), say("negative_dice"))
    return Throw(positive, negative, advantages - cancelled, cancelled)


def _lowest_of(extra: int) -> Pool:
    return Pool(DICE_PER_SIGN + extra, d(6), keeps=(Keep("keep", "lowest", 1),))
