"""Tossing a plan, and what it does to those in it."""

from collections.abc import Sequence
from dataclasses import replace

from rules_core.errors import RulesError
from rules_core.games.exploradores.combat import Battle, Exchange, FreeAttack, Surrounded
from rules_core.games.exploradores.fight.plans import Plan, Planner
from rules_core.games.exploradores.fight.say import say
from rules_core.games.exploradores.fight.state import Field, Fight, Fighter
from rules_core.games.exploradores.ruleset import Rules
from rules_core.games.exploradores.say import say as term
from rules_core.kit.sheets.lineup import by_id, updated
from rules_core.kit.sheets.scene import Turn
from rules_core.wording import Phrase, listing

Tossed = Exchange | FreeAttack | Surrounded | Battle


def toss(turn: Turn[Rules], fight: Fight) -> Fight:
    return _carry_out(turn, fight, Planner(turn, Field(turn.rules, fight)).plan())


def free_attack(turn: Turn[Rules], fight: Fight) -> Fight:
    return _carry_out(turn, fight, Planner(turn, Field(turn.rules, fight)).free_attack())


def _carry_out(turn: Turn[Rules], fight: Fight, plan: Plan | None) -> Fight:
    if plan is None:
        raise RulesError(say("nobody"))
    # A free attack lasts one turn: whoever tosses has used theirs, or let it go.
    tossing = {fighter.id for fighter in plan.own}
    calm = [replace(f, frightened="") for f in fight.fighters if f.frightened in tossing]
    fight = replace(fight, fighters=updated(fight.fighters, *calm))
    ground = Field(turn.rules, fight)
    changed = _aftermath(ground, plan, _tossed(turn, plan))
    for fighter in changed:
        left = ground.vitality(fighter)
        if left == ground.vitality(by_id(fight.fighters, fighter.id)):
            continue
        news = "left" if left else "ship_out" if ground.hits_ships else "gives_up"
        turn.note(say(f"log.{news}", name=fighter.name, left=left, full=fighter.full))
    return replace(fight, fighters=updated(fight.fighters, *changed))


def _tossed(turn: Turn[Rules], plan: Plan) -> Tossed:
    wording: dict[str, object] = {"sides": (_named(plan.own), _named(plan.rivals))}
    if plan.tool == "dodge_all":
        wording = {"names": [_named([fighter]) for fighter in (*plan.own, *plan.rivals)]}
    result: Tossed = turn.roll(term(f"tool.{plan.tool}"), plan.tool, plan.params, **wording)
    return result


def _named(party: Sequence[Fighter]) -> Phrase:
    names = listing(fighter.name for fighter in party)
    return names if len(party) == 1 else say("party", names=names)


def _aftermath(ground: Field, plan: Plan, result: Tossed) -> list[Fighter]:
    lost = not isinstance(result, FreeAttack) and result.outcome == "lose"
    own, rivals = (
        [by_id(ground.fight.fighters, fighter.id) for fighter in party]
        for party in (plan.own, plan.rivals)
    )
    winners, losers = (rivals, own) if lost else (own, rivals)
    if isinstance(result, Exchange) and result.outcome != "standoff":
        if result.winning_action == "intimidate":
            return [replace(losers[0], frightened=winners[0].id)]
        if result.winning_action == "escape":
            return [replace(winners[0], out=True)]
    return [ground.hurt(loser, result.damage) for loser in losers]


ACTIONS = {action.__name__: action for action in (toss, free_attack)}
