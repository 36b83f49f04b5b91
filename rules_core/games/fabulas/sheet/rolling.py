"""Rolls from the sheet, and hits taken. The view and the action read the same picks."""

from dataclasses import dataclass

from rules_core.games.fabulas.common import controls, injuries
from rules_core.games.fabulas.ruleset import Rules
from rules_core.games.fabulas.say import say as term
from rules_core.games.fabulas.sheet.character import Character
from rules_core.games.fabulas.sheet.say import say
from rules_core.games.fabulas.wounds import Track
from rules_core.kit.arithmetic import signed
from rules_core.kit.shapes import Json
from rules_core.kit.sheets.scene import Scene
from rules_core.kit.sheets.widgets import Counter, Option, Section, Toggle, Widget, options
from rules_core.wording import Phrase, joined

MODES = {mode: say(f"mode.{mode}") for mode in ("check", "opposed", "half")}
MOST_SPENT = 20


@dataclass(frozen=True)
class Plan:
    controls: list[Widget]
    title: Phrase
    mode: str
    params: Json
    spent: int
    reasons: list[tuple[int, Phrase]]


def trait_options(rules: Rules, character: Character) -> list[Option]:
    """Its traits, and last the level of any skill that it lacks."""
    rated = [(t.id, t.label(rules), t.level) for t in character.traits]
    rated.append(("", say("untrained"), rules.untrained))
    return [Option(key, joined([name, signed(level)], " ")) for key, name, level in rated]


def plan(scene: Scene[Rules], character: Character) -> Plan:
    rules = scene.rules
    trait = scene.choice("trait", term("trait"), trait_options(rules, character), style="menu")
    mode = scene.choice("mode", say("mode"), options(MODES))
    shown: list[Widget] = [mode, trait]
    params: Json = {"trait": character.level(trait.value, rules.untrained)}
    if mode.value != "half":
        is_check = mode.value == "check"
        name, label = (
            ("difficulty", term("difficulty")) if is_check else ("rival_trait", say("rival"))
        )
        shown.append(target := controls.rung_pick(scene, name, label))
        params[name] = int(target.value)

    nudges = controls.nudges(scene)
    params |= {name: counter.value for name, counter in nudges.items()}
    # The pick is named after the points left, so that spending some sets it back to none.
    most = min(character.points, MOST_SPENT)
    spend = scene.number(f"spend.{character.points}", say("spend"), 0, most)
    more = [*nudges.values(), *([spend] if most else [])]
    shown.append(Section(say("nudges"), more, "grid", folded=True))

    penalty = Track(rules, character.wounds).penalty
    reasons = [(penalty, term("term.wounds")), (spend.value, say("term.points"))]
    params["modifier"] += penalty + spend.value
    title = joined(
        [character.called, next(o.label for o in trait.options if o.value == trait.value)], " · "
    )
    return Plan(shown, title, mode.value, params, spend.value, reasons)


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
