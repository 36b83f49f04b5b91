"""The traits on a sheet: adding one, setting its value, renaming and removing it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rules_core.errors import RulesError
from rules_core.games.espacio_salvaje.ruleset import Rules
from rules_core.games.espacio_salvaje.say import say as term
from rules_core.games.espacio_salvaje.sheet.character import GROUPS, Character, Trait
from rules_core.games.espacio_salvaje.sheet.say import say
from rules_core.games.espacio_salvaje.tools import LIMIT
from rules_core.kit.sheets.edits import edit, remove
from rules_core.kit.sheets.scene import Scene, Turn
from rules_core.kit.sheets.widgets import Button, Choice, Counter, Entry, Section, Widget, options

KINDS = {group: say(f"one.{group}") for group in GROUPS}
BLANK_LINES = {"characteristics": 9, "genetics": 6, "skills": 21, "talents": 9}


def _new_trait(scene: Scene[Rules], character: Character) -> tuple[Choice, Entry, Counter]:
    """Two of the picks are named after the trait's id, so that adding it clears them."""
    number = character.added + 1
    return (
        scene.choice("to", say("kind"), options(KINDS)),
        scene.text(f"name.{number}", say("trait_name")),
        scene.number(f"value.{number}", term("table.value"), -LIMIT, LIMIT),
    )


def add_trait(turn: Turn[Rules], character: Character) -> Character:
    group, name, value = _new_trait(turn, character)
    if not name.value.strip():
        raise RulesError(say("add.needs_name"))
    trait = Trait(str(character.added + 1), name.value.strip(), value.value)
    longer: dict[str, Any] = {group.value: (*character.group(group.value), trait)}
    return replace(character, added=character.added + 1, **longer)


def adding(scene: Scene[Rules], character: Character) -> Section:
    group, name, value = _new_trait(scene, character)
    add = Button(say("add.it"), {"do": "add_trait"} if name.value.strip() else None)
    items = [group, name, value, Section(None, [add])]
    return Section(say("add"), items, "grid", folded=True, open=not character.traits, only="screen")


def listed(character: Character) -> Iterator[Widget]:
    names = []
    for group in GROUPS:
        traits = character.group(group)
        names += [_naming(group, trait) for trait in traits]
        if traits:
            values = [_value(group, trait) for trait in traits]
            yield Section(say(f"group.{group}"), values, "grid")
    if names:
        yield Section(say("change"), names, "cards", folded=True, only="screen")


def blank_lines() -> Iterator[Widget]:
    for group, count in BLANK_LINES.items():
        yield Section(say(f"group.{group}"), [Entry("", "", {})] * count, "cards")


def _value(group: str, trait: Trait) -> Counter:
    return Counter(trait.label, trait.value, edit(group, trait.id, "value"), -LIMIT, LIMIT)


def _naming(group: str, trait: Trait) -> Section:
    name = Entry(KINDS[group], trait.name, edit(group, trait.id, "name"))
    return Section(trait.label, [name], boxed=True, remove=remove(group, trait.id), key=trait.id)
