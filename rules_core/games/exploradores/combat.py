"""Opposed tosses. Both sides toss at once, ties are tossed again, and nothing is a critical."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from rules_core.games.exploradores.checks import toss
from rules_core.games.exploradores.ruleset import Rules
from rules_core.games.exploradores.say import say
from rules_core.kit.arithmetic import divide_up
from rules_core.kit.chance import Dice
from rules_core.kit.tool import Sum
from rules_core.wording import Phrase

Verdict: TypeAlias = Literal["win", "lose", "standoff"]
Action: TypeAlias = Literal["attack", "dodge", "intimidate", "escape"]
Sides: TypeAlias = tuple[Phrase, Phrase]

SIDES = say("side.own"), say("side.rival")
GROUPS = say("side.own_group"), say("side.rival_group")


def contest(
    dice: Dice, coins: int, rival_coins: int, sides: Sides, automatic: tuple[int, int] = (0, 0)
) -> tuple[int, int]:
    """Each side's heads, automatic ones included, once they differ. With no coins at all,
    tossing again would change nothing."""

    def attempt(dice: Dice) -> tuple[int, int] | None:
        heads = toss(dice, coins, sides[0]) + automatic[0]
        rival_heads = toss(dice, rival_coins, sides[1]) + automatic[1]
        return (heads, rival_heads) if heads != rival_heads else None

    return dice.until(attempt) if coins or rival_coins else automatic


@dataclass(frozen=True)
class Exchange:
    heads: int
    rival_heads: int
    action: Action = "attack"
    rival_action: Action = "attack"
    sides: Sides = SIDES
    automatic: tuple[int, int] = (0, 0)

    @property
    def outcome(self) -> Verdict:
        if self.heads == self.rival_heads:
            return "standoff"
        return "win" if self.heads > self.rival_heads else "lose"

    @property
    def winning_action(self) -> Action:
        return self.action if self.outcome == "win" else self.rival_action

    @property
    def damage(self) -> int:
        """All of the winner's heads, not the difference, and only if the winner was attacking."""
        lands = self.outcome != "standoff" and self.winning_action == "attack"
        return max(self.heads, self.rival_heads) if lands else 0

    def headline(self) -> Phrase:
        if self.outcome == "standoff":
            return say("outcome.standoff")
        return say("exchange.headline", winner=self.sides[self.outcome == "lose"])

    def steps(self) -> Iterator[Phrase]:
        if self.outcome == "standoff":
            yield say("exchange.no_coins")
            return
        winner, loser = self.sides if self.outcome == "win" else reversed(self.sides)
        for side, count in zip(self.sides, self.automatic, strict=True):
            if count:
                yield say("exchange.automatic", who=side, count=count)
        yield say("exchange.heads", heads=say("heads", count=self.heads), rival=self.rival_heads)
        yield say(f"won.{self.winning_action}", winner=winner, loser=loser, damage=self.damage)


def opposed(
    dice: Dice,
    rules: Rules,
    *,
    coins: int,
    rival_coins: int,
    action: Action = "attack",
    rival_action: Action = "attack",
    automatic: int = 0,
    rival_automatic: int = 0,
    sides: Sides = SIDES,
) -> Exchange:
    """One turn of a fight between two."""
    implants = automatic, rival_automatic
    heads = contest(dice, coins, rival_coins, sides, implants)
    return Exchange(*heads, action, rival_action, sides, implants)


def opening(
    dice: Dice, rules: Rules, *, coins: int, action: Action | None = None, automatic: int = 0
) -> Sum:
    """The first side's toss alone, for a rival who will answer it later."""
    heads = toss(dice, coins, SIDES[0]) + automatic
    steps = [say(f"action.{action}")] if action else []
    if automatic:
        steps.append(say("exchange.automatic", who=SIDES[0], count=automatic))
    return Sum(heads, say("heads", count=heads), steps)


def unanswered(
    dice: Dice, rules: Rules, *, coins: int, dodge_coins: int = 0, sides: Sides = SIDES
) -> "Exchange | FreeAttack":
    """An attack on someone who is busy with another foe, or too frightened to act."""
    if rules.dodge_unanswered and dodge_coins:
        return opposed(
            dice, rules, coins=coins, rival_coins=dodge_coins, rival_action="dodge", sides=sides
        )
    return FreeAttack(toss(dice, coins, sides[0]), sides)


@dataclass(frozen=True)
class FreeAttack:
    damage: int
    sides: Sides

    def headline(self) -> Phrase:
        return say("free.headline", count=self.damage)

    def steps(self) -> Iterator[Phrase]:
        yield say("free.step", loser=self.sides[1], damage=self.damage)


