"""The one roll of the game, with its optional rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from rules_core.dice import Keep, Pool, d
from rules_core.games.espacio_salvaje.base import Base, base
from rules_core.games.espacio_salvaje.ruleset import Rules
from rules_core.games.espacio_salvaje.say import say
from rules_core.kit.arithmetic import clamp, written_sum
from rules_core.kit.chance import Dice
from rules_core.wording import Phrase

MODIFIER_LIMIT = 6
THREE_DICE = Pool(3, d(6))
MIDDLE_OF_FIVE = Pool(5, d(6), keeps=(Keep("drop", "highest", 1), Keep("drop", "lowest", 1)))
EXTRA_DIE = Pool(1, d(6))


@dataclass(frozen=True)
class Check:
    base: Base
    natural: int
    extra: int
    """The extra die, negative after all ones, or 0 if none was rolled."""
    asked_modifier: int
    difficulty: int

    @property
    def modifier(self) -> int:
        return clamp(self.asked_modifier, -MODIFIER_LIMIT, MODIFIER_LIMIT)

    @property
    def total(self) -> int:
        return self.base.first + self.base.second + self.natural + self.extra + self.modifier

    @property
    def outcome(self) -> Literal["success", "failure"]:
        return "success" if self.total >= self.difficulty else "failure"

    def headline(self) -> Phrase:
        return say("check.headline", outcome=say(f"outcome.{self.outcome}"), total=self.total)

    def steps(self) -> Iterator[Phrase]:
        yield from self.base.steps()
        terms = [*self.base.terms(), (self.natural, say("term.dice"))]
        if self.extra:
            yield say("check.all_sixes") if self.extra > 0 else say("check.all_ones")
            terms.append((self.extra, say("term.extra")))
        if self.modifier != self.asked_modifier:
            yield say("check.clamped", asked=self.asked_modifier, modifier=self.modifier)
        if self.modifier:
            terms.append((self.modifier, say("term.modifier")))
        yield say("check.sum", sum=written_sum(*terms))
        gap = abs(self.total - self.difficulty)
        verdict = self.outcome if gap else "exact"
        yield say(f"verdict.{verdict}", difficulty=self.difficulty, gap=gap)


def check(
    dice: Dice,
    rules: Rules,
    *,
    skills: Sequence[int],
    characteristics: Sequence[int],
    difficulty: int,
    modifier: int = 0,
    five_dice: bool = False,
    extra_die: bool = False,
) -> Check:
    """Skill, characteristic and three dice must reach the difficulty."""
    hand = dice.hand(MIDDLE_OF_FIVE if five_dice else THREE_DICE, say("dice"))
    kept = hand[1:-1] if five_dice else hand
    watched = set(kept if rules.extra_die_trigger == "kept" else hand)
    extra = 0
    if extra_die and watched == {6}:
        extra = dice.total(EXTRA_DIE, say("extra_die"))
    if extra_die and watched == {1}:
        extra = -dice.total(EXTRA_DIE, say("extra_die"))
    return Check(base(rules, skills, characteristics), sum(kept), extra, modifier, difficulty)
