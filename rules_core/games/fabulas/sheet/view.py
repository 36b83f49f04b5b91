"""The sheet's layout: what play needs first, and what is seldom changed folded away."""

from collections.abc import Iterator

from rules_core.games.fabulas.common import controls, injuries
from rules_core.games.fabulas.ruleset import Rules
from rules_core.games.fabulas.sheet import belongings, rolling
from rules_core.games.fabulas.sheet.character import Character, Trait
from rules_core.games.fabulas.sheet.say import say
from rules_core.games.fabulas.wounds import Track
from rules_core.kit.sheets.edits import edit, remove
from rules_core.kit.sheets.kind import Card
from rules_core.kit.sheets.scene import Scene
from rules_core.kit.sheets.widgets import (
    Button,
    Counter,
    Entry,
    Figure,
    Label,
    Note,
    Roll,
    Section,
    Widget,
)
from rules_core.wording import joined

BLANK_SKILLS = 12


def card(rules: Rules, character: Character) -> Card:
    status = Track(rules, character.wounds).status()
    return Card(character.called, joined(filter(None, [character.concept, status]), " · "))


def view(scene: Scene[Rules], character: Character) -> Iterator[Widget]:
    rules, is_blank = scene.rules, bool(scene.picked("blank"))
    identity = [
        Entry(say("name"), character.name, edit("name")),
        Entry(say("concept"), character.concept, edit("concept")),
    ]
    yield Section(None, identity, "cards")
    if is_blank:
        named = [Entry(attribute.name, "", {}) for attribute in rules.attributes.values()]
        yield Section(say("attributes"), named, "cards")
        yield Section(say("skills"), [Entry("", "", {})] * BLANK_SKILLS, "cards")
    else:
        yield from _traits(rules, "attributes", say("attributes"), character.attributes)
        yield from _traits(rules, "skills", say("skills"), character.skills)
        yield Section(say("rolling"), list(_rolling(scene, character)), "grid", only="screen")
    yield Section(say("wounds"), list(_wounds(scene, character)), "cards")
    yield from belongings.sections(rules, character, is_blank=is_blank)
    yield Entry(say("notes"), character.notes, edit("notes"), lines=3)


def _traits(rules: Rules, part: str, title: Label, traits: tuple[Trait, ...]) -> Iterator[Widget]:
    """Twice over, since paper sets a level beside its name and needs wider columns."""
    levels = [
        controls.rung(rules, t.label(rules), t.level, edit(part, t.id, "level")) for t in traits
    ]
    add = Button(say(f"add.{part}"), {"do": "add_trait", "to": part})
    names = [*(_naming(rules, part, trait) for trait in traits), add]
    changes = Section(say(f"change.{part}"), names, "cards", folded=True, open=not traits)
    yield Section(title, [*levels, changes], "grid", only="screen")
    yield Section(title, levels, "cards", only="paper")


def _naming(rules: Rules, part: str, trait: Trait) -> Section:
    label = say("trait_name") if trait.id.isdecimal() else Trait(trait.id).label(rules)
    name = Entry(label, trait.name, edit(part, trait.id, "name"))
    return Section(None, [name], boxed=True, remove=remove(part, trait.id), key=trait.id)


def _rolling(scene: Scene[Rules], character: Character) -> Iterator[Widget]:
    plan, track = rolling.plan(scene, character), Track(scene.rules, character.wounds)
    yield from plan.controls
    if not track.can_act:
        yield Note(say("cannot_act", status=track.status()), "problem")
    elif track.penalty:
        yield Note(say("penalised", penalty=track.penalty), "notice")
    if plan.mode == "half":
        yield Roll("roll", say("roll.half"), {"do": "roll"}, hint=say("roll.half.hint"))
    else:
        yield Roll("roll", say("roll"), {"do": "roll"}, scene.odds(plan.mode, plan.params))


def _wounds(scene: Scene[Rules], character: Character) -> Iterator[Widget]:
    track, wounds = Track(scene.rules, character.wounds), character.wounds
    yield Figure(say("status"), track.status())
    yield Counter(say("points"), character.points, edit("points"), 0, 99)
    yield from injuries.boxes(track, "wounds")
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
