"""What one fighter does with their turn."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated

from rules_core.errors import RulesError
from rules_core.games.zombi_world import gore, situation
from rules_core.games.zombi_world.attacks import Attack, follow_through, swing
from rules_core.games.zombi_world.checks import MODIFIER_LIMIT, Chance, attempt
from rules_core.games.zombi_world.fight import blows
from rules_core.games.zombi_world.fight.horde import instinct, is_fooled
from rules_core.games.zombi_world.fight.melee import Melee
from rules_core.games.zombi_world.fight.say import say
from rules_core.games.zombi_world.fight.state import Fighter
from rules_core.games.zombi_world.ruleset import Rules
from rules_core.games.zombi_world.say import say as term
from rules_core.games.zombi_world.situation import Approach, Position
from rules_core.games.zombi_world.weapons import Metres
from rules_core.kit.records import Record
from rules_core.kit.shapes import Number
from rules_core.kit.sheets.kind import Line
from rules_core.kit.sheets.scene import Turn
from rules_core.wording import Phrase, verbatim

AIMED = ("attack", "grab", "free_and_hit")
POINT_BLANK = 1
"""The metres to one's own attacker, unless the GM gives a distance."""


@dataclass(frozen=True)
class Order:
    who: Line
    deed: Line = "attack"
    target: Line = ""
    position: Position = "front"
    surprise: bool = False
    metres: Metres = 0
    modifier: Annotated[int, Number(-MODIFIER_LIMIT, MODIFIER_LIMIT)] = 0


def is_ranged(melee: Melee, fighter: Fighter, deed: str) -> bool:
    return deed != "grab" and melee.rules.weapon(fighter.weapon).is_ranged


def targets(melee: Melee, fighter: Fighter, deed: str) -> list[Fighter]:
    """Likeliest first: foes who hold this fighter, then their other attackers, and the rest."""
    if deed == "first_aid":
        return [each for each in melee.survivors if each.bleeding]
    if deed not in AIMED:
        return []

    def urgency(other: Fighter) -> tuple[bool, ...]:
        is_on_them = other.target == fighter.id
        is_foe = bool(other.lead) != bool(fighter.lead)
        holds = is_on_them and bool(other.holding)
        return is_foe, holds, is_on_them, melee.can_act(other), other.id == fighter.target

    shoots = is_ranged(melee, fighter, deed)
    others = (
        each
        for each in melee.fighters.values()
        if each.id != fighter.id and melee.is_in_reach(each, of_shots=shoots)
    )
    return sorted(others, key=urgency, reverse=True)


def on_offer(melee: Melee, fighter: Fighter) -> list[str]:
    """The deeds that this fighter's stance and situation allow, likeliest first."""
    if not melee.can_act(fighter):
        return []
    is_held, stance = bool(melee.holders(fighter)), fighter.stance
    may_hit = stance != "evasive" and bool(targets(melee, fighter, "attack"))
    allowed = {
        "break_free": is_held and fighter.lead is not None,
        "free_and_hit": is_held and may_hit and stance == "guarded",
        "escape": stance == "evasive" and not is_held and bool(melee.attackers(fighter)),
        "attack": may_hit,
        "grab": may_hit and bool(targets(melee, fighter, "grab")),
        "first_aid": bool(fighter.lead and targets(melee, fighter, "first_aid")),
        "run": fighter.lead is not None and not is_held and not fighter.fallen,
        "stand": fighter.fallen and not fighter.bleeding,
        "wait": True,
    }
    deeds = [deed for deed, is_allowed in allowed.items() if is_allowed]
    # A zombie would sooner bite than struggle.
    return [*deeds, "break_free"] if is_held and not fighter.lead else deeds


def attack_of(melee: Melee, order: Order) -> tuple[str, Attack]:
    """The weapon that the order comes to, and the attack with it."""
    fighter, target = melee[order.who], melee[order.target]
    is_surprise = order.surprise or is_fooled(target, fighter)
    metres = order.metres or (POINT_BLANK if target.target == fighter.id else 0)
    approach = Approach(order.position, is_surprise, fighter.stance == "all_out", metres)
    engaged = fighter if fighter.target == target.id else replace(fighter, holding="")
    weapon = fighter.weapon if fighter.lead else instinct(engaged, approach)
    weapon = blows.GRAB if order.deed == "grab" else weapon
    footing = melee.footing(target)
    if fighter.target != target.id and melee.attackers(target):
        footing = replace(footing, extra_foes=footing.extra_foes + 1)
    attack = blows.declare(melee, fighter, target, weapon, approach, footing)
    return weapon, replace(attack, aim=attack.aim.plus(modifier=order.modifier))


