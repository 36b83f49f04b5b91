"""The sheet's layout: what play needs first, and what is seldom changed folded away."""

from collections.abc import Iterator

from rules_core.games.fabulas.common import injuries
from rules_core.games.fabulas.ruleset import Rules
from rules_core.games.fabulas.sheet import belongings, rolling, traits
from rules_core.games.fabulas.sheet.character import Character
from rules_core.games.fabulas.sheet.say import say
from rules_core.games.fabulas.wounds import Track
from rules_core.kit.sheets.edits import edit
from rules_core.kit.sheets.kind import Card
from rules_core.kit.sheets.scene import Scene
from rules_core.kit.sheets.widgets import (
    Button,
    Counter,
    Entry,
    Figure,
    Note,
    Roll,
    Section,
    Widget,
)
from rules_core.wording import joined


def card(rules: Rules, character: Character) -> Card:
    status = Track(rules, character.wounds).status()
    return Card(character.called, joined(filter(None, [character.concept, status]), " · "))


def view(scene: Scene[Rules], character: Character) -> Iterator[Widget]:
    rules, is_blank = scene.rules, bool(scene.picked("blank"))
    identity = [
        Entry(say("name"), character.name, edit("name")),
        Entry(say("concept"), character.concept, edit("concept")),
        Counter(say("points"), character.points, edit("points"), 0, 99),
    ]
    yield Section(None, identity, "cards")
    if is_blank:
        yield from traits.blank_lines(rules)
    else:
        yield Section(say("rolling"), list(_rolling(scene, character)), "grid", only="screen")
        yield from traits.listed(scene, character)
    yield Section(say("wounds"), list(_wounds(scene, character)), "cards")
    yield from belongings.sections(rules, character, is_blank=is_blank)
    yield Entry(say("notes"), character.notes, edit("notes"), lines=3)


def _rolling(scene: Scene[Rules], character: Character) -> Iterator[Widget]:
    plan, track = rolling.plan(scene, character), Track(scene.rules, character.wounds)
    yield from plan.controls
    if not track.can_act:
        yield Note(say("cannot_act", status=track.status()), "problem")
    elif track.penalty:
        yield Note(say("penalised", penalty=track.penalty), "notice")
    if plan.spent:
        yield Note(say("spending", count=plan.spent), "notice")
    if plan.is_half:
        yield Roll("roll", say("roll"), {"do": "roll"}, hint=say("roll.half.hint"))
    else:
        yield Roll("roll", say("roll"), {"do": "roll"}, scene.odds(plan.tool, plan.params))


def _wounds(scene: Scene[Rules], character: Character) -> Iterator[Widget]:
    track, wounds = Track(scene.rules, character.wounds), character.wounds
    boxes = [
        Figure(say("status"), track.status()),
        *injuries.boxes(track, "wounds"),
        Note(say("boxes.hint")),
    ]
    yield Section(None, boxes, boxed=True, key="boxes")
    buttons = []
    if wounds.worsening:
        buttons.append(Button(say("next_round"), {"do": "next_round"}, primary=True))
    if track.marked and character.points and not wounds.dead:
        buttons.append(Button(say("heal"), {"do": "heal"}))
    if track.after_fight() != wounds:
        buttons.append(Button(say("end_fight"), {"do": "end_fight"}))
    if buttons:
        yield Section(None, buttons, "row", only="screen", key="care")
    yield from injuries.pain_roll(scene, track, character.grit, "pain", {"do": "resist"})
    asked, _ = rolling.hit(scene, character)
    mark = Roll("hit", say("hit.mark"), {"do": "take_hit"}, dice=False, hint=say("hit.hint"))
    yield Section(say("hit"), [*asked, mark], "grid", folded=True, only="screen")
    counts = list(injuries.box_counts(track, "wounds"))
    yield Section(say("box_counts"), counts, "grid", folded=True, only="screen")
