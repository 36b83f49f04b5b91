"""Tossing coins against a difficulty."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules_core.dice import COIN, Pool
from rules_core.games.exploradores.ruleset import Rules
from rules_core.games.exploradores.say import say
from rules_core.kit.chance import Dice
from rules_core.kit.tool import Outcome
from rules_core.wording import Phrase

COINS_FOR_EXTREMES = 3


@dataclass(frozen=True)
class Check:
    outcome: Outcome
    heads: int
    coins: int
    difficulty: int

    def headline(self) -> Phrase:
        return say(f"outcome.{self.outcome}")

    def steps(self) -> Iterator[Phrase]:
        heads = say("heads", count=self.heads)
        if not self.difficulty:
            yield say("check.no_difficulty", heads=heads)
        elif self.heads >= self.difficulty:
            yield say("check.enough", heads=heads, difficulty=self.difficulty)
        else:
            yield say("check.short", heads=heads, difficulty=self.difficulty)
        if self.outcome in ("critical", "fumble"):
            yield say(f"check.{self.outcome}")
        elif 0 < self.coins < COINS_FOR_EXTREMES and self.heads in (0, self.coins):
            yield say("check.too_few", least=COINS_FOR_EXTREMES)


def check(dice: Dice, rules: Rules, *, coins: int, difficulty: int) -> Check:
    """Each head is a success, and the difficulty is how many are needed."""
    heads = dice.total(Pool(coins, COIN), say("coins"))
    enough = heads >= difficulty
    outcome: Outcome = "success" if enough else "failure"
    if coins >= COINS_FOR_EXTREMES:
        if heads == coins and (enough or rules.critical_beats_difficulty):
            outcome = "critical"
        if heads == 0 and (difficulty > 0 or rules.fumble_without_difficulty):
            outcome = "fumble"
    return Check(outcome, heads, coins, difficulty)
