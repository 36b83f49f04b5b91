"""Rolls from the sheet, and hits taken. The view and the action read the same picks."""

from dataclasses import dataclass

from rules_core.games.fabulas.common import controls, injuries
from rules_core.games.fabulas.ruleset import NO_STANCE, Rules
from rules_core.games.fabulas.say import say as term
from rules_core.games.fabulas.sheet.character import Character
from rules_core.games.fabulas.sheet.say import say
from rules_core.games.fabulas.wounds import Track
from rules_core.kit.arithmetic import signed
from rules_core.kit.shapes import Json
from rules_core.kit.sheets.scene import Scene
from rules_core.kit.sheets.widgets import Choice, Counter, Option, Section, Toggle, Widget, options
from rules_core.wording import Phrase, joined

TOOLS = {"check": "check", "opposed": "opposed", "half": "opposed", "attack": "attack"}
"""The tool behind each kind of roll. The last two are first halves, to be sent by link."""
MOST_SPENT = 20


@dataclass(frozen=True)
class Plan:
    controls: list[Widget]
    title: Phrase
    tool: str
    is_half: bool
    params: Json
    spent: int
    reasons: list[tuple[int, Phrase]]


def trait_options(rules: Rules, character: Character) -> list[Option]:
    """Its traits, and last the level of any skill that it lacks."""
    rated = [(t.id, t.label(rules), t.level) for t in character.traits]
    rated.append(("", say("untrained"), rules.untrained))
    return [Option(key, joined([name, signed(level)], " ")) for key, name, level in rated]


def _with_trait(scene: Scene[Rules], character: Character, mode: str) -> tuple[list[Choice], Json]:
    offered = trait_options(scene.rules, character)
    trait = scene.choice("trait", term("trait"), offered, style="menu")
    params = {"trait": character.level(trait.value, scene.rules.untrained)}
    if mode == "half":
        return [trait], params
    if mode == "check":
        difficulty = controls.rung_pick(scene, "difficulty", term("difficulty"))
        return [trait, difficulty], {**params, "difficulty": int(difficulty.value)}
    rival = controls.rung_pick(scene, "rival_trait", say("rival"))
    return [trait, rival], {**params, "rival_trait": int(rival.value)}


def _with_weapon(scene: Scene[Rules], character: Character) -> tuple[list[Choice], Json]:
    rules = scene.rules
    arms = [Option(str(n), arm.name or say("weapon")) for n, arm in enumerate(character.weapons)]
    weapon = scene.choice("weapon", say("weapon"), arms, style="menu")
    stance = scene.choice("stance", term("stance"), controls.stances(rules), style="menu")
    arm = character.weapons[int(weapon.value)]
    return [weapon, stance], {
        "trait": character.level(arm.skill, rules.untrained),
        "stance": rules.stances.get(stance.value, NO_STANCE).attack,
        "offense": arm.offense,
        "ranged": arm.ranged,
        "strength": character.level("strength"),
    }


def plan(scene: Scene[Rules], character: Character) -> Plan:
    modes = {mode: say(f"mode.{mode}") for mode in TOOLS if mode != "attack" or character.weapons}
    mode = scene.choice("mode", say("mode"), options(modes))
    if mode.value == "attack":
        asked, params = _with_weapon(scene, character)
    else:
        asked, params = _with_trait(scene, character, mode.value)

    nudges = controls.nudges(scene)
    params |= {name: counter.value for name, counter in nudges.items()}
    # The pick is named after the points left, so that spending some sets it back to none.
    most = min(character.points, MOST_SPENT)
    spend = scene.number(f"spend.{character.points}", say("spend"), 0, most)
    more = [*nudges.values(), *([spend] if most else [])]
    shown: list[Widget] = [mode, *asked, Section(say("nudges"), more, "grid", folded=True)]

    penalty = Track(scene.rules, character.wounds).penalty
    reasons = [(penalty, term("term.wounds")), (spend.value, say("term.points"))]
    params["modifier"] += penalty + spend.value
    used = next(option.label for option in asked[0].options if option.value == asked[0].value)
    title, is_half = joined([character.called, used], " · "), mode.value in ("half", "attack")
    return Plan(shown, title, TOOLS[mode.value], is_half, params, spend.value, reasons)


def hit(scene: Scene[Rules], character: Character) -> tuple[list[Widget], Json]:
    """The attacker's side is asked for. The defender's is on the sheet."""
    asked: dict[str, Counter | Toggle] = {
        "offense": scene.number("offense", term("field.offense"), -20, 99),
        "degree": scene.number("degree", term("field.degree"), 0, 99),
        "strength": scene.number("strength", term("field.strength"), -20, 99),
        "ranged": scene.flag("ranged", term("field.ranged")),
        "critical": scene.flag("critical", term("outcome.critical")),
    }
    return list(asked.values()), {
        **{name: widget.value for name, widget in asked.items()},
        "armour": character.armour,
        "health": character.level("health"),
        "gifts": character.protection,
        **injuries.defences(Track(scene.rules, character.wounds)),
    }