def chance_of(melee: Melee, order: Order) -> Chance | None:
    """For the deeds that begin with a plain roll."""
    fighter = melee[order.who]
    body = melee.body(fighter)
    if order.deed in ("break_free", "free_and_hit"):
        return blows.to_break_free(melee, fighter).plus(modifier=order.modifier)
    if order.deed == "escape":
        foes = [melee.body(each).score("agility") for each in melee.attackers(fighter)]
        chance = situation.to_escape(body.score("agility"), max(foes), len(foes) - 1)
        chance = chance.plus(wounds=body.hindrance("agility"))
    elif order.deed == "first_aid":
        chance = body.skill("first_aid").plus(staunching=gore.STAUNCHING)
    else:
        return None
    return (
        melee.swayed(fighter, chance)
        .plus(modifier=order.modifier)
        .halved(shaken=fighter.now.shaken)
    )


def title(melee: Melee, order: Order) -> Phrase:
    name = melee[order.who].name
    if order.deed not in AIMED:
        return say("title.deed", name=name, deed=say(f"deed.{order.deed}"))
    weapon, _ = attack_of(melee, order)
    means = term("tool.grab") if weapon == blows.GRAB else melee.rules.weapon(weapon).name
    return say("title.attack", name=name, target=melee[order.target].name, means=means)


def act(turn: Turn[Rules], melee: Melee) -> None:
    carry_out(turn, melee, turn.argument("order", Record(Order)))


def carry_out(turn: Turn[Rules], melee: Melee, order: Order) -> None:
    fighter = melee[order.who]
    if order.deed not in on_offer(melee, fighter):
        raise RulesError(say("cannot", name=fighter.name))
    if possible := [each.id for each in targets(melee, fighter, order.deed)]:
        if order.target and order.target not in possible:
            raise RulesError(say("no_reach", name=fighter.name))
        order = replace(order, target=order.target or possible[0])
    _DEEDS[order.deed](turn, melee, order)
    took_both = order.deed == "free_and_hit" or fighter.stance == "all_out"
    melee.change_now(fighter, acted=True, exposed=took_both)
    melee.settle()


def _attack(turn: Turn[Rules], melee: Melee, order: Order) -> None:
    fighter, target = melee[order.who], melee[order.target]
    heading, (weapon, attack) = title(melee, order), attack_of(melee, order)
    if not is_ranged(melee, fighter, order.deed):
        melee.engage(melee.change(fighter, apart=False), target.id)
        if fighter.lead:
            melee.change_lead(fighter, away=0)
    rolled = swing(turn.dice, melee.rules, attack, verbatim(fighter.name))
    blow = follow_through(turn.dice, melee.rules, attack, rolled)
    blows.suffer(melee, fighter, target, weapon, blow)
    turn.tell(heading, blow)
    if melee.is_dead(melee[target.id]):
        turn.note(say("log.falls", name=target.name))
    elif blow.damage:
        turn.note(say("log.left", name=target.name, count=melee.life(melee[target.id])))


def _passes(turn: Turn[Rules], melee: Melee, order: Order, stakes: tuple[Phrase, Phrase]) -> bool:
    fighter, chance = melee[order.who], chance_of(melee, order)
    assert chance is not None
    check = attempt(turn.dice, melee.rules, chance, stakes, verbatim(fighter.name))
    turn.tell(title(melee, order), check)
    blows.note_fumble(melee, fighter, check)
    return check.passed


def _break_free(turn: Turn[Rules], melee: Melee, order: Order) -> None:
    """One action is one try. Both give a try against each holder, easier as each lets go."""
    fighter = melee[order.who]
    holders = melee.holders(fighter)
    for holder in holders if fighter.stance == "all_out" else holders[:1]:
        if _passes(turn, melee, order, situation.FREE_OR_HELD):
            melee.change(holder, holding="")


def _free_and_hit(turn: Turn[Rules], melee: Melee, order: Order) -> None:
    _break_free(turn, melee, replace(order, deed="break_free"))
    _attack(turn, melee, order)


def _escape(turn: Turn[Rules], melee: Melee, order: Order) -> None:
    if _passes(turn, melee, order, situation.AWAY_OR_CORNERED):
        melee.change(melee[order.who], apart=True)


def _first_aid(turn: Turn[Rules], melee: Melee, order: Order) -> None:
    if _passes(turn, melee, order, (say("stakes.staunched"), say("stakes.bleeding"))):
        melee.change(melee[order.target], bleeding=0)


def _run(turn: Turn[Rules], melee: Melee, order: Order) -> None:
    fighter = melee.change_now(melee[order.who], running=True)
    turn.roll(fighter.name, "run", {"agility": melee.body(fighter).score("agility")})


def _stand(turn: Turn[Rules], melee: Melee, order: Order) -> None:
    turn.note(say("log.stands", name=melee.change(melee[order.who], fallen=False).name))


def _wait(turn: Turn[Rules], melee: Melee, order: Order) -> None:
    turn.note(say("log.waits", name=melee[order.who].name))


_DEEDS: dict[str, Callable[[Turn[Rules], Melee, Order], None]] = {
    "attack": _attack,
    "grab": _attack,
    "break_free": _break_free,
    "free_and_hit": _free_and_hit,
    "escape": _escape,
    "first_aid": _first_aid,
    "run": _run,
    "stand": _stand,
    "wait": _wait,
}
