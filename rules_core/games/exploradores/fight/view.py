"""The fight's layout."""

from collections.abc import Iterator
from typing import get_args

from rules_core.games.exploradores import growth
from rules_core.games.exploradores.fight import plans, ranks
from rules_core.games.exploradores.fight.picks import Picks
from rules_core.games.exploradores.fight.plans import Plan
from rules_core.games.exploradores.fight.say import say
from rules_core.games.exploradores.fight.state import Fight, Fighter, Ground, Side
from rules_core.games.exploradores.ruleset import Rules
from rules_core.games.exploradores.say import say as term
from rules_core.kit.sheets.edits import edit, remove
from rules_core.kit.sheets.kind import Card
from rules_core.kit.sheets.lineup import roll_call
from rules_core.kit.sheets.scene import Scene
from rules_core.kit.sheets.widgets import (
    Button,
    Choice,
    Entry,
    Note,
    Recruit,
    Roll,
    Section,
    Toggle,
    Track,
    Widget,
    options,
)
from rules_core.wording import Phrase, listing

SIDES = {side: say(f"side.{side}") for side in get_args(Side)}


def card(rules: Rules, fight: Fight) -> Card:
    return roll_call(fight.name or say("title"), fight.fighters)


def view(scene: Scene[Rules], fight: Fight) -> Iterator[Widget]:
    ground = Ground(scene.rules, fight)
    for side, label in SIDES.items():
        members = [_fighter(ground, each) for each in fight.fighters if each.side == side]
        if members:
            yield Section(label, members, "cards")
    if ground.winners:
        yield Note(say(f"won.{ground.winners}"), "notice")
    joining = [
        Recruit(say("recruit"), ranks.SHEET, {"do": "recruit"}),
        ranks.foe_on_offer(scene),
        Button(say("join"), {"do": "join"}),
    ]
    ready = len({fighter.side for fighter in fight.fighters}) == 2
    yield Section(say("joining"), joining, folded=True, open=not ready, only="screen")
    if len(fight.fighters) > 1:
        yield Section(say("next"), list(_next_toss(scene, ground)), only="screen")
    yield _afterwards(ground)


def _fighter(ground: Ground, fighter: Fighter) -> Section:
    def track(of: str, lost: int) -> Track:
        label = say("ship") if of == "ship" else term("vitality")
        action = {"do": "vitality", "id": fighter.id, "of": of}
        return Track(label, max(0, fighter.full - lost), action, fighter.full)

    items: list[Widget] = [track("self", fighter.lost)]
    if ground.hits_ships or fighter.ship_lost:
        items.append(track("ship", fighter.ship_lost))
    if fighter.out:
        items.append(Note(say("status.out"), "notice"))
    elif not ground.can_fight(fighter):
        items.append(Note(say("status.beaten"), "notice"))
    elif scary := ground.scared_by(fighter):
        items.append(Note(say("status.scared", name=scary.name), "notice"))
    elif actions := growth.MOTOR_ACTIONS.get(fighter.motor):
        items.append(Note(say("status.quick", count=actions)))
    more = [
        Button(
            say("recover"),
            {"do": "vitality", "id": fighter.id, "of": "self", "value": fighter.full},
        ),
        Toggle(say("out"), fighter.out, edit("fighters", fighter.id, "out")),
        Choice(
            say("side"), fighter.side, edit("fighters", fighter.id, "side"), options(SIDES), "chips"
        ),
        Entry(say("name"), fighter.name, edit("fighters", fighter.id, "name")),
        Button(say("remove"), remove("fighters", fighter.id)),
    ]
    items.append(Section(say("more"), more, folded=True, only="screen"))
    return Section(
        fighter.name, items, boxed=True, picture=fighter.portrait or None, key=fighter.id
    )


def _next_toss(scene: Scene[Rules], ground: Ground) -> Iterator[Widget]:
    in_ships = Toggle(say("in_ships"), ground.fight.in_ships, edit("in_ships"))
    if ground.winners:
        # Those whose ships are beaten may still fight on foot.
        yield Section(None, [in_ships], "row", key="mode")
        yield Note(say("over"))
        return
    picks = Picks(scene, ground)
    if owed := plans.free_attack(picks):
        label = say("free_attack", name=owed.own[0].name, target=owed.rivals[0].name)
        yield Roll("free", label, {"do": "free_attack"}, scene.odds(owed.tool, owed.params))
    plan = plans.chosen(picks)
    mode, *parties = picks.controls
    yield Section(None, [in_ships, mode], "row", key="mode")
    yield Section(None, parties, "cards", key="parties")
    if plan is None:
        yield Note(say("nobody"))
        return
    yield Section(say("adjustments"), list(picks.adjustments.values()), "cards", folded=True)
    yield from (Note(bonus) for handful in plan.handfuls for bonus in handful.implants())
    odds = scene.odds(plan.tool, plan.params)
    yield Roll(
        "toss", _handfuls(plan), {"do": "toss"}, odds, hint=_whole_fight(scene, ground, plan)
    )


def _handfuls(plan: Plan) -> Phrase:
    """How many coins each side takes, which a table with real ones needs to know."""
    coins, split = [handful.coins for handful in plan.handfuls], len(plan.own)
    own, rivals = sum(coins[:split]), coins[split:]
    if not rivals:
        return say("toss", coins=own)
    against = sum(rivals) if plan.tool == "battle" else listing(rivals)
    return say("toss.against", coins=own, rivals=against)


def _whole_fight(scene: Scene[Rules], ground: Ground, plan: Plan) -> Phrase | None:
    """How it would end if these two went on attacking each other."""
    params = dict(plan.params)
    if params.pop("rival_action", None) != "attack":
        return None
    params["vitality"] = ground.vitality(plan.own[0])
    params["rival_vitality"] = ground.vitality(plan.rivals[0])
    odds = scene.odds("duel", params)
    return say("whole_fight", name=plan.own[0].name, odds=odds.headline) if odds else None


def _afterwards(ground: Ground) -> Section:
    fight = ground.fight
    buttons = [Button(say("rest"), {"do": "rest"})]
    if any(fighter.ship_lost for fighter in fight.fighters):
        buttons.append(Button(say("repair"), {"do": "repair"}))
    buttons.append(Button(say("dismiss"), {"do": "dismiss"}))
    items = [Section(None, buttons, "row"), Entry(say("fight_name"), fight.name, edit("name"))]
    return Section(say("afterwards"), items, folded=not ground.winners, only="screen")
