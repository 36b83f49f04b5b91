"""Rolling against a fixed difficulty."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules_core.games.fabulas.ruleset import Rules
from rules_core.games.fabulas.say import say
from rules_core.games.fabulas.throw import EXTREME, Throw, throw
from rules_core.kit.arithmetic import signed, written_sum
from rules_core.kit.chance import Dice
from rules_core.kit.levels import names
from rules_core.kit.tool import Outcome
from rules_core.wording import Phrase, verbatim


def on_ladder(rules: Rules, value: int) -> Phrase:
    """A value with its rung's name, if it has one: "+1 (Good)"."""
    name = names(rules.ladder).get(value)
    return say("rung", value=signed(value), name=name) if name else verbatim(signed(value))


@dataclass(frozen=True)
class Check:
    rules: Rules
    throw: Throw
    trait: int
    modifier: int
    difficulty: int

    @property
    def total(self) -> int:
        return self.throw.natural + self.trait + self.modifier

    @property
    def margin(self) -> int:
        return self.total - self.difficulty

    @property
    def outcome(self) -> Outcome:
        reached = self.margin >= 0
        if self.throw.natural == EXTREME and (reached or self.rules.naturals_decide):
            return "critical"
        if self.throw.natural == -EXTREME and (not reached or self.rules.naturals_decide):
            return "fumble"
        return "success" if reached else "failure"

    def headline(self) -> Phrase:
        outcome = say(f"outcome.{self.outcome}")
        return say("check.headline", outcome=outcome, total=on_ladder(self.rules, self.total))

    def steps(self) -> Iterator[Phrase]:
        yield from self.throw.steps()
        terms = [(self.throw.natural, say("term.dice")), (self.trait, say("term.trait"))]
        if self.modifier:
            terms.append((self.modifier, say("term.modifier")))
        yield say("check.sum", sum=written_sum(*terms))
        difficulty = on_ladder(self.rules, self.difficulty)
        yield say("check.margin", difficulty=difficulty, margin=signed(self.margin))
        if self.outcome in ("critical", "fumble"):
            yield say(f"check.{self.outcome}")


def check(
    dice: Dice,
    rules: Rules,
    *,
    trait: int,
    difficulty: int,
    modifier: int = 0,
    advantages: int = 0,
    disadvantages: int = 0,
) -> Check:
    """Dice, trait and modifier must reach the difficulty."""
    return Check(rules, throw(dice, rules, advantages, disadvantages), trait, modifier, difficulty)
