"""The one fighter who has full controls: whoever is next, unless the GM picks another."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast as as_type
from typing import get_args

from rules_core.games.zombi_world import forecasts
from rules_core.games.zombi_world.checks import MODIFIER_LIMIT
from rules_core.games.zombi_world.fight import deeds, twists
from rules_core.games.zombi_world.fight.melee import Melee
from rules_core.games.zombi_world.fight.say import say
from rules_core.games.zombi_world.fight.state import Fighter, Stance
from rules_core.games.zombi_world.fight.view import cast, overrides
from rules_core.games.zombi_world.ruleset import Rules
from rules_core.games.zombi_world.say import say as term
from rules_core.games.zombi_world.situation import POSITIONS, Position
from rules_core.kit.odds import Odds
from rules_core.kit.records import as_json
from rules_core.kit.sheets.edits import edit
from rules_core.kit.sheets.scene import Scene
from rules_core.kit.sheets.widgets import (
    Button,
    Choice,
    Note,
    Option,
    Roll,
    Section,
    Widget,
    options,
)
from rules_core.wording import Phrase, joined

STANCES = {stance: say(f"stance.{stance}") for stance in get_args(Stance)}


def view(scene: Scene[Rules], melee: Melee) -> Section:
    waiting = [each.id for each in melee.yet_to_act() if each.lead]
    everyone = sorted(melee.fighters.values(), key=lambda each: each.lead is None)
    offered = [Option(each.id, each.name + " ✓" * each.now.acted) for each in everyone]
    # Picks are named after the moment, so that none outlives the turn that it was made for.
    moment = f"{melee.fight.round} {len(waiting)}"
    who = scene.choice(f"who {moment}", say("who"), offered, next(iter(waiting), None), "menu")
    if not who.value:
        return Section(None, [], key="spotlight", only="screen")
    fighter = melee[who.value]
    items: list[Widget] = [who]
    if found := cast.status(melee, fighter):
        items.append(Note(joined(found, " · "), "notice"))
    if melee.can_act(fighter):
        items += _turn(scene, melee, fighter, f"{fighter.id} {melee.fight.round}")
        items += _ability(scene, melee, fighter)
    label = say("override", name=fighter.name)
    items.append(
        Section(label, list(overrides.view(melee, fighter)), "grid", folded=True, key="edit")
    )
    return Section(None, items, boxed=True, current=bool(waiting), key="spotlight", only="screen")


def _turn(scene: Scene[Rules], melee: Melee, fighter: Fighter, moment: str) -> Iterator[Widget]:
    at = "fighters", fighter.id
    offered = options({deed: say(f"deed.{deed}") for deed in deeds.on_offer(melee, fighter)})
    deed = scene.choice(f"deed {moment}", say("deed"), offered, style="menu")
    stance = Choice(say("stance"), fighter.stance, edit(*at, "stance"), options(STANCES))
    fields: list[Widget] = [stance, deed]
    order = deeds.Order(fighter.id, deed.value)
    if others := deeds.targets(melee, fighter, deed.value):
        listed = [Option(each.id, _as_target(melee, fighter, each)) for each in others]
        target = scene.choice(f"target {moment} {deed.value}", say("target"), listed, style="menu")
        order = replace(order, target=target.value)
        fields.append(target)
    if deed.value in ("attack", "free_and_hit"):
        arms = options({key: arm.name for key, arm in melee.rules.weapons.items()}, fighter.weapon)
        fields.append(Choice(term("weapon"), fighter.weapon, edit(*at, "weapon"), arms))
    if deed.value in deeds.AIMED and deeds.is_ranged(melee, fighter, deed.value):
        reach = melee.rules.weapon(fighter.weapon).long
        near = int(bool(melee.attackers(fighter)))
        metres = scene.number(f"metres {moment}", term("field.metres"), 0, reach, near)
        order = replace(order, metres=metres.value)
        fields.append(metres)
    yield Section(None, fields, "grid", key="turn")
    order, details = _situation(scene, order, moment)
    yield Section(say("situation"), details, "grid", folded=True)
    label = say(f"deed.{deed.value}")
    action = {"do": "act", "order": as_json(order)}
    yield Roll("act", label, action, _odds(melee, order), dice=deed.value not in ("wait", "stand"))


def _as_target(melee: Melee, fighter: Fighter, other: Fighter) -> Phrase:
    tie = "free" if other.target != fighter.id else "holds" if other.holding else "near"
    return say(f"target.{tie}", name=other.name, life=melee.life(other))


def _situation(
    scene: Scene[Rules], order: deeds.Order, moment: str
) -> tuple[deeds.Order, list[Widget]]:
    limit = MODIFIER_LIMIT
    modifier = scene.number(f"modifier {moment}", term("modifier"), -limit, limit, step=10)
    order = replace(order, modifier=modifier.value)
    if order.deed not in deeds.AIMED:
        return order, [modifier]
    side = scene.choice(f"side {moment}", term("field.position"), options(POSITIONS), style="menu")
    surprise = scene.flag(f"surprise {moment}", term("field.surprise"))
    order = replace(order, position=as_type(Position, side.value), surprise=surprise.value)
    return order, [side, modifier, surprise]


def _odds(melee: Melee, order: deeds.Order) -> Odds | None:
    if chance := deeds.chance_of(melee, order):
        return forecasts.of_bands(chance.bands(melee.rules))
    if order.deed not in deeds.AIMED:
        return None
    _, attack = deeds.attack_of(melee, order)
    if attack.harm and forecasts.is_costly(attack.harm):
        return None
    return replace(forecasts.of_attack(melee.rules, attack), drawing=None)


def _ability(scene: Scene[Rules], melee: Melee, fighter: Fighter) -> Iterator[Widget]:
    if not fighter.lead or not fighter.lead.ability or fighter.lead.ability_used:
        return
    name, use = fighter.lead.ability, twists.Use(fighter.id)
    items: list[Widget] = [Note(term(f"does.{name}"))]
    if name == "con":
        items.append(stays := scene.flag("stays", say("stays")))
        use = replace(use, stays=stays.value)
    elif name == "weapon":
        arms = {key: arm.name for key, arm in melee.rules.weapons.items() if arm.skill != "brawl"}
        items.append(arm := scene.choice("arm", term("weapon"), options(arms), "shotgun", "menu"))
        use = replace(use, on=arm.value)
    elif name == "shakedown":
        marks = [Option(each.id, each.name) for each in twists.marks(melee, fighter)]
        items.append(mark := scene.choice("mark", say("target"), marks))
        use = replace(use, on=mark.value)
    items.append(Button(say("use"), {"do": "ability", "use": as_json(use)}))
    yield Section(say("ability", name=term(f"ability.{name}")), items, folded=True)
