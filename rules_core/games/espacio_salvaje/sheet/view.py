"""The sheet's layout."""

from collections.abc import Iterator

from rules_core.games.espacio_salvaje.ruleset import Rules
from rules_core.games.espacio_salvaje.say import say as term
from rules_core.games.espacio_salvaje.sheet import rolling
from rules_core.games.espacio_salvaje.sheet.character import GROUPS, Character, Trait
from rules_core.games.espacio_salvaje.sheet.say import say
from rules_core.games.espacio_salvaje.tools import LIMIT
from rules_core.kit.sheets.edits import edit, remove
from rules_core.kit.sheets.kind import Card
from rules_core.kit.sheets.scene import Scene
from rules_core.kit.sheets.widgets import Button, Counter, Entry, Grid, Note, Roll, Section, Widget

BLANK_LINES = {"characteristics": 9, "genetics": 6, "skills": 21, "talents": 9}


def card(rules: Rules, character: Character) -> Card:
    return Card(character.called, character.concept)


def view(scene: Scene[Rules], character: Character) -> Iterator[Widget]:
    identity = [
        Entry(say("name"), character.name, edit("name")),
        Entry(say("concept"), character.concept, edit("concept")),
    ]
    yield Section(None, identity, "cards")
    yield Section(say("rolling"), list(_rolling(scene, character)), "grid", only="screen")
    for group in GROUPS:
        items: list[Widget] = [Entry("", "", {})] * BLANK_LINES[group]
        if not scene.picked("blank"):
            items = list(_traits(group, character.group(group)))
        yield Section(say(f"group.{group}"), items, "grid")
    yield Entry(say("notes"), character.notes, edit("notes"), lines=4)


def _rolling(scene: Scene[Rules], character: Character) -> Iterator[Widget]:
    plan = rolling.plan(scene, character)
    yield from plan.controls
    if plan.is_empty:
        yield Note(say("pick.some"))
        return
    odds = scene.odds(plan.tool, plan.params)
    yield Roll("roll", say("roll"), {"do": "roll"}, odds)
    overview = None if plan.difficulty is None else scene.odds("unspoken", plan.values)
    if overview and overview.table:
        yield Section(term("table.against_all"), [Grid(overview.table)], folded=True)


def _traits(group: str, traits: tuple[Trait, ...]) -> Iterator[Widget]:
    listed: list[Widget] = []
    for trait in traits:
        yield Counter(trait.label, trait.value, edit(group, trait.id, "value"), -LIMIT, LIMIT)
        name = Entry(say(f"one.{group}"), trait.name, edit(group, trait.id, "name"))
        listed.append(
            Section(None, [name], boxed=True, remove=remove(group, trait.id), key=trait.id)
        )
    listed.append(Button(say(f"add.{group}"), {"do": "add_trait", "to": group}))
    is_unnamed = any(not trait.name for trait in traits)
    yield Section(say("change"), listed, "cards", folded=True, open=is_unnamed, only="screen")
