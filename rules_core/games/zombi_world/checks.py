"""The percentile roll and its four bands."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules_core.dice import PERCENTILE, Pool
from rules_core.games.zombi_world.ruleset import Rules
from rules_core.games.zombi_world.say import say
from rules_core.kit.arithmetic import clamp, divide_up, written_sum
from rules_core.kit.chance import Dice
from rules_core.kit.tool import Outcome
from rules_core.wording import Phrase

MODIFIER_LIMIT = 50
D100 = Pool(1, PERCENTILE)


@dataclass(frozen=True)
class Bands:
    critical_up_to: int
    target: int
    fumble_from: int

    def outcome(self, roll: int) -> Outcome:
        # Fumbles come first, so that 100 fails even with a skill of 100.
        if roll >= self.fumble_from:
            return "fumble"
        if roll <= self.critical_up_to:
            return "critical"
        return "success" if roll <= self.target else "failure"


def bands(rules: Rules, skill: int, modifier: int = 0) -> Bands:
    """A tenth of the skill, rounded up, widens the criticals and narrows the fumbles."""
    target = clamp(skill + modifier, 0, 100)
    tenth = divide_up(target if rules.bands_from == "modified" else clamp(skill, 0, 100), 10)
    return Bands(critical_up_to=tenth, target=target, fumble_from=90 + tenth)


@dataclass(frozen=True)
class Check:
    skill: int
    modifier: int
    bands: Bands
    roll: int

    @property
    def outcome(self) -> Outcome:
        return self.bands.outcome(self.roll)

    def headline(self) -> Phrase:
        return say("check.headline", outcome=say(f"outcome.{self.outcome}"), roll=self.roll)

    def steps(self) -> Iterator[Phrase]:
        if self.modifier:
            terms = (self.skill, say("term.skill")), (self.modifier, say("term.modifier"))
            yield say("check.sum", sum=written_sum(*terms))
        if self.bands.target != self.skill + self.modifier:
            yield say("check.clamped", target=self.bands.target)
        yield say(
            f"verdict.{self.outcome}",
            roll=self.roll,
            target=self.bands.target,
            critical=self.bands.critical_up_to,
            fumble=self.bands.fumble_from,
        )


def check(dice: Dice, rules: Rules, *, skill: int, modifier: int = 0) -> Check:
    """Roll the skill or less on a hundred-sided die."""
    return Check(skill, modifier, bands(rules, skill, modifier), dice.total(D100, say("d100")))