def blow(dice: Dice, dodge: int, dodge_coins: int, coins: int, sides: Sides) -> Exchange:
    """One attacker against a dodge already tossed. On a tie, only this pair tosses again."""
    heads = dodge, toss(dice, coins, sides[1])
    if heads[0] == heads[1]:
        heads = contest(dice, dodge_coins, coins, sides)
    return Exchange(*heads, "dodge", "attack", sides)


@dataclass(frozen=True)
class Surrounded:
    blows: Sequence[Exchange]

    @property
    def damage(self) -> int:
        return sum(blow.damage for blow in self.blows)

    @property
    def outcome(self) -> Verdict:
        return "lose" if self.damage else "win"

    def headline(self) -> Phrase:
        return say("surrounded.hit", damage=self.damage) if self.damage else say("surrounded.clear")

    def steps(self) -> Iterator[Phrase]:
        for blow in self.blows:
            values = {"who": blow.sides[1], "heads": blow.rival_heads, "dodge": blow.heads}
            yield say("surrounded.lands" if blow.damage else "surrounded.misses", **values)


def dodge_all(
    dice: Dice,
    rules: Rules,
    *,
    coins: int,
    attackers: Sequence[int],
    names: Sequence[Phrase] = (),
) -> Surrounded:
    """One dodge is held against each attacker's toss. `names` are the dodger's, then theirs."""
    numbered = (say("side.attacker", number=n + 1) for n in range(len(attackers)))
    own, *others = names or (SIDES[0], *numbered)
    dodge = toss(dice, coins, own)
    pairs = zip(attackers, others, strict=True)
    return Surrounded([blow(dice, dodge, coins, each, (own, name)) for each, name in pairs])


@dataclass(frozen=True)
class Battle:
    rules: Rules
    exchange: Exchange
    sizes: tuple[int, int]

    @property
    def outcome(self) -> Verdict:
        return self.exchange.outcome

    @property
    def damage(self) -> int:
        """What each member of the losing side loses."""
        if self.rules.group_damage == "margin":
            return abs(self.exchange.heads - self.exchange.rival_heads)
        if self.rules.group_damage == "shared":
            return divide_up(self.exchange.damage, max(1, self.sizes[self.outcome == "win"]))
        return self.exchange.damage

    def headline(self) -> Phrase:
        return self.exchange.headline()

    def steps(self) -> Iterator[Phrase]:
        yield next(self.exchange.steps())
        if self.outcome != "standoff":
            yield say(f"battle.{self.rules.group_damage}", damage=self.damage)


def battle(
    dice: Dice,
    rules: Rules,
    *,
    coins: Sequence[int],
    rival_coins: Sequence[int],
    sides: Sides = GROUPS,
) -> Battle:
    """Each side adds up its heads, and everyone on the losing side is worn down."""
    exchange = opposed(dice, rules, coins=sum(coins), rival_coins=sum(rival_coins), sides=sides)
    return Battle(rules, exchange, (len(coins), len(rival_coins)))


@dataclass(frozen=True)
class Duel:
    turns: Sequence[tuple[Exchange, int, int]]
    """Each exchange, with the Vitality that each side has left after it."""
    outcome: Verdict

    def headline(self) -> Phrase:
        if self.outcome == "standoff":
            return say("outcome.standoff")
        return say("duel.headline", winner=SIDES[self.outcome == "lose"], count=len(self.turns))

    def steps(self) -> Iterator[Phrase]:
        for number, (exchange, own, rival) in enumerate(self.turns, 1):
            heads = {"heads": exchange.heads, "rival_heads": exchange.rival_heads}
            yield say("duel.turn", number=number, own=own, rival=rival, **heads)
        if not self.turns:
            yield say("duel.none")


def duel(
    dice: Dice, rules: Rules, *, coins: int, vitality: int, rival_coins: int, rival_vitality: int
) -> Duel:
    """Both attack until one has no Vitality left."""
    turns = []
    while vitality and rival_vitality and (coins or rival_coins):
        exchange = opposed(dice, rules, coins=coins, rival_coins=rival_coins)
        if exchange.outcome == "win":
            rival_vitality = max(0, rival_vitality - exchange.damage)
        else:
            vitality = max(0, vitality - exchange.damage)
        turns.append((exchange, vitality, rival_vitality))
    return Duel(turns, ending(vitality, rival_vitality))


def ending(vitality: int, rival_vitality: int) -> Verdict:
    """How a fight that can go no further has ended."""
    if bool(vitality) == bool(rival_vitality):
        return "standoff"
    return "win" if vitality else "lose"
